"""What a commander or a komissar adds to a test, and the commander's own roll."""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.bases import EnforcedTest, LedTest, victims
from umpire.battle.flames_of_war.actions.commander import CommanderRoll, commanders_team
from umpire.battle.flames_of_war.actions.morale import PlatoonMorale
from umpire.battle.flames_of_war.state import SideState
from umpire.battle.flames_of_war.units import TeamRef, UnitState
from umpire.battle.options import BattleOption
from umpire.calls.dice_answer import publish
from umpire.measure.survey import Survey, Teams, of_unit
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.flames_of_war.command import COMMAND_DISTANCE, command_distance
from umpire.rules.flames_of_war.teams import TANKS


def offer_test(
    survey: Survey,
    option: BattleOption,
    test: LedTest,
    *,
    label: str = "",
    target: str | UnsetType = UNSET,
) -> bool:
    """Offer an action with a test, and then with each second chance that would better its odds."""
    if not survey.offer(option, [test], label=label, target=target):
        return False
    battle, unit = survey.battle, survey.battle.unit(test.unit)
    for helped, how in _second_chances(survey, test, unit):
        if publish(helped.odds(battle, unit)) != publish(test.odds(battle, unit)):
            survey.offer(option, [helped], label=f"{label or option.label}, {how}", target=target)
    return True


def commander_roll(survey: Survey, option: BattleOption) -> None:
    """A choice, if a substitute is within the command distance of where he fell."""
    side = survey.battle.side_named(str(option.side))
    teams = [(each.unit, team) for each in option.teams_by_unit or () for team in each.teams]
    nearest, finding = _in_command(survey, side, teams)
    if not nearest:
        survey.refuse(option, finding)
        return
    label = f"{option.label}: if he lives, {nearest.team} of {nearest.unit} is lost instead"
    if survey.offer(option, [CommanderRoll(side.id, nearest)], label=label):
        survey.trace.tell([finding])


def _second_chances(
    survey: Survey, test: LedTest, unit: UnitState
) -> Iterator[tuple[LedTest, str]]:
    helpers: list[tuple[dict[str, Any], str]] = []
    if allows(survey.judge(replace(test, commander_joined=True))):
        teams = of_unit(unit, unit.ids_left)
        nearest, finding = _in_command(survey, survey.battle.side_of(unit), teams)
        if nearest:
            survey.trace.tell([finding])
            risk = " (he is lost if it fails)" if isinstance(test, PlatoonMorale) else ""
            helpers.append(({"commander_joined": True}, f"the commander{risk}"))
    if isinstance(test, EnforcedTest) and (may_shoot := victims(unit)):
        victim = _most_expendable(unit, may_shoot)
        shoots, komissar = {"komissar_shoots": victim}, f"the komissar (he may shoot {victim})"
        both = [(led | shoots, f"{commander} and {komissar}") for led, commander in helpers]
        helpers += [(shoots, komissar), *both]
    return ((replace(test, **fields), f"with {who}") for fields, who in helpers)


def _most_expendable(unit: UnitState, teams: tuple[str, ...]) -> str:
    """The last of some teams, of the group that has most of them."""
    groups: dict[str, list[str]] = {}
    for alike in unit.alike(teams):
        groups.setdefault(alike.group.name, []).extend(alike.ids)
    return max(reversed(groups.values()), key=len)[-1]


def _in_command(survey: Survey, side: SideState, teams: Teams) -> tuple[TeamRef | None, Finding]:
    """The nearest of some teams to a side's commander if that is near enough, and how near."""
    found = commanders_team(side)
    if not (found and (found[0].id, found[1].id) in survey.places):
        text = f"Nobody can be measured from the commander of {side.id}. Put his token back."
        return None, objection(COMMAND_DISTANCE, text)
    (unit, commander, group), scale = found, survey.scale
    [gaps] = survey.distances([(unit.id, commander.id)], teams)
    nearest, gap = TeamRef(*teams[gaps.argmin()]), gaps.min().item()
    reach = command_distance(unit.skill, is_tank=group.type in TANKS)
    text = (
        f"{nearest.team} of {nearest.unit} is the nearest to the commander, at "
        f"{survey.length(gap)}. His command distance is {survey.length(reach.on(scale))}."
    )
    near = reach.covers(gap, scale)
    return nearest if near else None, Finding(COMMAND_DISTANCE, text, forbids=not near)
