"""How long a field of a battle lasts. One that does not say lasts for the whole battle."""

from enum import Enum, auto
from functools import cache
from operator import attrgetter
from types import SimpleNamespace
from typing import TypeVar, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace

StructT = TypeVar("StructT", bound=Struct)


class Lasts(Enum):
    """Put one in a field's `Annotated`, and the field goes back to its default after that time."""

    STEP = auto()
    TURN = auto()

    def ended(self, state: StructT, **changes: object) -> StructT:
        """A side, a unit or a team once this time is over, with any other changes."""
        kind: type = type(state)
        return replace(state, **_defaults(kind, self) | changes)

    def ended_for_all(self, teams: tuple[StructT, ...]) -> tuple[StructT, ...]:
        """The same for some teams, most of which have nothing to forget."""
        kind: type = type(teams[0])
        defaults = _defaults(kind, self)
        read = attrgetter(*defaults)
        fresh = read(SimpleNamespace(**defaults))
        return tuple([each if read(each) == fresh else replace(each, **defaults) for each in teams])


@cache
def _defaults(kind: type[Struct], span: Lasts) -> dict[str, object]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: each.default for each in fields(kind) if span in get_args(hints[each.name])}
