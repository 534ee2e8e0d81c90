"""What a kind of action is: who might take it, what forbids it, and what it does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, UnsetType

from umpire.battle.options import BattleEvent, Offer
from umpire.battle.state import BattleT, StepT, UnitT
from umpire.faults import Fault, repeated, unknown
from umpire.rules.catalogue import Rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.odds import Odds
from umpire.rules.prose import words
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, doc

ActorT = TypeVar("ActorT")


def names(
    what: Literal["side", "unit", "team", "target", "target_team", "weapon", "vehicle"],
) -> Meta:
    """Say what a field of an action names, so that a form can offer the choices."""
    return Meta(extra_json_schema={"x-names": what})


IN_ORDER = Meta(extra_json_schema={"x-in-order": True})
"""Marks a list whose order matters, so that a form can show it."""
EMPTY_MEANS_NONE = Meta(extra_json_schema={"x-empty-means-none": True})
"""Marks a list that means some teams when it is absent, so that a form offers a way to say none."""

UnitId = Annotated[Id, doc("The unit's id."), names("unit")]


class Referee:
    """Whoever settles the actions: he throws the dice, explains, and shows each event."""

    __slots__ = ("dice", "events", "playing", "trace")

    def __init__(self, dice: Dice, trace: Trace) -> None:
        self.dice = dice
        self.trace = trace
        self.events: list[BattleEvent] = []
        self.playing = 0
        """The index of the action."""

    def show(self, event_type: str, **about: str | float | tuple[str, ...] | UnsetType) -> None:
        """Add an event, with any of its other fields."""
        self.events.append(BattleEvent(self.playing, event_type, **about))  # type: ignore[arg-type]


class ActionBase(Closed, Generic[BattleT, ActorT], frozen=True, omit_defaults=True):
    """One kind of action, with the facts that a player reports as its fields.

    Its actor is whoever gets an option of its own: a unit, a side or a stand. An actor has an
    option exactly when `check_actor` has no objection. An action is allowed when, after that same
    check, `check_facts` has none either.
    """

    @classmethod
    def actors(cls, battle: BattleT) -> Iterable[ActorT]:
        """Who could be expected to take it now. `check_actor` must object to anyone else."""
        raise NotImplementedError

    @classmethod
    def check_actor(cls, battle: BattleT, actor: ActorT) -> Iterable[Finding]:
        """Object if no facts would let this actor take it."""
        return ()

    @classmethod
    def offer(cls, battle: BattleT, actor: ActorT) -> Offer:
        """The option as it would be for this actor, even for one that may not take it."""
        raise NotImplementedError

    def faults(self, battle: BattleT) -> Iterable[Fault]:
        """Its unknown and repeated ids. The methods below may take it that there are none."""
        return ()

    def actor(self, battle: BattleT) -> ActorT:
        """Who takes it."""
        raise NotImplementedError

    def check_facts(self, battle: BattleT, actor: ActorT) -> Iterable[Finding]:
        """Object to what the player reports, once `check_actor` has no objection."""
        return ()

    def play(self, battle: BattleT, actor: ActorT, referee: Referee) -> BattleT:
        """The battle after it, once it is allowed."""
        raise NotImplementedError

    def odds(self, battle: BattleT, actor: ActorT) -> Odds:
        """The weights of what its dice decide, once it is allowed."""
        return {}


class WithinUnit(ActionBase[BattleT, ActorT], Generic[BattleT, UnitT, ActorT], frozen=True):
    """An action that names a unit. Its actor is that unit, or something of it."""

    unit: UnitId

    def faults(self, battle: BattleT) -> Iterable[Fault]:
        if unit := battle.find(self.unit):
            return self.faults_within(battle, unit)
        return [unknown_unit("/unit", self.unit, battle)]

    def faults_within(self, battle: BattleT, unit: UnitT) -> Iterable[Fault]:
        """Its unknown and repeated ids, other than the unit's own."""
        return ()


class UnitAction(WithinUnit[BattleT, UnitT, UnitT], frozen=True):
    """An action that one unit takes."""

    def actor(self, battle: BattleT) -> UnitT:
        unit: UnitT = battle.unit(self.unit)
        return unit


class EndStepBase(ActionBase[BattleT, None], Generic[BattleT, StepT], frozen=True):
    """Ending a step. It names the step, so that sending it twice does not end two."""

    turn_rule: ClassVar[Rule]

    step: Annotated[StepT, doc("The step now being played.")]

    @classmethod
    def actors(cls, battle: BattleT) -> Iterable[None]:
        return [None]

    @classmethod
    def offer(cls, battle: BattleT, actor: None) -> Offer:
        return Offer(label=f"End the {words(battle.step)} step", step=str(battle.step))

    def actor(self, battle: BattleT) -> None:
        return None

    def check_facts(self, battle: BattleT, actor: None) -> Iterator[Finding]:
        if self.step != battle.step:
            text = f"This is the {words(battle.step)} step, not the {words(self.step)} step."
            yield objection(self.turn_rule, text)


def unknown_unit(pointer: str, given: str, battle: BattleT) -> Fault:
    """The fault of naming a unit that the battle does not have."""
    return unknown(pointer, "unit", given, [unit.id for unit in battle.units])


def pair_faults(
    battle: BattleT,
    field: str,
    pairs: Iterable[tuple[str, str]],
    noun: Literal["team", "stand"],
    ids_in: Callable[[Any], list[str]],
) -> Iterator[Fault]:
    """The faults in a list of teams or stands, each of which names its unit and itself."""
    seen = set()
    for index, (unit_id, member) in enumerate(pairs):
        pointer = f"{field}/{index}"
        if not (unit := battle.find(unit_id)):
            yield unknown_unit(f"{pointer}/unit", unit_id, battle)
        elif member not in (known := ids_in(unit)):
            yield unknown(f"{pointer}/{noun}", noun, member, known)
        elif (unit_id, member) in seen:
            yield repeated(f"{pointer}/{noun}", noun, member)
        seen.add((unit_id, member))


def naming_faults(
    lists: Mapping[str, Sequence[str]], noun: str, known: list[str]
) -> Iterator[Fault]:
    """The ids that are unknown, or named twice, in some lists that are given by their pointers."""
    unnamed = set(known)
    for pointer, ids in lists.items():
        for index, each in enumerate(ids):
            if each in unnamed:
                unnamed.remove(each)
            elif each in known:
                yield repeated(f"{pointer}/{index}", noun, each)
            else:
                yield unknown(f"{pointer}/{index}", noun, each, known)
