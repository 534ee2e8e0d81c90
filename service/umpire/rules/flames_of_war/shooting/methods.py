"""Which of the two ways to a volley's odds is quicker, known before either is tried.

A unit of effort is roughly a microsecond. The constants were fitted to the CPU time of random
volleys, and `tests/bench/volley_work.py` checks them.
"""

from collections.abc import Callable
from math import inf, prod
from typing import NamedTuple

from umpire.rules.flames_of_war.shooting import shot_by_shot, team_by_team
from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.odds import Weights


class Method(NamedTuple):
    """One way to the odds of a dealing."""

    counts: Callable[[Dealing], list[Weights]]
    effort: float


def count_losses(dealing: Dealing) -> dict[int, Weights]:
    """For each state that a team can newly end in, the weights of how many teams do."""
    return dict(zip(dealing.ends, quickest(dealing).counts(dealing), strict=True))


def quickest(dealing: Dealing, enough: float = inf) -> Method:
    """The method of least effort. An effort past `enough` is not counted to its end."""
    if not dealing.ends:
        return Method(lambda _: [], 0)
    if len(dealing.runs) == 1:
        return Method(team_by_team.counts, _for_one_run(dealing))
    by_shot = _by_shot(dealing)
    by_team = _by_team(dealing, min(by_shot, enough))
    if by_shot < by_team:
        return Method(shot_by_shot.counts, by_shot)
    return Method(team_by_team.counts, by_team)


def _for_one_run(dealing: Dealing) -> float:
    """A sum for each shot and team, on ever longer numbers."""
    shots = dealing.shots
    return shots * (len(dealing.teams) + 8) * (100 + shots) // 130 * max(1, shots / 400)


def _by_shot(dealing: Dealing) -> float:
    teams, states = dealing.teams, [len(each) for each in dealing.reachable]
    turns = next(n for n in range(1, len(teams) + 1) if teams[n:] + teams[:n] == teams)
    queues = turns * prod([states[kind] for kind in teams])
    return dealing.shots * (2 + sum(states) + queues * (0.5 + dealing.bits / 4000))


def _by_team(dealing: Dealing, enough: float) -> float:
    teams, most = len(dealing.teams), dealing.most
    a_hand = 4 + len(most) * (0.3 + len(dealing.kinds) / teams)
    a_count = dealing.bits / 1000 * (0.1 + dealing.bits / 1800 / len(most))
    effort, ends = 0.0, len(dealing.ends)
    for windows in team_by_team.layouts(dealing):
        for place in range(teams):
            hands, walks = _open_at(place, teams, windows, most)
            effort += (ends + 3) * len(most) * 1.5
            effort += ends * (hands * a_hand + walks * (1.35 + a_count * (place + 1)))
        if effort > enough:
            break
    return effort


def _open_at(place: int, teams: int, windows: list[range], most: list[int]) -> tuple[int, int]:
    """At most how many hands and how many walks there are at one team.

    This goes along the runs' ends, counting the ways in which the latest is `ahead` of the walk,
    or passed with its run `closed`, or passed with its run `opened` from that end.
    """
    ahead, closed, opened = 0, 1, 0
    hands_ahead, hands_passed = 0, 1
    last_lap, before = 0, range(1)
    for window, shots in zip(windows, most, strict=True):
        lap = window.start // teams
        soonest = max(window.start, lap * teams + place + 1)
        passed = range(window.start, min(window.stop, soonest))
        waiting = len(range(max(before.start, soonest - shots), before.stop))
        is_ahead, is_passed, wraps = soonest in window, bool(passed), lap > last_lap
        ahead, closed, opened = (
            is_ahead * (ahead + (closed + opened) * waiting),
            is_passed * (closed + opened * len(before)),
            is_passed * wraps * ahead,
        )
        hands_ahead, hands_passed = (
            is_ahead * (hands_ahead + hands_passed),
            is_passed * (hands_passed + wraps * hands_ahead),
        )
        last_lap, before = lap, passed
    return hands_ahead + hands_passed, ahead + closed + opened * len(before)
