"""What a kind of action is: who might take it, what forbids it, and what it does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.state import AnyMembers, BattleT, MemberId, StepT, Units, UnitT
from umpire.faults import Fault, repeated, unknown
from umpire.rules.catalogue import Rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.odds import Odds
from umpire.rules.prose import words
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, Open, Turn, doc

MAX_ACTIONS = 500

ActorT = TypeVar("ActorT")

_Word = Annotated[str, Meta(max_length=100)]
_Members = AnyMembers[MemberId] | UnsetType


def names(what: Literal["unit", "team", "target", "target_team", "weapon"]) -> Meta:
    """Say what a field of an action names, so that a form can offer the choices."""
    return Meta(extra_json_schema={"x-names": what})


UnitId = Annotated[Id, doc("The unit's id."), names("unit")]


class Offer(Open, frozen=True, kw_only=True):
    """What a kind of action says of one of its options."""

    label: Annotated[str, Meta(max_length=1000), doc("What to call it, in players' words.")]
    side: Annotated[Id | UnsetType, doc("Copy it into the action.")] = UNSET
    unit: Annotated[Id | UnsetType, doc("Copy it into the action.")] = UNSET
    stand: Annotated[MemberId | UnsetType, doc("Copy it into the action.")] = UNSET
    step: Annotated[_Word | UnsetType, doc("Copy it into the action.")] = UNSET
    teams: Annotated[_Members, doc("The unit's teams that may take part.")] = UNSET
    stands: Annotated[_Members, doc("The unit's stands that may take part.")] = UNSET
    targets: Annotated[Units[Id] | UnsetType, doc("The units that it may aim at.")] = UNSET
    weapons: Annotated[
        Annotated[tuple[Id, ...], Meta(max_length=1000)] | UnsetType,
        doc("The weapons that those teams may use."),
    ] = UNSET


class BattleOption(Offer, frozen=True):
    """Something that may be done now. Ask the player only for the action's other fields."""

    action: Annotated[_Word, doc("The kind of action: the name of its member.")]
    due: Annotated[bool, doc("It is owed. While anything is, nothing else is offered.")]


class BattleEvent(Open, frozen=True):
    """A change for the tabletop to show. Ignore a type that you do not know."""

    action: Annotated[int, Meta(ge=0, le=MAX_ACTIONS), doc("The index of the action behind it.")]
    type: Annotated[_Word, doc("What happened, such as `destroyed` or `step_began`.")]
    side: Annotated[Id | UnsetType, doc("The side that it concerns.")] = UNSET
    unit: Annotated[Id | UnsetType, doc("The unit that it befell.")] = UNSET
    teams: Annotated[_Members, doc("The unit's teams that it befell.")] = UNSET
    stands: Annotated[_Members, doc("The unit's stands that it befell.")] = UNSET
    hits: Annotated[
        Annotated[int, Meta(ge=1, le=10_000)] | UnsetType,
        doc("How many, if it was hit by a volley."),
    ] = UNSET
    turn: Annotated[
        Turn | UnsetType,
        doc("With `step_began`, the turn. With `pinned` for stands, the last turn of their pin."),
    ] = UNSET
    step: Annotated[_Word | UnsetType, doc("With `step_began`, the step.")] = UNSET


class Tabletop:
    """What actions are played with: the dice, the trace, and the events so far."""

    __slots__ = ("dice", "events", "playing", "trace")

    def __init__(self, dice: Dice, trace: Trace) -> None:
        self.dice = dice
        self.trace = trace
        self.events: list[BattleEvent] = []
        self.playing = 0
        """The index of the action."""

    def show(self, event_type: str, **about: str | int | tuple[str, ...] | UnsetType) -> None:
        """Add an event, with any of its other fields."""
        self.events.append(BattleEvent(self.playing, event_type, **about))  # type: ignore[arg-type]


class ActionBase(Closed, Generic[BattleT, ActorT], frozen=True):
    """One kind of action, with the facts that a player reports as its fields.

    Its actor is whatever gets an option of its own: a unit, a side, a stand. The class methods
    need no facts, so they make the options. An action then meets those same `bars`, and `check`.
    """

    @classmethod
    def actors(cls, battle: BattleT) -> Iterable[ActorT]:
        """Who might choose it. This may leave out any that `bars` would stop."""
        raise NotImplementedError

    @classmethod
    def owing(cls, battle: BattleT) -> Iterable[ActorT]:
        """Who owes it, for a kind that can be due: usually, whoever may take it."""
        return [actor for actor in cls.actors(battle) if allows(cls.bars(battle, actor))]

    @classmethod
    def bars(cls, battle: BattleT, actor: ActorT) -> Iterable[Finding]:
        """What forbids it to an actor, whatever the facts. Nothing bars one that owes it."""
        return ()

    @classmethod
    def offer(cls, battle: BattleT, actor: ActorT) -> Offer:
        """Its option for an actor that may take it."""
        raise NotImplementedError

    @classmethod
    def offers(cls, battle: BattleT) -> Iterable[Offer]:
        """Its options while nothing is due. Say them outright if `check` alone can forbid it."""
        actors = cls.actors(battle)
        return [cls.offer(battle, actor) for actor in actors if allows(cls.bars(battle, actor))]

    def faults(self, battle: BattleT) -> Iterable[Fault]:
        """Its unknown and repeated ids. The methods below may take it that there are none."""
        return ()

    def actor(self, battle: BattleT) -> ActorT:
        """Who takes it."""
        raise NotImplementedError

    def check(self, battle: BattleT, actor: ActorT) -> Iterable[Finding]:
        """What the rules make of its facts, once nothing bars it."""
        return ()

    def play(self, battle: BattleT, actor: ActorT, tabletop: Tabletop) -> BattleT:
        """The battle after it, once it is allowed."""
        raise NotImplementedError

    def odds(self, battle: BattleT, actor: ActorT) -> Odds:
        """The weights of what its dice decide, once it is allowed."""
        return {}

    def work(self, battle: BattleT) -> int:
        """The dice and other work that it may take beyond the battle's `heft`, at any later time.

        This alone is asked before its faults are.
        """
        return 0

    def work_of_odds(self, battle: BattleT, actor: ActorT) -> int:
        """What its odds cost, once it is allowed, if that is more than for a few dice."""
        return 0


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

    def check(self, battle: BattleT, actor: None) -> Iterator[Finding]:
        if self.step != battle.step:
            text = f"This is the {words(battle.step)} step, not the {words(self.step)} step."
            yield objection(self.turn_rule, text)


def unknown_unit(pointer: str, given: str, battle: BattleT) -> Fault:
    """The fault of naming a unit that the battle does not have."""
    return unknown(pointer, "unit", given, [unit.id for unit in battle.units])


def pair_faults(
    battle: BattleT,
    pairs: Iterable[tuple[str, str]],
    noun: Literal["team", "stand"],
    ids_in: Callable[[Any], list[str]],
) -> Iterator[Fault]:
    """The faults in an action's `teams` or `stands`, where each names its unit and itself."""
    seen = set()
    for index, (unit_id, member) in enumerate(pairs):
        pointer = f"/{noun}s/{index}"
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
