"""A Command Decision battle, as an app stores it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.command_decision.forces import Group
from umpire.battle.lasting import Lasts
from umpire.battle.state import BattleBase, MemberId, Members, Named, SideBase, Stored, with_groups
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import DamagedResults, FireSource, VehicleStatus
from umpire.rules.command_decision.damage_effects import Phase, RateOfFire
from umpire.rules.command_decision.fire import Ammunition
from umpire.rules.command_decision.house_rules import NO_HOUSE_RULES, CdHouseRules
from umpire.rules.command_decision.morale import Hits, Morale
from umpire.rules.dice import MAX_DICE
from umpire.rules.values import Distance, Turn, doc

OPERATIONAL, DAMAGED, DISABLED, DESTROYED = VehicleStatus

ENDING = rule(
    "cd.battle.end",
    "The end of the battle",
    "A battle ends when the players say so, with a winner or in a draw. Nothing more is played.",
    because("No source that we have gives victory conditions: each scenario has its own."),
)


class Step(StrEnum):
    """The steps of a turn, in order. Both sides act in each."""

    FIRE = auto()
    MORALE = auto()
    CLOSE_COMBAT = auto()


class MoraleState(StrEnum):
    """A mark that a failed check leaves, until the stand rallies."""

    SHAKEN = auto()
    DEMORALIZED = auto()


class Owed(StrEnum):
    """The action that a failed morale check still calls for."""

    MORALE_EFFECT = auto()
    FORCED_BACK = auto()


Owes = Annotated[Owed | UnsetType, doc("Bookkeeping: what its failed check still calls for.")]


class BeforeHit(Stored, frozen=True):
    """What a stand was before it was hit in one phase. In that phase it still fires so."""

    phase: Annotated[Phase, doc("The phase of the hit.")]
    status: Annotated[VehicleStatus, doc("Its condition before it.")]


class LatestFire(Stored, frozen=True):
    """The latest `fire` of this step, to which reported hits belong."""

    phase: Annotated[Phase, doc("Its phase.")]
    source: Annotated[FireSource | UnsetType, doc("Its kind of fire, if it had a target.")] = UNSET


class StandState(Stored, frozen=True):
    """One stand, as the battle has left it."""

    id: Annotated[MemberId, doc("Its group's name, and its number.")]
    status: Annotated[VehicleStatus, doc("Its condition. Only an AFV is damaged or disabled.")]
    movement: Annotated[Distance | UnsetType, doc("How far it can move now.")] = UNSET
    rate_of_fire: Annotated[RateOfFire | UnsetType, doc("Its rate of fire now.")] = UNSET
    ammunition: Annotated[Ammunition | UnsetType, doc("Ammunition left, if counted.")] = UNSET
    pinned_through_turn: Annotated[
        Turn | UnsetType, doc("The last turn of its pin. Absent when it is not pinned.")
    ] = UNSET
    morale_state: Annotated[MoraleState | UnsetType, doc("Absent while it is steady.")] = UNSET
    damaged_results: DamagedResults = 0
    fired: Annotated[
        tuple[Phase, ...],
        Meta(max_length=3),
        doc("Bookkeeping: when it fired in this turn."),
        Lasts.TURN,
    ] = ()
    hits: Annotated[
        Hits, doc("Bookkeeping: the hits that count for this turn's morale."), Lasts.TURN
    ] = 0
    close_combat_hits: Annotated[
        Hits, doc("Bookkeeping: those that count next turn too."), Lasts.TURN
    ] = 0
    in_contact: Annotated[
        bool, doc("Bookkeeping: it has checked for this close combat."), Lasts.TURN
    ] = False
    owes: Owes = UNSET
    hits_taken: Annotated[Hits, doc("Its hits so far, if its group has `hits_to_eliminate`.")] = 0
    hits_to_report: Annotated[
        int, Meta(ge=0, le=MAX_DICE), doc("Thrown hits on this AFV whose `hit` report is due.")
    ] = 0
    gone_for_good: Annotated[bool, doc("It was given up in a `regroup`.")] = False
    before_hits: Annotated[
        tuple[BeforeHit, ...],
        Meta(max_length=3),
        doc("Bookkeeping: what it was before this fire step's hits."),
        Lasts.STEP,
    ] = ()

    def status_in(self, phase: Phase) -> VehicleStatus:
        """The condition in which it fires in a phase: as it was before that phase's hits."""
        for before in self.before_hits:
            if before.phase == phase:
                return before.status
        return self.status

    @property
    def destroyed(self) -> bool:
        """Whether it has left the table."""
        return self.status is DESTROYED

    @property
    def eliminated(self) -> bool:
        """Whether its loss counts for this turn's morale."""
        return self.hits > 0 and self.destroyed


