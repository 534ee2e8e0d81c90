"""A Flames of War battle as an app stores it: its sides, its step and any assault."""

from collections import Counter
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.flames_of_war.forces import (
    Group,
    ReservesFromTurn,
    SideMotivation,
    Soviet,
    Stormtroopers,
)
from umpire.battle.flames_of_war.units import MAX_HITS, TeamRef, TeamState, UnitState
from umpire.battle.lasting import Lasts
from umpire.battle.options import OfferedTeams
from umpire.battle.state import MAX_UNITS, BattleBase, MemberId, Members, SideBase, Stored
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import allows
from umpire.rules.flames_of_war.clock import Moment, TurnStep
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.house_rules import NO_HOUSE_RULES, FowHouseRules
from umpire.rules.flames_of_war.waves import check_company_has_waves
from umpire.rules.values import Id, doc

OVER = rule(
    "fow.battle.over",
    "The end of a battle",
    "Once a side has won, or the battle is drawn, nothing more is played.",
    because("An app undoes a mistake by going back to an earlier battle."),
)


class Step(StrEnum):
    """The steps of a side's turn. A morale step is entered only if a check is owed."""

    STARTING = auto()
    MOVEMENT = auto()
    SHOOTING = auto()
    SHOOTING_MORALE = auto()
    ASSAULT = auto()
    ASSAULT_MORALE = auto()


class Stage(StrEnum):
    """How far an assault has got.

    In the `charge`, defenders may fire before the attacker fights. The acting unit has then been
    `struck`, and is either to `counterattack` or `broken`.
    """

    CHARGE = auto()
    STRUCK = auto()
    COUNTERATTACK = auto()
    BROKEN = auto()


_ON_THE_CLOCK = {step: TurnStep(step.removesuffix("_morale")) for step in Step}


class Passenger(NamedTuple):
    """A team that is riding."""

    unit: UnitState
    team: TeamState
    group: Group
    vehicle: TeamRef


class SideState(SideBase[UnitState], frozen=True, dict=True, gc=True):
    """One side in a battle."""

    soviet: Soviet
    motivation: SideMotivation
    has_commander: Annotated[bool, doc("It still has its commander.")]
    owes_morale: Annotated[
        bool, doc("It has yet to check Company Morale in this step."), Lasts.STEP
    ] = False
    commander_with: Annotated[
        Id | UnsetType, doc("The unit that its commander has joined in this step."), Lasts.STEP
    ] = UNSET
    stormtroopers: Stormtroopers = False
    reserves_from_turn: ReservesFromTurn = UNSET
    reserves_ready: Annotated[
        int,
        Meta(ge=0, le=MAX_UNITS),
        doc("How many units its rolls have let arrive, but have yet to."),
    ] = 0
    reserves_rolled: Annotated[
        bool, doc("It has rolled for reserves in this step."), Lasts.STEP
    ] = False
    may_roll_for_commander: Annotated[
        bool, doc("It may make the commander's roll before this step ends."), Lasts.STEP
    ] = False

    @cached_property
    def on_table(self) -> list[UnitState]:
        """Its units that are on the table."""
        return [unit for unit in self.units if unit.status is ON_TABLE]

    @cached_property
    def target_ids(self) -> tuple[str, ...]:
        """Those that can be aimed at: all but any whose teams all ride with other units."""
        return tuple([unit.id for unit in self.on_table if not self.passengers or unit.on_table])

    @cached_property
    def passengers(self) -> list[Passenger]:
        """Its teams that are riding, in roster order."""
        return [
            Passenger(unit, team, group, team.riding)
            for unit in self.units
            if [team for team in unit.teams if team.riding is not UNSET]
            for team, group in unit.roster
            if team.riding
        ]

    @cached_property
    def loads(self) -> Counter[TeamRef]:
        """How many passengers each vehicle has."""
        return Counter([each.vehicle for each in self.passengers])

    @cached_property
    def carries(self) -> bool:
        """Whether any of its teams, in any condition, is made to carry passengers."""
        return any(group.places for unit in self.units for group in unit.groups)

    @cached_property
    def vehicles_with_room(self) -> list[OfferedTeams]:
        """Its fighting vehicles on the table that have a free place, by unit."""
        found = []
        for unit in self.on_table:
            runs = [run for run in unit.runs if run.group.places and run.team.is_fighting]
            ids = [
                team
                for run in runs
                for team in run.ids
                if not self.passengers or self.room_in(TeamRef(unit.id, team), run.group) > 0
            ]
            found += [OfferedTeams(unit.id, tuple(ids))] if ids else []
        return found

    def room_in(self, vehicle: TeamRef, group: Group) -> int:
        """How many more passengers one of its vehicles takes."""
        return group.places - self.loads[vehicle]

    def has_waves(self, unit: UnitState) -> bool:
        """Whether one of its units can be replaced, with teams of its own to bring back."""
        return self.soviet and allows([check_company_has_waves(unit)]) and unit.has_own_teams


