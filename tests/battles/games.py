"""What the tests need of each game, and random games played through the bytes of HTTP.

A game's module gives `forces`, every `subjects` that might be an option, the `facts` that a player
might report for one, the `view` that a tabletop has of a battle, and how it applies an event.
"""

import random
from typing import NamedTuple

from tests.battles import command_decision, flames_of_war
from tests.support.calls import ask

GAMES = {"fow": flames_of_war, "cd": command_decision}
COPIED = ("side", "unit", "stand", "step")


class Move(NamedTuple):
    before: dict
    """The last result."""
    action: dict
    answer: dict


def subject(option):
    return {key: option[key] for key in ("action", *COPIED) if key in option}


def action_for(option, facts):
    return {option["action"]: {key: option[key] for key in COPIED if key in option} | facts}


def is_over(battle):
    return "winner" in battle or "drawn" in battle


def start(game, forces):
    return ask(f"{game}_start_battle", forces)["result"]


def play(game, battle, actions, **more):
    return ask(f"{game}_play", {"battle": battle, "actions": actions, **more})


def choose(options, rng, weights):
    """A kind by its weight, and then any one option of that kind."""
    kinds = list(dict.fromkeys(option["action"] for option in options))
    [kind] = rng.choices(kinds, [weights.get(kind, 1) for kind in kinds])
    return rng.choice([option for option in options if option["action"] == kind])


def random_game(game, seed, tries, members=24, weights=None):
    """Moves on one seed for the dice, some of them forbidden, until the game or the tries end."""
    rules, rng = GAMES[game], random.Random(f"{game}:{seed}")
    result = start(game, rules.forces(rng, members))
    for _ in range(tries):
        if not result["options"]:
            return
        option = choose(result["options"], rng, weights or rules.WEIGHTS)
        action = action_for(option, rules.facts(option, result["battle"], rng))
        answer = play(game, result["battle"], [action], dice={"seed": str(seed)})
        yield Move(result, action, answer)
        result = answer["result"]
