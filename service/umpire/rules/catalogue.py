"""Every rule that a trace can cite. Each is entered by the module that applies it."""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.values import Open, doc

RuleId = Annotated[str, Meta(max_length=100)]
Paragraph = Annotated[str, Meta(max_length=2000)]


class Game(StrEnum):
    """One of the two games. They share no dice, no morale and no meaning of "company"."""

    FLAMES_OF_WAR = "flames-of-war"
    COMMAND_DECISION = "command-decision"


GAME_OF_PREFIX = {"fow": Game.FLAMES_OF_WAR, "cd": Game.COMMAND_DECISION}


class Basis(StrEnum):
    """What a statement rests on.

    `source` is printed in one of the two texts that Umpire follows, `secondary` comes from another
    public page, `ruling` is Umpire's own reading where those are silent, and `house_rule` is yours.
    """

    SOURCE = auto()
    SECONDARY = auto()
    RULING = auto()
    HOUSE_RULE = auto()


class Authority(NamedTuple):
    """Where a rule is printed or, for a ruling, why it was made."""

    basis: Basis
    citation: str


class Rule(Open, frozen=True):
    """One entry in the catalogue."""

    id: Annotated[RuleId, doc("The stable id that traces and `reasons` use.")]
    game: Annotated[Game, doc("The game it belongs to.")]
    title: Annotated[Paragraph, doc("A short name.")]
    summary: Annotated[Paragraph, doc("What the rule says.")]
    basis: Annotated[Basis, doc("What the summary rests on.")]
    citation: Annotated[Paragraph, doc("Where it is printed or, for a ruling, the reason for it.")]
    ruling: Annotated[
        Paragraph | UnsetType,
        doc("What Umpire adds where the citation is silent. A step that needs it says `ruling`."),
    ] = UNSET

    def basis_when(self, *, ruled: bool, house: bool) -> Basis:
        """What a step rests on, if it needs the ruling or a house rule changed it."""
        return Basis.HOUSE_RULE if house else Basis.RULING if ruled else self.basis


RULES: dict[str, Rule] = {}


def rule(
    rule_id: str, title: str, summary: str, authority: Authority, ruling: str | UnsetType = UNSET
) -> Rule:
    """Enter a rule in the catalogue. The first part of its id names the game."""
    if rule_id in RULES:
        raise ValueError(f"Two rules have the id {rule_id}.")
    game = GAME_OF_PREFIX[rule_id.partition(".")[0]]
    RULES[rule_id] = Rule(rule_id, game, title, summary, *authority, ruling)
    return RULES[rule_id]


def because(reason: str) -> Authority:
    """The authority of a rule that is wholly our own."""
    return Authority(Basis.RULING, reason)
