"""What `measure` gives: the choices, and why an option has none."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.flames_of_war.table import Action
from umpire.battle.state import Members
from umpire.calls.dice_answer import CountMean
from umpire.rules.trace import Reasons
from umpire.rules.values import Id, Items, Open, doc

_Unit = Annotated[Id | UnsetType, doc("The unit that acts.")]
_Side = Annotated[Id | UnsetType, doc("The side that acts, if no one unit does.")]
_Target = Annotated[Id | UnsetType, doc("The enemy unit that it is aimed at.")]


class MeasuredChoice(Open, frozen=True, kw_only=True):
    """Something that may be done now, with every fact filled in."""

    label: Annotated[str, Meta(max_length=1000), doc("What to call it, in players' words.")]
    due: Annotated[bool, doc("It is owed. While anything is, nothing else is offered.")]
    unit: _Unit = UNSET
    side: _Side = UNSET
    target: _Target = UNSET
    actions: Annotated[Members[Action], doc("Send these to `play`, as they are or edited.")]
    means: Annotated[
        Items[CountMean] | UnsetType,
        doc("With `include_odds`, the mean of each count that the first action's dice decide."),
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
