"""Starting and playing a Flames of War battle."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle import calls
from umpire.battle.calls import Actions, Game, IncludeBarred, IncludeOptions, StartBattleAnswer
from umpire.battle.flames_of_war.contradictions import contradictions, impossible_rides
from umpire.battle.flames_of_war.forces import Side, Unit, commander_faults, rating_faults
from umpire.battle.flames_of_war.state import Battle, SideState, Step
from umpire.battle.flames_of_war.table import ACTIONS, Action
from umpire.battle.flames_of_war.turn import announce
from umpire.battle.flames_of_war.units import TeamRef, UnitState, fresh_teams
from umpire.battle.reducer import PlayResult
from umpire.battle.state import Sides, member_ids, new_roster_faults
from umpire.calls.dice_answer import DiceAnswer, IncludeOdds, ManyFaces, Seed
from umpire.faults import Fault, refuse_any, repeats, unclear, under, unknown
from umpire.rules.flames_of_war.company import CompanyStatus
from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.house_rules import NO_HOUSE_RULES, FowHouseRules
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, doc

_GAME = Game(ACTIONS, contradictions)


class StartBattleRequest(Closed, frozen=True):
    """Two forces, and how their players measure."""

    sides: Annotated[Sides[Side], doc("The two forces. The first takes the first turn.")]
    distance_unit: Annotated[DistanceUnit, doc("The unit of every distance in the battle.")]
    house_rules: Annotated[FowHouseRules, doc("Your club's own rules.")] = NO_HOUSE_RULES


class BattleDice(Closed, frozen=True):
    """Where a battle's six-sided dice come from. Leave it empty, and the service rolls."""

    rolls: Annotated[
        ManyFaces[D6] | UnsetType,
        doc("Your own dice for these actions. If they run out, the answer has `next_roll`."),
    ] = UNSET
    seed: Seed = UNSET


class PlayRequest(Closed, frozen=True):
    """A battle, and what its players do."""

    battle: Annotated[Battle, doc("The battle, as it was last returned.")]
    actions: Actions[Action]
    dice: Annotated[BattleDice | UnsetType, doc("Your own dice, or the battle's seed.")] = UNSET
    include_odds: IncludeOdds = False
    include_barred: IncludeBarred = False
    include_options: IncludeOptions = True


def start_battle(request: StartBattleRequest) -> StartBattleAnswer[Battle]:
    """Start a battle.

    Makes the one object that an app stores for a whole game, and gives its first options. The
    example's ratings are made up, to illustrate: take yours from your own army lists.
    """
    sides = request.sides
    rosters = [(side.id, [(unit.id, unit.teams) for unit in side.units]) for side in sides]
    refuse_any(new_roster_faults(rosters, "teams"))
    refuse_any(_force_faults(sides))
    battle = Battle(
        format=1,
        distance_unit=request.distance_unit,
        house_rules=request.house_rules,
        turn=1,
        side=sides[0].id,
        step=Step.STARTING,
        dice_thrown=0,
        sides=tuple(map(_muster, sides)),
    )
    refuse_any(_seat_faults(sides, battle))
    trace = Trace()
    announce(battle, trace)
    return calls.start(_GAME, _without_empty_rules(battle), trace)


def play(request: PlayRequest) -> DiceAnswer[PlayResult[Battle]]:
    """Play a battle.

    Plays actions in order, up to the first that the rules forbid, and says what changed and what
    may be done next. Odds are those of the first action.
    """
    return calls.play(_GAME, replace(request, battle=_without_empty_rules(request.battle)))


def _force_faults(sides: Sequence[Side]) -> Iterator[Fault]:
    for s, side in enumerate(sides):
        units = [(unit.role, unit.teams) for unit in side.units]
        yield from under(f"/sides/{s}/units", commander_faults(units, "teams"))
        for u, unit in enumerate(side.units):
            yield from under(f"/sides/{s}/units/{u}/teams", rating_faults(unit.teams))
            yield from under(f"/sides/{s}/units/{u}/mounted", _naming_faults(unit))
            for g, group in enumerate(unit.teams):
                weapons = [(f"/{w}/name", each.name) for w, each in enumerate(group.weapons)]
                pointer = f"/sides/{s}/units/{u}/teams/{g}/weapons"
                yield from under(pointer, unclear(weapons, "weapon"))


def _naming_faults(unit: Unit) -> Iterator[Fault]:
    """Teams and vehicles in `mounted` that the unit does not have, and teams that come twice."""
    known = member_ids(unit.teams) if unit.mounted else []
    yield from repeats([seat.team for seat in unit.mounted], "/{}/team", "team")
    for index, seat in enumerate(unit.mounted):
        for field, name in (("team", seat.team), ("vehicle", seat.vehicle)):
            if name not in known:
                yield unknown(f"/{index}/{field}", "team", name, known)


def _seat_faults(sides: Sequence[Side], battle: Battle) -> Iterator[Fault]:
    for s, (side, state) in enumerate(zip(sides, battle.sides, strict=True)):
        for passenger, detail in impossible_rides(state):
            u = [unit.id for unit in side.units].index(passenger.unit.id)
            index = [seat.team for seat in side.units[u].mounted].index(passenger.team.id)
            yield Fault(f"/sides/{s}/units/{u}/mounted/{index}", detail)


def _without_empty_rules(battle: Battle) -> Battle:
    """House rules with none set are the one empty object that a caller could put in a battle."""
    return replace(battle, house_rules=UNSET) if battle.house_rules == NO_HOUSE_RULES else battle


def _muster(side: Side) -> SideState:
    return SideState(
        id=side.id,
        soviet=side.soviet,
        motivation=side.motivation,
        has_commander=True,
        stormtroopers=side.stormtroopers,
        reserves_from_turn=side.reserves_from_turn,
        units=tuple(map(_muster_unit, side.units)),
    )


def _muster_unit(unit: Unit) -> UnitState:
    seats = {seat.team: TeamRef(unit.id, seat.vehicle) for seat in unit.mounted}
    teams = [
        replace(team, riding=seats[team.id], dug_in=False) if team.id in seats else team
        for team in fresh_teams(unit.teams, dug_in=unit.dug_in)
    ]
    return UnitState(
        id=unit.id,
        status=CompanyStatus.IN_RESERVE if unit.in_reserve else CompanyStatus.ON_TABLE,
        pinned=False,
        waves_lost=0,
        type=unit.type,
        skill=unit.skill,
        motivation=unit.motivation,
        hits_to_pin=unit.hits_to_pin,
        groups=unit.teams,
        teams=tuple(teams),
        role=unit.role,
    )
