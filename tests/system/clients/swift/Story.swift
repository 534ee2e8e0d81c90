// A mortar fires its last round, against the server whose address is the argument.
import UmpireClient

UmpireClientAPIConfiguration.shared.basePath = CommandLine.arguments[1]
let weapon = CdWeapon(type: .mortar, rateOfFire: 1, ammunition: 1)
let battery = CdUnit(id: "Батарея", morale: 7, stands: [.init(name: "Mortar", weapon: weapon)])
let company = CdUnit(id: "Company", morale: 8, stands: [.init(name: "Rifles", count: 2)])
let sides = [CdSide(id: "Soviets", units: [battery]), CdSide(id: "Germans", units: [company])]
var now = try await CommandDecisionAPI.cdStartBattle(body: .init(sides: sides)).result

@MainActor func play(_ action: CdAction, _ rolls: Int...) async throws {
    let answer = try await CommandDecisionAPI.cdPlay(
        body: .init(battle: now.battle, actions: [action], dice: .init(rolls: rolls)))
    if let roll = answer.nextRoll { return print("roll \(roll.count)d\(roll.sides)") }
    now = answer.result!
    print((now.events.map(\.type) + now.reasons).joined(separator: " "))
}

var fire = CdFire(
    unit: battery.id, phase: .general, mode: .direct, targetVisible: true, rangeInches: 8)
try await play(.init(fire: fire))
print("ammunition", now.battle.sides[0].units[0].stands[0].ammunition!)
fire.phase = .close
try await play(.init(fire: fire))
let hit = CdHit(unit: company.id, stand: "Rifles #1", source: .highExplosive, result: .destroyed)
try await play(.init(hit: hit))
try await play(.init(endStep: .init(step: .fire)))
let check = CdAction(moraleCheck: .init(unit: now.options[0].unit!))
try await play(check)
try await play(check, 7)