class AssaultState(Stored, frozen=True):
    """An assault in progress."""

    attacker: Annotated[Id, doc("The unit that charged.")]
    defender: Annotated[Id, doc("The unit that it charged.")]
    stage: Annotated[Stage, doc("How far it has got.")]
    acting: Annotated[Id, doc("The one of them that is to fight, test or break off.")]
    chargers: Annotated[Members[MemberId], doc("The attacker's teams that have taken part.")]
    hits: Annotated[
        int,
        Meta(ge=0, le=MAX_HITS),
        doc("The hits of defensive fire so far, or of the last fight."),
    ] = 0
    hits_to_fall_back: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | UnsetType,
        doc("The hits of defensive fire that throw it back. Absent if hits cannot."),
    ] = UNSET
    fired: Annotated[
        tuple[Id, ...], Meta(max_length=MAX_UNITS), doc("The units that have fired at the charge.")
    ] = ()


class Battle(BattleBase[Step, SideState, UnitState], frozen=True):
    """State: a whole game. Store it as it is returned, and send it back unchanged."""

    over_rule = OVER

    distance_unit: Annotated[DistanceUnit, doc("The unit of every distance in it and its actions.")]
    side: Annotated[Id, doc("The side whose turn it is.")]
    house_rules: Annotated[FowHouseRules | UnsetType, doc("Your club's own rules.")] = UNSET
    assault: Annotated[AssaultState | UnsetType, doc("The assault, while one lasts.")] = UNSET

    @property
    def period(self) -> str:
        return self.assault.stage if self.assault else self.step

    @property
    def ongoing(self) -> AssaultState:
        """The assault, for an action that has checked that there is one."""
        assert self.assault is not UNSET
        return self.assault

    @property
    def house(self) -> FowHouseRules:
        """Its house rules, even if it has none."""
        return self.house_rules or NO_HOUSE_RULES

    @cached_property
    def own(self) -> SideState:
        """The side whose turn it is."""
        return self.sides[self.sides[0].id != self.side]

    @cached_property
    def enemy(self) -> SideState:
        """The other side."""
        return self.sides[self.sides[0].id == self.side]

    def member(self, ref: TeamRef) -> tuple[TeamState, Group]:
        """A team whose ids have been checked, and its ratings."""
        return self.unit(ref.unit).member(ref.team)

    @cached_property
    def now(self) -> Moment:
        """Where the game has got to, for the side whose turn it is."""
        return Moment(self.turn, _ON_THE_CLOCK[self.step])

    def moment_for(self, side: SideState) -> Moment:
        """Where the game has got to, as one side sees it."""
        if side.id == self.side:
            return self.now
        if side.id == self.sides[0].id:
            return Moment(self.turn, TurnStep.ENEMY_TURN_AFTER)
        return Moment(self.turn, TurnStep.ENEMY_TURN_BEFORE)
