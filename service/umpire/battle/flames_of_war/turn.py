"""The turn: whose it is, which step follows which, and what each leaves owed."""

from collections.abc import Iterator

from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.state import Battle, SideState, Step
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.lasting import Lasts
from umpire.faults import at_most
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.flames_of_war.clock import TurnStep
from umpire.rules.flames_of_war.company import CompanyStatus, check_may_act
from umpire.rules.flames_of_war.company_morale import check_company_morale_due
from umpire.rules.flames_of_war.platoon_morale import check_platoon_morale_due
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE, RULES_QUESTIONS
from umpire.rules.flames_of_war.teams import BAILED_OUT, TRANSPORTS
from umpire.rules.prose import words
from umpire.rules.trace import Trace
from umpire.rules.values import MAX_TURN
from umpire.rules.work import Work, count

TURN = rule(
    "fow.battle.turn",
    "The turn",
    "The sides take turns, each with a starting, a movement, a shooting and an assault step. A "
    "side acts in its own turn, and each action in its own step.",
    QUICK_REFERENCE,
)
DUE = rule(
    "fow.battle.due",
    "What is due comes first",
    "While anything is due, nothing else is played: wave rolls first, then Company Morale, then "
    "the rest. What is played when it is due is played at no other time.",
    because("A roll that could wait would be held back until it was safe."),
)
TRANSPORTS_NOT_FIGHTING = rule(
    "fow.company.transports",
    "Transports and half strength",
    "For being below half strength, transports count when destroyed but not as fighting.",
    RULES_QUESTIONS,
)

_MORALE_AFTER = {Step.SHOOTING: Step.SHOOTING_MORALE, Step.ASSAULT: Step.ASSAULT_MORALE}
_NEXT = {
    Step.STARTING: Step.MOVEMENT,
    Step.MOVEMENT: Step.SHOOTING,
    Step.SHOOTING: Step.ASSAULT,
    Step.SHOOTING_MORALE: Step.ASSAULT,
}


def check_own_turn(battle: Battle, side: SideState, who: str) -> Iterator[Finding]:
    """Object unless it is this side's turn."""
    if side.id != battle.side:
        yield objection(TURN, f"It is the turn of {battle.side}, so {who} has to wait.")


def check_may_act_now(battle: Battle, unit: UnitState, otherwise: str) -> list[Finding]:
    """Object unless it is this unit's turn, and it is on the table and able to act."""
    side = battle.side_of(unit)
    findings = check_may_act(unit, battle.moment_for(side), otherwise)
    if side.id == battle.side:
        return findings
    return [*check_own_turn(battle, side, unit.id), *findings]


def explain_transports(unit: UnitState) -> Iterator[Finding]:
    """Say why a count of its strength leaves some teams out, if it does."""
    if any(group.type in TRANSPORTS for group in unit.groups):
        text = f"The transports of {unit.id} count only once they are destroyed."
        yield Finding(TRANSPORTS_NOT_FIGHTING, text)


def announce(battle: Battle, trace: Trace) -> None:
    """Say which step has begun."""
    trace.note(TURN, f"Turn {battle.turn}: the {words(battle.step)} step of {battle.side} begins.")


def next_step(battle: Battle, referee: Referee) -> Battle:
    """End this step, and begin the next."""
    trace, step = referee.trace, battle.step
    shaken = [unit for unit in battle.units if unit.took_losses and step in _MORALE_AFTER]
    owing = [unit.id for unit in shaken if _has_to_check(unit, trace)]
    battle = replace(battle, sides=tuple([_forgetting(Lasts.STEP, side) for side in battle.sides]))
    for name in owing:
        battle = battle.with_unit(replace(battle.unit(name), owes_morale=True))
    if owing:
        battle = replace(battle, step=_MORALE_AFTER[step])
    elif step in _NEXT:
        battle = replace(battle, step=_NEXT[step])
    else:
        turn = at_most(MAX_TURN, battle.turn + (battle.own is battle.sides[1]), "/battle/turn")
        battle = replace(battle, turn=turn, side=battle.enemy.id, step=Step.STARTING)
    announce(battle, trace)
    referee.show("step_began", side=battle.side, turn=battle.turn, step=battle.step.value)
    if battle.step is Step.STARTING:
        return battle.with_side(_as_turn_starts(_forgetting(Lasts.TURN, battle.own), trace))
    return battle


def _has_to_check(unit: UnitState, trace: Trace) -> bool:
    if unit.status is not CompanyStatus.ON_TABLE:
        return False
    findings = [*explain_transports(unit), *check_platoon_morale_due(unit, took_losses=True)]
    trace.tell(findings)
    return allows(findings)


def _forgetting(span: Lasts, side: SideState) -> SideState:
    """A side, with its units and teams, once a step or a turn is over."""
    units = span.ended_for_all(side.units)
    count(Work.MEMBER, len(teams := [team for unit in units for team in unit.teams]))
    if span.affects(teams):
        count(Work.GROUP, len(teams))
        units = tuple([replace(unit, teams=span.ended_for_all(unit.teams)) for unit in units])
    return span.ended(side, units=units)


def _as_turn_starts(side: SideState, trace: Trace) -> SideState:
    """Fix what it owes."""
    tally = list(check_company_morale_due(side.id, side.units, TurnStep.STARTING))
    trace.tell(tally)
    units = [
        replace(
            unit,
            owes_free=any(team.bogged for team in unit.teams),
            owes_rally=unit.pinned,
            owes_remount=bool(unit.ids_in(BAILED_OUT)),
        )
        if unit.pinned or [t for t in unit.teams if t.bogged or t.condition is BAILED_OUT]
        else unit
        for unit in side.units
    ]
    return replace(side, units=tuple(units), owes_morale=allows(tally))
