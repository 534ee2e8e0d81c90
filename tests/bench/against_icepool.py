"""Odds for a volley and a bombardment, as the first call in a new process and after another."""

import gc
import subprocess
import sys
import time
from fractions import Fraction
from functools import partial
from statistics import median

from msgspec import convert

from tests.battles import scenes
from tests.bench.tools import ON_SERVER_CORE, scaled, table
from tests.support import icepool_bombardment, icepool_volley
from tests.support.calls import ask
from tests.support.icepool_bombardment import Team
from tests.support.icepool_volley import FIGHTING, Gun
from tests.support.server import ROOT
from umpire.calls.dice_answer import publish
from umpire.flames_of_war import PlayRequest
from umpire.rules.flames_of_war.artillery import bombardment_odds

ROUNDS = scaled(5)
ODDS_ONLY = {"include_odds": True, "dice": {"rolls": []}}


class Volley:
    """Guns at 10 tanks. Each side makes ready a call that gives the chances."""

    def __init__(self, *guns):
        self.guns = guns

    def umpire(self):
        first, *others = (
            {
                "shots": gun.shots,
                "anti_tank": gun.anti_tank,
                "firepower": gun.firepower,
                "to_hit_modifier": gun.to_hit - 3,
            }
            for gun in self.guns
        )
        teams = {"fighting": 10, "destroyed": 0}
        target = {"skill": "trained", "motivation": "confident", "armor": 3, "teams": teams}
        request = first | {"other_weapons": others, "distance_unit": "inches", "range": 8}
        return partial(fractions, "fow_damage_outcome", request | {"target": target} | ODDS_ONLY)

    def icepool(self):
        tanks = [(3, FIGHTING)] * 10
        return lambda: chances(icepool_volley.volley(self.guns, tanks, motivation=4))


class Bombardment:
    """One in a battle, so that Umpire also reads and checks that battle."""

    def __init__(self, teams, **facts):
        self.facts = facts | {"teams": teams}

    def umpire(self):
        return partial(fractions, "fow_play", scenes.bombardment(**self.facts) | ODDS_ONLY)

    def icepool(self):
        return lambda: chances(icepool_bombardment.bombardment(**self.facts).values())


class BombardmentAlone(Bombardment):
    """Only the odds, as icepool's side is: from the ratings to the fractions."""

    def umpire(self):
        request = convert(scenes.bombardment(**self.facts), PlayRequest)
        battle, action = request.battle, request.actions[0].bombard
        aimed = action.aim(battle, action.actor(battle)).aimed
        return lambda: [chance.fraction for chance in publish(bombardment_odds(aimed))[0]]


def fractions(operation, request):
    return [chance["fraction"] for chance in ask(operation, request)["odds"]]


def chances(dice):
    return [chance for die in dice for chance in die.probabilities() if chance]


MIXED = [Team()] * 4 + [Team(in_cover=True), Team(save=5), Team(top=0), Team(top=1)] * 2
SHELLING = {"to_range_in": 3, "skill": 4, "reroll": "misses", "anti_tank": 4, "firepower": 4}
WORK = {
    "odds, 40 shots at 10 tanks": (Volley(Gun(40, 3, 7, 4)), "40x"),
    "odds, 3 weapons with 30 shots at 10 tanks": (
        Volley(Gun(10, 3, 7, 4), Gun(10, 4, 5, 5), Gun(10, 3, 9, 3)),
        "20x",
    ),
    "odds, 8 guns bombard 12 mixed teams": (BombardmentAlone(MIXED, **SHELLING), "20x"),
    "the same as a whole call, from JSON to JSON": (Bombardment(MIXED, **SHELLING), "20x"),
}
OTHER = {"to_range_in": 2, "skill": 3, "reroll": "hits", "anti_tank": 6, "firepower": 2}
WARM_UP = {Volley: Volley(Gun(2, 2, 8, 2))} | {
    kind: kind([Team(top=2), Team(save=4)], **OTHER) for kind in (Bombardment, BombardmentAlone)
}
"""They share no rating with the others, so they leave nothing of theirs in a cache."""


def in_a_new_process(*arguments):
    command = [*ON_SERVER_CORE, sys.executable, "-m", __name__, *arguments]
    return float(subprocess.check_output(command, cwd=ROOT))


def compare(name, call):
    pairs = [
        [in_a_new_process(side, name, call) for side in ("umpire", "icepool")]
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return name, call, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.0f}x", WORK[name][1]


def run():
    for work, _ in WORK.values():
        assert list(map(Fraction, work.umpire()())) == work.icepool()()
    table(
        ["work", "call", "Umpire, ms", "icepool, ms", "ratio", "target"],
        [compare(name, call) for name in WORK for call in ("first", "second")],
    )


if __name__ == "__main__":
    side, name, call = sys.argv[1:]
    work, _ = WORK[name]
    timed = getattr(work, side)()
    if call == "second":
        getattr(WARM_UP[type(work)], side)()()
    gc.collect()  # Or one side may pay for what its imports left.
    began = time.process_time()
    timed()
    print((time.process_time() - began) * 1000)
