"""The answers that take no request: the catalogue and the health probe."""

from typing import Annotated

from msgspec import Meta

from umpire import __version__
from umpire.contract import operations  # noqa: F401 (importing the rules enters them)
from umpire.rules.catalogue import RULES, Game, Rule
from umpire.rules.values import Items, Open, doc


class Catalogue(Open, frozen=True):
    """Every rule that a trace can cite."""

    rules: Annotated[Items[Rule], doc("The rules, game by game, in order of id.")]


class Health(Open, frozen=True):
    """A sign of life."""

    status: Annotated[str, Meta(max_length=20), doc("Always `ok`.")]
    version: Annotated[str, Meta(max_length=100), doc("The version of the service.")]


CATALOGUE = Catalogue(
    tuple(sorted(RULES.values(), key=lambda rule: (list(Game).index(rule.game), rule.id)))
)
CATALOGUE_OF_GAME = {
    game: Catalogue(tuple(rule for rule in CATALOGUE.rules if rule.game is game)) for game in Game
}
HEALTH = Health("ok", __version__)
