"""One import for each game gives a program all that it needs."""

import subprocess
import sys
from importlib import import_module
from typing import Annotated, get_args, get_origin

import pytest
from msgspec import Struct
from msgspec.structs import fields

from umpire import command_decision as cd
from umpire import flames_of_war as fow
from umpire.contract.operations import OPERATIONS

LIBRARIES = {"cd": cd, "fow": fow}


def classes_in(annotation):
    """Umpire's own structs and enums, at any depth of a type."""
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    found = set()
    if isinstance(kind, type) and kind.__module__.startswith("umpire."):
        found.add(kind)
        if issubclass(kind, Struct):
            arguments = [field.type for field in fields(annotation)]
    return found.union(*map(classes_in, arguments[:1] if kind is Annotated else arguments))


@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_it_has_each_operation_with_every_type_that_goes_in_or_comes_out(operation):
    game, _, name = operation.id.partition("_")
    library = LIBRARIES[game]
    assert getattr(library, name) is operation.function
    needed = classes_in(operation.request_type) | classes_in(operation.answer_type)
    assert {library.TraceStep, operation.request_type} < needed
    exported = [getattr(library, each) for each in library.__all__]
    assert [each for each in needed if each not in exported] == []


@pytest.mark.parametrize("library", LIBRARIES.values(), ids=LIBRARIES)
def test_it_loads_no_web_code_and_no_geometry(library):
    code = f"import sys, {library.__name__}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert library.__name__ in loaded
    web = {"apispec", "flask", "gunicorn", "marshmallow", "werkzeug", "umpire.web", "umpire.server"}
    assert not loaded & {*web, "numpy", "shapely"}


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("battle.flames_of_war.actions.shoot", "Shoot"),
        ("battle.flames_of_war.calls", "PlayRequest"),
        ("battle.flames_of_war.calls", "play"),
        ("battle.flames_of_war.state", "Battle"),
        ("battle.flames_of_war.table", "Action"),
        ("contract.codec", "decode"),
        ("contract.problems", "RefusalError"),
        ("faults", "ConflictError"),
    ],
)
def test_the_names_that_the_manual_of_1_1_showed_are_where_they_were(module, name):
    assert getattr(import_module(f"umpire.{module}"), name) is getattr(fow, name)


def test_its_errors_are_those_that_are_raised():
    with pytest.raises(cd.RefusalError, match="/turn"):
        cd.decode(cd.PinStatusRequest, b'{"turn": 0, "new_pins": []}')
    twins = cd.Side("Red", units=(cd.Unit("Rifles", 7, (cd.Group("Rifle"),)),))
    with pytest.raises(cd.ConflictError, match="/sides/1/id"):
        cd.start_battle(cd.StartBattleRequest((twins, twins)))
