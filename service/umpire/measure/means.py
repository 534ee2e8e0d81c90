"""What an action's dice come to on average."""

from typing import Any

from umpire.battle.action import ActionBase
from umpire.battle.flames_of_war.actions.fighting import Fight
from umpire.battle.flames_of_war.actions.volleys import VolleyAction
from umpire.battle.flames_of_war.state import Battle
from umpire.calls.dice_answer import CountMean, publish
from umpire.faults import ConflictError, Fault
from umpire.rules.flames_of_war.shooting.means import volley_means
from umpire.rules.odds import OddsTooLongError


def means_of(battle: Battle, action: ActionBase[Battle, Any], actor: Any) -> tuple[CountMean, ...]:
    """The `means` that `play` would give for an action that is allowed."""
    try:
        if not isinstance(action, VolleyAction | Fight):
            return publish(action.odds(battle, actor))[1]
        means = volley_means(action.aim(battle, actor).volley).items()
    except OddsTooLongError as error:
        raise ConflictError(Fault("/include_odds", f"{error} Leave this out.")) from None
    return tuple(
        [CountMean(field, f"{m.numerator}/{m.denominator}", float(m)) for field, m in means]
    )