class UnitState(Named, frozen=True):
    """One unit, as the battle has left it."""

    morale: Morale
    groups: Annotated[Members[Group], doc("The printed ratings of its stands.")]
    stands: Annotated[Members[StandState], doc("Every stand of its groups, in their order.")]
    carries_losses: Annotated[
        bool, doc("Bookkeeping: some of its hits are last turn's."), Lasts.TURN
    ] = False
    checked: Annotated[
        bool, doc("Bookkeeping: it has checked morale in this turn."), Lasts.TURN
    ] = False
    owes: Owes = UNSET

    @property
    def stand_ids(self) -> list[str]:
        """The id of every stand."""
        return [stand.id for stand in self.stands]

    @property
    def left(self) -> list[StandState]:
        """The stands that are not destroyed."""
        return [stand for stand in self.stands if stand.status is not DESTROYED]

    @property
    def left_ids(self) -> tuple[str, ...]:
        """The ids of the stands that are not destroyed."""
        return tuple([stand.id for stand in self.stands if stand.status is not DESTROYED])

    @property
    def has_stand_left(self) -> bool:
        """Whether any stand is not destroyed."""
        return self.stands[0].status is not DESTROYED or bool(self.left)

    @property
    def roster(self) -> Iterator[tuple[StandState, Group]]:
        """Each stand, with its ratings."""
        return with_groups(self.stands, self.groups)

    def named(self, ids: Iterable[str]) -> list[StandState]:
        """The stands with some known ids, in that order."""
        by_id = {stand.id: stand for stand in self.stands}
        return [by_id[each] for each in ids]

    def rated(self, ids: Iterable[str]) -> list[tuple[StandState, Group]]:
        """The stands with some known ids, in that order, each with its ratings."""
        by_id = {pair[0].id: pair for pair in self.roster}
        return [by_id[each] for each in ids]

    def with_stands(self, changed: Iterable[StandState]) -> Self:
        """The unit with some stands changed."""
        by_id = {stand.id: stand for stand in changed}
        return replace(self, stands=tuple([by_id.get(old.id, old) for old in self.stands]))


class SideState(SideBase[UnitState], frozen=True):
    """One player's force, as the battle has left it."""


class Battle(BattleBase[Step, SideState, UnitState], frozen=True):
    """State: a Command Decision game. Store it as it is returned, and send it back unchanged."""

    over_rule = ENDING

    house_rules: Annotated[CdHouseRules | UnsetType, doc("Your club's own rules.")] = UNSET
    latest_fire: Annotated[
        LatestFire | UnsetType, doc("Bookkeeping: the latest `fire` of this fire step."), Lasts.STEP
    ] = UNSET

    @cached_property
    def units_left(self) -> tuple[UnitState, ...]:
        """The units of both sides that have a stand left."""
        return tuple([unit for unit in self.units if unit.has_stand_left])

    @property
    def house(self) -> CdHouseRules:
        """Its house rules, even if it has none."""
        return self.house_rules or NO_HOUSE_RULES


def ids_of(stands: Iterable[StandState]) -> tuple[str, ...]:
    """The ids of some stands."""
    return tuple([stand.id for stand in stands])
