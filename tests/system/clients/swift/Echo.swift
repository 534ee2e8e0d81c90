// Reads three lines of JSON into the generated models, and writes them back.
import Foundation
import UmpireClient

func echo(_ model: (some Codable).Type) throws {
    let coder = UmpireClientAPIConfiguration.shared.codableHelper
    let value = try coder.decode(model, from: Data(readLine()!.utf8)).get()
    let json = String(decoding: try coder.encode(value).get(), as: UTF8.self)
    print(json.filter { !$0.isNewline })
}

try echo(BatchRequest.self)
try echo(BatchAnswer.self)
try echo(Catalogue.self)
