"""Prints the requests for `against_release`. It is run on the release's own code and test helpers,
so that the battles are those that its users have stored, and stay the same as this tree changes.
"""

import json
import sys

from tests.bench.against_peers import work
from tests.bench.battles import heavy_calls, tank_battalion
from tests.bench.limits import volley
from tests.bench.measuring import for_one_unit
from tests.measure.tables import random_table

posts = work()
tables = [random_table(seed) for seed in range(500, 503)]
CALLS = {
    "small question": ("cd_damage_outcome", [body for _, body in posts["small call"][:200]]),
    "large question": ("fow_fire_eligibility", [body for _, body in posts["large call"][:200]]),
    "20 shots at 10 tanks, with odds": ("fow_damage_outcome", [volley(20, 10)[1]] * 20),
    "a volley among 200 teams": ("fow_play", heavy_calls("fow", 200)[::5]),
    "about 130 dice among 193 teams": ("fow_play", [tank_battalion(n) for n in range(100, 130)]),
    "fire among 200 stands": ("cd_play", heavy_calls("cd", 200)[::5]),
    "measuring a unit's shooting": ("fow_measure", [for_one_unit(each) for each in tables]),
    "measuring a side's shooting": ("fow_measure", tables),
    "measuring a side's moves": ("fow_measure", [random_table(500, step="movement")]),
}
json.dump(CALLS, sys.stdout)
