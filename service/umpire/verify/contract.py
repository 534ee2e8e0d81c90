"""Where an answer departs from this package's own contract, whatever its case expects."""

from collections.abc import Iterator
from functools import cache

from jsonschema_rs import Draft202012Validator, ValidationError

from umpire.calls.operation import Json
from umpire.contract.exact import exact
from umpire.contract.openapi import document
from umpire.verify.cases import Case

_PROBLEM = "#/components/schemas/Problem"


@cache
def contract() -> Json:
    """The package's copy, so that a server cannot pass by publishing a looser one."""
    return exact(document().to_dict())


def violations(case: Case, answer: Json) -> Iterator[ValidationError]:
    """Each way in which an answer with the case's status does not fit its schema."""
    if reference := _schema_for(case):
        yield from _validator(reference).iter_errors(answer)


def _schema_for(case: Case) -> str | None:
    """There is none for a path that is outside the contract, such as `/openapi.json`."""
    if case.status >= 400:
        return _PROBLEM
    path = case.route.partition("?")[0]
    paths = contract()["paths"]
    # Only the last part of a path is ever a parameter.
    methods = paths.get(path) or paths.get(f"{path.rpartition('/')[0]}/{{id}}", {})
    match methods.get(case.method.lower(), {}).get("responses", {}).get(str(case.status)):
        case {"content": {"application/json": {"schema": {"$ref": str(reference)}}}}:
            return reference
    return None


@cache
def _validator(reference: str) -> Draft202012Validator:
    return Draft202012Validator({"$ref": reference, "components": contract()["components"]})
