"""An assault in progress: whose choice it is, and the ways in which it ends."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.losses import destroy_teams, set_pinned, settle
from umpire.battle.flames_of_war.parties import has_settled
from umpire.battle.flames_of_war.passengers import Cause, see_to_passengers
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.hindrances import Hindrance
from umpire.rules.flames_of_war.sources import (
    ARMY_LIST_NOTES,
    HOW_TO_PLAY_ASSAULTS,
    QUICK_REFERENCE,
)
from umpire.rules.flames_of_war.teams import BAILED_OUT, FIGHTING
from umpire.rules.prose import counted, team_list

SEQUENCE = rule(
    "fow.assault.sequence",
    "The course of an assault",
    "One unit assaults one unit, and nothing else is played until that ends. After defensive fire "
    "the attacker fights. The unit that was struck then counterattacks, and fights in its turn, or "
    "breaks off.",
    because("The pages that we could read give each part, but not one order for them all."),
)
FALLING_BACK = rule(
    "fow.assault.falling_back",
    "Thrown back by defensive fire",
    "An assault with an unarmored charger falls back, pinned down, once defensive fire has scored "
    "the hits that pin its unit.",
    ARMY_LIST_NOTES,
    ruling="It also falls back once two of its tanks are destroyed or bailed out, or no charger is "
    "left fighting.",
)
VICTORY = rule(
    "fow.assault.victory",
    "Winning an assault",
    "A unit wins an assault if the other breaks off, or has no fighting team within 4 in (10 cm) "
    "after it has been struck.",
    HOW_TO_PLAY_ASSAULTS,
    ruling="It wins at once if the other has no fighting team at all, and then captures its "
    "bailed-out vehicles, less any of an attacker's that did not charge. Otherwise the players say "
    "which bailed-out and bogged ones are captured.",
)
SHOT_TOO_FAST = rule(
    "fow.assault.after_shooting",
    "Shooting before a charge",
    "A team that shot faster than its moving rate of fire does not charge in that turn.",
    QUICK_REFERENCE,
)

_SHOT_HALTED = Hindrance(SHOT_TOO_FAST, "Having shot faster than the moving rate")

CHARGE_REACH = Limit(inches=4, cm=10)
TANKS_TO_FALL_BACK = 2


def spent_its_turn(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    """The hindrance of a team that has done something in this turn instead of assaulting."""
    return has_settled(unit, team, group) or (_SHOT_HALTED if team.shot_halted else None)


def acting_unit(battle: Battle) -> list[UnitState]:
    """The unit that is to fight, test or break off, if there is an assault."""
    return [battle.unit(battle.assault.acting)] if battle.assault else []


def opponent(battle: Battle, unit: UnitState) -> UnitState:
    """The other unit in the assault."""
    assault = battle.ongoing
    return battle.unit(assault.defender if unit.id == assault.attacker else assault.attacker)


def check_acting(battle: Battle, unit: UnitState, verb: str, *stages: Stage) -> Iterator[Finding]:
    """Object unless the assault is at one of these stages, and the choice is this unit's."""
    assault = battle.assault
    if not assault or assault.stage not in stages or assault.acting != unit.id:
        yield objection(SEQUENCE, f"{unit.id} is not in an assault in which it may {verb} now.")


def fighting_chargers(battle: Battle) -> list[str]:
    """The teams that charged and are still fighting, in roster order."""
    chargers = set(battle.ongoing.chargers)
    return [
        each for each in battle.unit(battle.ongoing.attacker).ids_in(FIGHTING) if each in chargers
    ]


def engaged(battle: Battle, unit: UnitState) -> Sequence[str]:
    """A unit's teams that are in the assault: the attacker's chargers, or all of the defender."""
    return battle.ongoing.chargers if unit.id == battle.ongoing.attacker else unit.team_ids


def at_stage(battle: Battle, stage: Stage, acting: UnitState, hits: int = 0) -> Battle:
    """The battle once its assault has moved on."""
    assault = replace(
        battle.ongoing, stage=stage, acting=acting.id, hits=hits, hits_to_fall_back=UNSET, fired=()
    )
    return replace(battle, assault=assault)


def end_if_beaten(battle: Battle, referee: Referee) -> Battle:
    """End the assault if either unit has no fighting team."""
    for loser in map(battle.unit, (battle.ongoing.defender, battle.ongoing.attacker)):
        if not loser.ids_in(FIGHTING):
            referee.trace.note(VICTORY, f"{loser.id} has no team left fighting.", ruled=True)
            bailed_out = loser.ids_in(BAILED_OUT)
            out = [each for each in engaged(battle, loser) if each in bailed_out]
            return lost_by(battle, loser, out, referee)
    return battle


def lost_by(battle: Battle, loser: UnitState, captured: Sequence[str], referee: Referee) -> Battle:
    """End the assault in the other unit's favor, and destroy the loser's teams that it takes."""
    winner = opponent(battle, loser)
    taking = f", and captures {team_list(captured)}" if captured else ""
    referee.trace.note(VICTORY, f"{winner.id} wins the assault{taking}.", ruled=bool(captured))
    reach = CHARGE_REACH.on(battle.distance_unit)
    referee.show("assault_won", unit=winner.id, target=loser.id, may_move=reach)
    battle = replace(battle, assault=UNSET)
    if not captured:
        return battle
    battle = settle(battle, destroy_teams(loser, captured, referee), referee)
    return see_to_passengers(battle, battle.side_of(loser).id, Cause.FIGHT, referee)


def helpless(unit: UnitState) -> tuple[str, ...]:
    """The teams that cannot get away: those that are bailed out or bogged down."""
    return tuple([t.id for t, _ in unit.on_table if t.condition is BAILED_OUT or t.bogged])


def end_if_thrown_back(battle: Battle, referee: Referee) -> Battle:
    """End the assault if defensive fire has been too much for it."""
    assault, trace = battle.ongoing, referee.trace
    unit, limit = battle.unit(assault.attacker), assault.hits_to_fall_back
    so_far = f"Defensive fire has scored {counted(assault.hits, 'hit')}, of the {limit} that"
    if limit and assault.hits >= limit:
        trace.note(FALLING_BACK, f"{so_far} throw it back, so {unit.id} falls back, pinned down.")
        unit = set_pinned(unit, True, referee)
    elif (lost := _tanks_lost(unit, assault.chargers)) >= TANKS_TO_FALL_BACK:
        text = f"{unit.id} has {lost} tanks destroyed or bailed out, so it falls back."
        trace.note(FALLING_BACK, text, ruled=True)
    elif not fighting_chargers(battle):
        text = f"{unit.id} has no charger left fighting, so it falls back."
        trace.note(FALLING_BACK, text, ruled=True)
    else:
        stands = f"{so_far} would throw it back" if limit else "It has not lost two tanks"
        trace.note(FALLING_BACK, f"{stands}, so {unit.id} comes on.", ruled=not limit)
        return battle
    referee.show("fell_back", unit=unit.id, target=assault.defender)
    return replace(battle.with_unit(replace(unit, fell_back_from=assault.defender)), assault=UNSET)


def _tanks_lost(unit: UnitState, chargers: Iterable[str]) -> int:
    lost = [a for a in unit.alike(set(chargers)) if a.team.condition is not FIGHTING]
    return sum([len(alike.ids) for alike in lost if alike.group.is_tank])
