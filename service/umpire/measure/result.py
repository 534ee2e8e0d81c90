"""What `measure` gives: the choices, and why an option has none."""

from typing import Annotated, Self

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.flames_of_war.table import Action
from umpire.battle.state import MAX_BATTLE_MEMBERS, MemberId, Members
from umpire.calls.dice_answer import CountMean
from umpire.measure.layout import Facing, Path, PlacedTeam
from umpire.rules.trace import Reasons
from umpire.rules.values import PASSED_ON, Distance, Id, Items, Open, doc, measured

_Unit = Annotated[Id | UnsetType, doc("The unit that acts.")]
_Side = Annotated[Id | UnsetType, doc("The side that acts, if no one unit does.")]
_Target = Annotated[Id | UnsetType, doc("The enemy unit that it is aimed at.")]
_Coordinate = Annotated[float, Meta(ge=-200_000, le=200_000)]
_FOR_EACH_TEAM = Meta(max_length=MAX_BATTLE_MEMBERS)


class Token(Open, frozen=True):
    """One team of a layout."""

    unit: Annotated[Id, doc("Its unit's id.")]
    team: Annotated[MemberId, doc("Its id.")]


class Placement(Token, frozen=True):
    """Where a token goes. It replaces its `x`, `y`, `facing`, `path` and `mark`, present or not."""

    x: Annotated[_Coordinate, doc("How far to the right.")]
    y: Annotated[_Coordinate, doc("How far down.")]
    facing: Facing
    path: Annotated[Path | UnsetType, doc("Its path. If this is absent, it has none.")] = UNSET
    mark: Annotated[
        Id | UnsetType, doc("Keep it on the token, so that this move is not given again.")
    ] = UNSET

    @classmethod
    def of(cls, place: PlacedTeam) -> Self:
        """What puts a token in a place."""
        return cls(place.unit, place.team, place.x, place.y, place.facing, place.path, place.mark)


class Allowance(Token, frozen=True):
    """How far a team may still move in this step, across country."""

    left: Annotated[Distance | UnsetType, doc("Absent if it has no `movement`.")] = UNSET
    at_the_double: Annotated[
        Distance | UnsetType, doc("What is left at the double, if it may move so.")
    ] = UNSET


class TablePoint(Open, frozen=True):
    """A point to draw, in the layout's own terms."""

    x: Annotated[_Coordinate, doc("How far to the right.")]
    y: Annotated[_Coordinate, doc("How far down.")]

    @classmethod
    def at(cls, position: complex) -> "TablePoint":
        """The point at x + yj."""
        return cls(measured(position.real), measured(position.imag))


class LineOfFire(Token, frozen=True):
    """A clear line from a shooter to the nearest team that it may hit, or from a spotter."""

    start: Annotated[TablePoint, doc("One of this team's sight points.")]
    end: Annotated[TablePoint, doc("One of the enemy team's.")]


_Placements = Annotated[tuple[Placement, ...], _FOR_EACH_TEAM] | UnsetType


class MeasuredChoice(Open, frozen=True, kw_only=True):
    """Something that may be done now, with every fact filled in."""

    label: Annotated[str, Meta(max_length=1000), doc("What to call it, in players' words.")]
    due: Annotated[bool, doc("It is owed. While anything is, nothing else is offered.")]
    unit: _Unit = UNSET
    side: _Side = UNSET
    target: _Target = UNSET
    actions: Annotated[
        Members[Annotated[Action, PASSED_ON]],
        doc("Actions of `play`. Send them to it whole, with any field that you do not know."),
    ]
    means: Annotated[
        Items[CountMean] | UnsetType,
        doc(
            "With `include_odds`, the mean of each count that the first action's dice decide. "
            "Absent for a very large volley whose hits can fall in too many ways."
        ),
    ] = UNSET
    placements: Annotated[
        _Placements, doc("With `include_placements`, where tokens go as it is played.")
    ] = UNSET
    lines: Annotated[
        Members[LineOfFire] | UnsetType,
        doc(
            "With `include_placements`, one for each team in a volley, or a bombardment's spotter."
        ),
    ] = UNSET
    template: Annotated[
        Annotated[tuple[TablePoint, ...], Meta(max_length=4)] | UnsetType,
        doc("With `include_placements`, the corners of a bombardment's template."),
    ] = UNSET


class RefusedChoice(Open, frozen=True, kw_only=True):
    """Something that cannot be done from where the teams stand, and why."""

    action: Annotated[str, Meta(max_length=100), doc("The kind of action: the name of its member.")]
    unit: _Unit = UNSET
    side: _Side = UNSET
    target: _Target = UNSET
    reasons: Reasons
    text: Annotated[str, Meta(max_length=200_000), doc("Why not, in plain sentences.")]


class MeasureResult(Open, frozen=True):
    """What may be done from where the teams stand."""

    choices: Annotated[
        tuple[MeasuredChoice, ...],
        Meta(max_length=10_000),
        doc("In the order of `play`'s options. Measure again after playing one."),
    ]
    refused: Annotated[
        tuple[RefusedChoice, ...],
        Meta(max_length=10_000),
        doc("Each option, or target of one, that gives no choice."),
    ]
    placements: Annotated[
        _Placements,
        doc("With `include_placements`, where tokens go now. The rest is measured from there."),
    ] = UNSET
    gone: Annotated[
        Annotated[tuple[Token, ...], _FOR_EACH_TEAM] | UnsetType,
        doc("With `include_placements`, each of the layout's teams that is not on the table."),
    ] = UNSET
    allowances: Annotated[
        Annotated[tuple[Allowance, ...], _FOR_EACH_TEAM] | UnsetType,
        doc("With `include_placements`, one for each team that may be moved now."),
    ] = UNSET
