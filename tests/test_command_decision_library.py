"""`from umpire import command_decision` gives a program all that it needs."""

import subprocess
import sys
from typing import Annotated, get_args, get_origin

import pytest
from msgspec import Struct
from msgspec.structs import fields

from umpire import command_decision as cd
from umpire.contract.operations import OPERATIONS

OURS = [operation for operation in OPERATIONS.values() if operation.id.startswith("cd_")]
EXPORTED = [getattr(cd, name) for name in cd.__all__]


def classes_in(annotation):
    """Umpire's own structs and enums, at any depth of a type."""
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    found = set()
    if isinstance(kind, type) and kind.__module__.startswith("umpire."):
        found.add(kind)
        if issubclass(kind, Struct):
            arguments = [field.type for field in fields(annotation)]
    return found.union(*map(classes_in, arguments[:1] if kind is Annotated else arguments))


@pytest.mark.parametrize("operation", OURS, ids=lambda operation: operation.id)
def test_it_has_each_operation_with_every_type_that_goes_in_or_comes_out(operation):
    assert getattr(cd, operation.id.removeprefix("cd_")) is operation.function
    needed = classes_in(operation.request_type) | classes_in(operation.answer_type)
    assert {cd.TraceStep, cd.DamageCell} < needed
    assert [each for each in needed if each not in EXPORTED] == []


def test_it_loads_no_web_code():
    code = "import sys; from umpire import command_decision; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "umpire.command_decision" in loaded
    web = {"apispec", "flask", "gunicorn", "marshmallow", "werkzeug", "umpire.web", "umpire.server"}
    assert not loaded & web


def test_its_errors_are_those_that_are_raised():
    with pytest.raises(cd.RefusalError, match="/turn"):
        cd.decode(cd.PinStatusRequest, b'{"turn": 0, "new_pins": []}')
    twins = cd.Side("Red", units=(cd.Unit("Rifles", 7, (cd.Group("Rifle"),)),))
    with pytest.raises(cd.ConflictError, match="/sides/1/id"):
        cd.start_battle(cd.StartBattleRequest((twins, twins)))
