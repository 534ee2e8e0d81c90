"""The odds of a dealing, by whichever of two methods suits it. Both give the same weights."""

from math import prod

from umpire.rules.flames_of_war.shooting import shot_by_shot, team_by_team
from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.odds import Weights, check_length


def count_losses(dealing: Dealing) -> dict[int, Weights]:
    """For each state that a team can newly end in, the weights of how many teams do."""
    if not dealing.new_states:
        return {}
    check_length(dealing.bits)
    method = shot_by_shot if _suits_shot_by_shot(dealing) else team_by_team
    return dict(zip(dealing.new_states, method.counts(dealing), strict=True))


def _suits_shot_by_shot(dealing: Dealing) -> bool:
    """Whether several runs fall on so few teams that following their queues is the less work.

    Each shot moves every queue: each mix of the teams' states, in each order that turning them
    gives. Walking along the teams instead branches a few times for every lap that a run can make.
    """
    teams, size = dealing.teams, len(dealing.teams)
    orders = next(n for n in range(1, size + 1) if teams[n:] + teams[:n] == teams)
    queues = orders * prod([len(dealing.reachable[kind]) for kind in teams])
    branches = prod([1 + 4 * hits / size for hits in dealing.most_hits])
    return len(dealing.runs) > 1 and dealing.shots * queues < size**2 * branches
