"""Battles edited at random, past the schema: an answer that can be played on, or a 409."""

from collections import Counter
from itertools import count, islice

from tests.battles.edits import edited_requests, status_of
from tests.battles.games import GAMES
from tests.bench.tools import on_both_cores, scaled, table

INPUTS = scaled(30_000)


def fuzz(game):
    requests = (request for seed in count(1000) for request in edited_requests(game, seed))
    statuses = Counter(status_of(game, request) for request in islice(requests, INPUTS))
    assert statuses.keys() == {200, 409}
    return game, f"{statuses[200]:,}", f"{statuses[409]:,}"


def run():
    table(["game", "answered", "409"], on_both_cores(fuzz, GAMES))
