"""What `play` tells an app besides the battle: its options, what is barred, and the events."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.state import AnyMembers, MemberId, Units
from umpire.rules.trace import Reasons
from umpire.rules.values import Distance, Id, Items, Open, Turn, doc

MAX_ACTIONS = 500

_Word = Annotated[str, Meta(max_length=100)]
_Members = AnyMembers[MemberId] | UnsetType
_Kind = Annotated[_Word, doc("The kind of action: the name of its member.")]


class OfferedShot(Open, frozen=True):
    """A phase and mode in which a unit may fire."""

    phase: Annotated[_Word, doc("The action's `phase`.")]
    mode: Annotated[_Word, doc("The action's `mode`.")]
    stands: Annotated[AnyMembers[MemberId], doc("The stands that may fire so.")]
    reach_inches: Annotated[
        Distance | UnsetType,
        doc("Their longest band. Beyond it, or if it is absent, a `target` needs a `hit_number`."),
    ] = UNSET


class OfferedStands(Open, frozen=True):
    """The stands of one unit that may take part."""

    unit: Annotated[Id, doc("The unit's id.")]
    stands: Annotated[AnyMembers[MemberId], doc("The ids of those stands.")]


class OfferedTeams(Open, frozen=True):
    """The teams of one unit that may be named."""

    unit: Annotated[Id, doc("The unit's id.")]
    teams: Annotated[AnyMembers[MemberId], doc("The ids of those teams.")]


class FieldChoices(Open, frozen=True):
    """The teams or stands that one field of an action may name."""

    field: Annotated[_Word, doc("The name of the field.")]
    ids: Annotated[AnyMembers[MemberId], doc("Those that it may name. There may be none.")]
    usual: Annotated[_Members, doc("Those that it names if it is left out. Absent if none.")] = (
        UNSET
    )


class NotTarget(Open, frozen=True):
    """An enemy unit on the table that may not be aimed at."""

    unit: Annotated[Id, doc("The unit's id.")]
    text: Annotated[str, Meta(max_length=1000), doc("Why not, in a plain sentence.")]


class Offer(Open, frozen=True):
    """An option, less the name of its action and whether it is due, which the table adds."""

    label: Annotated[str, Meta(max_length=1000), doc("What to call it, in players' words.")]
    side: Annotated[Id | UnsetType, doc("Copy it into the action.")] = UNSET
    unit: Annotated[Id | UnsetType, doc("Copy it into the action.")] = UNSET
    stand: Annotated[MemberId | UnsetType, doc("Copy it into the action.")] = UNSET
    step: Annotated[_Word | UnsetType, doc("Copy it into the action.")] = UNSET
    teams: Annotated[_Members, doc("The unit's teams that may take part.")] = UNSET
    stands: Annotated[_Members, doc("The unit's stands that may take part.")] = UNSET
    targets: Annotated[Units[Id] | UnsetType, doc("The units that it may aim at.")] = UNSET
    target_teams: Annotated[_Members, doc("The enemy teams that it may aim at.")] = UNSET
    weapons: Annotated[
        Annotated[tuple[Id, ...], Meta(max_length=1000)] | UnsetType,
        doc("The weapons that those teams may use."),
    ] = UNSET
    choices: Annotated[
        Items[FieldChoices] | UnsetType,
        doc("For each field that may name only some of those teams or stands, which they are."),
    ] = UNSET
    phases: Annotated[Items[_Word] | UnsetType, doc("The fire phases that it may name.")] = UNSET
    shots: Annotated[
        Items[OfferedShot] | UnsetType, doc("Each way in which the unit may fire, and who may.")
    ] = UNSET
    source: Annotated[
        _Word | UnsetType, doc("The kind of fire that was thrown. Copy it into the action.")
    ] = UNSET
    afvs: Annotated[
        _Members, doc("Those of its stands that a hit can damage or disable. Absent if none can.")
    ] = UNSET
    stands_by_unit: Annotated[
        Items[OfferedStands] | UnsetType, doc("The stands, of any unit, that may take part.")
    ] = UNSET
    teams_by_unit: Annotated[
        Items[OfferedTeams] | UnsetType,
        doc("The friends that it may name: vehicles with room, or the commander's substitutes."),
    ] = UNSET
    not_targets: Annotated[
        Units[NotTarget] | UnsetType, doc("Any other enemy units on the table, and why not those.")
    ] = UNSET


class BattleOption(Offer, frozen=True, kw_only=True):
    """Something that may be done now. Ask the player only for the action's other fields."""

    action: _Kind
    due: Annotated[bool, doc("It is owed. While anything is, nothing else is offered.")]


class Barred(Open, frozen=True):
    """A kind of action that this step has, and why one unit is not offered it."""

    action: _Kind
    unit: Annotated[Id, doc("The unit that cannot take it.")]
    reasons: Reasons
    text: Annotated[str, Meta(max_length=200_000), doc("Why not, in plain sentences.")]


class BattleEvent(Open, frozen=True):
    """A change for the tabletop to show. Ignore a type that you do not know."""

    action: Annotated[int, Meta(ge=0, le=MAX_ACTIONS), doc("The index of the action behind it.")]
    type: Annotated[_Word, doc("What happened, such as `destroyed` or `step_began`.")]
    side: Annotated[Id | UnsetType, doc("The side that it concerns.")] = UNSET
    unit: Annotated[Id | UnsetType, doc("The unit that it befell.")] = UNSET
    target: Annotated[Id | UnsetType, doc("The enemy unit that it was aimed at.")] = UNSET
    teams: Annotated[_Members, doc("The unit's teams that it befell.")] = UNSET
    stands: Annotated[_Members, doc("The unit's stands that it befell.")] = UNSET
    hits: Annotated[
        Annotated[int, Meta(ge=1, le=10_000)] | UnsetType,
        doc("How many hits were thrown on the unit or, with `stands`, on that one stand."),
    ] = UNSET
    turn: Annotated[
        Turn | UnsetType,
        doc("With `step_began`, the turn. With `pinned` for stands, the last turn of their pin."),
    ] = UNSET
    step: Annotated[_Word | UnsetType, doc("With `step_began`, the step.")] = UNSET
    may_fire_back: Annotated[
        _Members,
        doc(
            "Those of its stands that this puts out of action, and that may still fire in `phase`."
        ),
    ] = UNSET
    phase: Annotated[_Word | UnsetType, doc("With `may_fire_back`, the fire phase.")] = UNSET
    may_move: Annotated[
        Distance | UnsetType,
        doc("With `stormed` and `assault_won`, how far the player may now move the unit's teams."),
    ] = UNSET
    vehicle: Annotated[MemberId | UnsetType, doc("With `mounted`, the vehicle.")] = UNSET
    vehicle_unit: Annotated[Id | UnsetType, doc("With `mounted`, that vehicle's unit.")] = UNSET
