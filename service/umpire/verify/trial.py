"""Trying one case, with the calls that set up its battle."""

from collections.abc import Callable

from msgspec.json import decode
from msgspec.structs import replace

from umpire.calls.operation import Json
from umpire.verify.cases import STARTED_BY, Case
from umpire.verify.matching import Difference, Reply, differences

_ALL_PLAYED: Json = {"result": {"battle": {}, "reasons": []}}


def trial(case: Case, send: Callable[[Case], Reply]) -> tuple[Case, list[Difference]]:
    """The last call that was made for a case, and what is wrong with its reply."""
    battle: Json = {}
    for request in case.setup:
        assert isinstance(request, dict), "Names are written out as a file is read."
        start = STARTED_BY[str(case.operation)]
        operation = start.battle_goes_to if battle else start.id
        call = Case(case.name, _ALL_PLAYED, operation, request=request | battle)
        reply = send(call)
        # The case says which house rules its own trace may cite, and nothing of its setup's.
        if found := [
            each for each in differences(call, reply) if not each.where.startswith("trace of")
        ]:
            return call, found
        battle = {"battle": decode(reply.body)["result"]["battle"]}
    if battle and isinstance(case.request, dict):
        case = replace(case, request=case.request | battle)
    return case, differences(case, send(case))
