"""What a volley's odds cost, known before they are worked out."""

from umpire.operation import WORK_BUDGET
from umpire.rules.flames_of_war.shooting import shot_by_shot, team_by_team
from umpire.rules.flames_of_war.shooting.odds import dealing_of, possible_losses
from umpire.rules.flames_of_war.shooting.volley import Volley

MAX_SHOTS_WITH_ODDS = 600
"""A shot is up to four dice, so the fractions of many more would outgrow their field."""


def work_of_volley_odds(volley: Volley) -> int:
    """Roughly the microseconds that `volley_odds` takes, or just enough to be refused."""
    shots = sum([each.count for each in volley.shots])
    if shots > MAX_SHOTS_WITH_ODDS:
        return WORK_BUDGET + shots
    dealing, work = dealing_of(volley), 100 + shots * (100 + shots) // 20
    if ends := possible_losses(dealing):
        by_shot = shot_by_shot.effort(dealing)
        work += min(by_shot, team_by_team.effort(dealing, len(ends), min(by_shot, WORK_BUDGET)))
    return work
