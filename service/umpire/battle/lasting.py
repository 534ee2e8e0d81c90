"""How long a field of a battle lasts. One that does not say lasts for the whole battle."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import cache
from operator import attrgetter
from types import SimpleNamespace
from typing import NamedTuple, TypeVar, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace

StructT = TypeVar("StructT", bound=Struct)


class Lasts(StrEnum):
    """Put one in a field's `Annotated`, and the field goes back to its default after that time."""

    STEP = auto()
    TURN = auto()

    def ended(self, state: StructT, **changes: object) -> StructT:
        """A side or a unit once this time is over, with any other changes."""
        kind: type = type(state)
        return replace(state, **_fleeting(kind, self).defaults | changes)

    def ended_for_all(self, states: tuple[StructT, ...]) -> tuple[StructT, ...]:
        """The same for some units or teams. Those with nothing to forget are left as they are."""
        kind: type = type(states[0])
        defaults, read, blank = _fleeting(kind, self)
        return tuple(
            [each if read(each) == blank else replace(each, **defaults) for each in states]
        )

    def affects(self, states: Sequence[Struct]) -> bool:
        """Whether any of some units or teams has something to forget."""
        kind: type = type(states[0])
        _, read, blank = _fleeting(kind, self)
        return list(map(read, states)).count(blank) < len(states)


class _Fleeting(NamedTuple):
    """The fields of one kind of state that last equally long."""

    defaults: dict[str, object]
    read: Callable[[object], object]
    blank: object
    """What `read` gives while all have their defaults."""


@cache
def _fleeting(kind: type[Struct], span: Lasts) -> _Fleeting:
    hints = get_type_hints(kind, include_extras=True)
    defaults = {f.name: f.default for f in fields(kind) if span in get_args(hints[f.name])}
    read: Callable[[object], object] = attrgetter(*defaults) if defaults else lambda _: None
    return _Fleeting(defaults, read, read(SimpleNamespace(**defaults)))
