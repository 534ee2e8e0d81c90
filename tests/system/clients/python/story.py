"""A mortar fires its last round, against the server whose address is the argument."""

import sys

import umpire_client as u

api = u.CommandDecisionApi(u.ApiClient(u.Configuration(host=sys.argv[1])))
weapon = u.CdWeapon(type=u.Weapon.MORTAR, rate_of_fire=1, ammunition=1)
battery = u.CdUnit(id="Батарея", morale=7, stands=[u.CdGroup(name="Mortar", weapon=weapon)])
company = u.CdUnit(id="Company", morale=8, stands=[u.CdGroup(name="Rifles", count=2)])
sides = [u.CdSide(id="Soviets", units=[battery]), u.CdSide(id="Germans", units=[company])]
now = api.cd_start_battle(u.CdStartBattleRequest(sides=sides)).result


def play(action: u.CdAction, *rolls: int) -> None:
    global now
    dice = u.CdBattleDice(rolls=list(rolls))
    answer = api.cd_play(u.CdPlayRequest(battle=now.battle, actions=[action], dice=dice))
    if answer.next_roll:
        print(f"roll {answer.next_roll.count}d{answer.next_roll.sides}")
    elif answer.result:
        now = answer.result
        print(*[event.type for event in now.events], *now.reasons)


def fire(phase: u.Phase) -> None:
    mode = u.FireMode.DIRECT
    shot = u.CdFire(unit=battery.id, phase=phase, mode=mode, target_visible=True, range_inches=8)
    play(u.CdAction(fire=shot))


fire(u.Phase.GENERAL)
print("ammunition", now.battle.sides[0].units[0].stands[0].ammunition)
fire(u.Phase.CLOSE)
shell, kill = u.FireSource.HIGH_EXPLOSIVE, u.CdReportedResult.DESTROYED
play(u.CdAction(hit=u.CdHit(unit=company.id, stand="Rifles #1", source=shell, result=kill)))
play(u.CdAction(end_step=u.CdEndStep(step=u.CdStep.FIRE)))
assert now.options[0].unit
check = u.CdAction(morale_check=u.CdMoraleCheck(unit=now.options[0].unit))
play(check)
play(check, 7)
