"""What a volley's odds cost, known before they are worked out."""

from umpire.operation import WORK_BUDGET
from umpire.rules.flames_of_war.shooting.methods import quickest
from umpire.rules.flames_of_war.shooting.odds import dealing_of
from umpire.rules.flames_of_war.shooting.volley import Volley

MAX_SHOTS_WITH_ODDS = 600
"""A shot is up to four dice, so the fractions of many more would outgrow their field."""


def work_of_volley_odds(volley: Volley) -> int:
    """Roughly the microseconds that `volley_odds` takes, or at least enough to be refused."""
    shots = sum([each.count for each in volley.shots])
    if shots > MAX_SHOTS_WITH_ODDS:
        return WORK_BUDGET + shots
    return shots * (200 + shots) // 40 + work_of_loss_odds(volley)


def work_of_loss_odds(volley: Volley) -> int:
    """The same for `loss_odds`."""
    pairs = len(volley.shots) * len({team.protection for team in volley.teams})
    return 40 + 20 * pairs + int(quickest(dealing_of(volley), WORK_BUDGET).effort)
