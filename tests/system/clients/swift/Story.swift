// The wave story, against the server whose address is the argument.
import UmpireClient

UmpireClientAPIConfiguration.shared.basePath = CommandLine.arguments[1]
var company = Company(
    id: "1-я рота", type: .lightTankovayaT26, status: .onTable,
    teams: Strength(fighting: 5, destroyed: 0))

let volley = try await FlamesOfWarAPI.fowDamageOutcome(
    body: .init(
        distanceUnit: .inches, range: 12, shots: 4, firepower: 4, antiTank: 7,
        target: .init(motivation: .confident, armor: 1, skill: .conscript, teams: company.teams),
        dice: .init(rolls: [2, 3, 4, 5, 1, 2, 3, 4, 4, 5, 6, 3]))
).result!
print("destroyed \(volley.newlyDestroyed), bailed out \(volley.newlyBailedOut)")

let update = try await FlamesOfWarAPI.fowCompanyUpdate(
    body: .init(
        company: company, turn: 2, step: .enemyTurnAfter, changes: volley.changes)
).result
company = update.company
print("below half \(update.belowHalf)")

let morale = try await FlamesOfWarAPI.fowPlatoonMoraleCheck(
    body: .init(
        company: company, tookLossesThisStep: true, motivation: .confident, dice: .init(rolls: [3]))
).result!
company = morale.company
print("morale \(morale.outcome.rawValue), \(company.status.rawValue)")

@MainActor func rollForWave(_ rolls: [Int]) async throws -> FowWaveReplacementAnswer {
    try await FlamesOfWarAPI.fowWaveReplacement(
        body: .init(
            company: company, turn: 2, step: .enemyTurnAfter, distanceUnit: .inches,
            enemyTeams: [.init(distance: 8.5, formUpPoint: .hidden)], dice: .init(rolls: rolls)))
}
let nextRoll = try await rollForWave([]).nextRoll!
print("roll \(nextRoll.count)d\(nextRoll.sides)")
let wave = try await rollForWave([4]).result!
company = wave.company
print("wave \(wave.outcome.rawValue), \(company.status.rawValue)")

company = try await FlamesOfWarAPI.fowWaveDeployment(
    body: .init(
        company: company, turn: 3, step: .movement, distanceUnit: .inches, teamDistances: [2, 6])
).result.company
print("\(company.id) \(company.status.rawValue), fighting \(company.teams.fighting)")

for turn in [3, 4] {
    let tank = try await FlamesOfWarAPI.fowFireEligibility(
        body: .init(
            turn: turn, distanceUnit: .inches, teams: [.init(id: "T-26", type: .tank, moved: 0)],
            company: company)
    ).result.teams[0]
    print("turn \(turn) may shoot \(tank.mayShoot) [\(tank.reasons.joined(separator: ","))]")
}
