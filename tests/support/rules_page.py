"""Makes the catalogue half of docs/rules.md. `make generate` runs this."""

from itertools import groupby

from tests.support.server import ROOT
from umpire.contract.resources import CATALOGUE
from umpire.operations import OPERATIONS
from umpire.rules.catalogue import Game

PAGE = ROOT / "docs" / "rules.md"
MARK = "<!-- `make generate` writes everything below this line from the catalogue. -->"
NAMES = {Game.FLAMES_OF_WAR: "Flames of War", Game.COMMAND_DECISION: "Command Decision"}
LEADS = {"source": "Printed in", "secondary": "Secondary", "ruling": "Our ruling"}


def lines():
    for game, rules in groupby(CATALOGUE.rules, lambda rule: rule.game):
        yield f"## {NAMES[game]}\n\n| `POST` to | to ask |\n|---|---|"
        yield from (f"| `{o.path}` | {o.summary} |" for o in OPERATIONS.values() if o.game == game)
        for rule in rules:
            yield f"\n### {rule.title}\n\n`{rule.id}`: {rule.summary}\n"
            yield f"- **{LEADS[rule.basis]}:** {rule.citation}"
            if rule.ruling:
                yield f"- **{LEADS['ruling']}:** {rule.ruling}"
        yield ""


def page():
    by_hand = PAGE.read_text().partition(MARK)[0]
    return "\n".join([by_hand + MARK, "", *lines()])


if __name__ == "__main__":
    PAGE.write_text(page())
