"""Makes the catalogue half of docs/rules.md. `make generate` runs this."""

from itertools import groupby

from tests.support.server import ROOT
from umpire.contract.resources import CATALOGUE
from umpire.rules.catalogue import Game

PAGE = ROOT / "docs" / "rules.md"
MARK = "<!-- `make generate` writes everything below this line from the catalogue. -->"
NAMES = {Game.FLAMES_OF_WAR: "Flames of War", Game.COMMAND_DECISION: "Command Decision"}
LETTERS = {"source": "S", "secondary": "P"}


def source_keys():
    """A short name for each citation, so that it is printed once."""
    keys = {}
    for basis, letter in LETTERS.items():
        cited = sorted({rule.citation for rule in CATALOGUE.rules if rule.basis == basis})
        keys |= {citation: f"{letter}{number}" for number, citation in enumerate(cited, 1)}
    return keys


def says(rule, keys):
    if rule.basis == "ruling":
        return f"*{rule.summary}*"
    return f"{rule.summary} ({keys[rule.citation]})" + (f" *{rule.ruling}*" if rule.ruling else "")


def lines():
    keys = source_keys()
    for game, rules in groupby(CATALOGUE.rules, lambda rule: rule.game):
        yield f"## {NAMES[game]}\n"
        yield from (f"- `{rule.id}`: {says(rule, keys)}" for rule in rules)
        yield ""
    yield "## Sources\n"
    yield from (f"- {key}: {citation}" for citation, key in keys.items())
    yield ""


def page():
    by_hand = PAGE.read_text().partition(MARK)[0]
    return "\n".join([by_hand + MARK, "", *lines()])


if __name__ == "__main__":
    PAGE.write_text(page())
