"""What the service needs to know about an operation, nearly all of it read from its function."""

from collections.abc import Callable
from functools import cached_property
from inspect import getdoc
from typing import Any, get_type_hints

from msgspec import json

from umpire.calls.meter import Meter
from umpire.rules.catalogue import GAME_OF_PREFIX, Game

Json = dict[str, Any]


class Operation:
    """One question that Umpire answers.

    The function's annotations are its request and answer. The first line of its docstring is the
    question in a player's words, and the rest describes it.
    """

    def __init__(
        self,
        operation_id: str,
        function: Callable[[Any], object],
        example: Json,
        battle_goes_to: str = "",
        encode: Callable[[Any], bytes] = json.encode,
    ) -> None:
        self.id = operation_id
        self.function = function
        self.example = example
        self.battle_goes_to = battle_goes_to
        """The id of the operation that takes the battle in this one's answer, if it has one."""
        self.encode = encode
        """Writes one of its answers."""
        prefix, _, name = operation_id.partition("_")
        self.game: Game | None = GAME_OF_PREFIX.get(prefix)
        self.path = f"/v1/{self.game}/{name.replace('_', '-')}" if self.game else f"/v1/{prefix}"

    def resolve(self, request: object) -> object:
        """Answer a request, unless it takes too much work."""
        return Meter().run(self.function, request)

    @cached_property
    def request_type(self) -> Any:
        """The struct that a body is read into."""
        return get_type_hints(self.function)["request"]

    @cached_property
    def answer_type(self) -> Any:
        """The struct that is sent back."""
        return get_type_hints(self.function)["return"]

    @property
    def summary(self) -> str:
        """The question, in a few words."""
        return (getdoc(self.function) or "").partition("\n\n")[0].removesuffix(".")

    @property
    def description(self) -> str:
        """What it does, in a sentence or two."""
        return " ".join((getdoc(self.function) or "").partition("\n\n")[2].split())
