"""The views of the contract: the operations, the rules, and the service's own state."""

from collections.abc import Callable

from flask import Blueprint, Response, request
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4

from umpire.calls.operation import Operation
from umpire.contract.codec import answer, encode
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.exact import exact
from umpire.contract.openapi import document
from umpire.contract.problems import RefusalError
from umpire.contract.resources import CATALOGUE, CATALOGUE_OF_GAME, HEALTH
from umpire.faults import excerpt, suggestion
from umpire.rules.catalogue import RULES
from umpire.web.documents import JSON, Document
from umpire.web.metrics import exposition

blueprint = Blueprint("api", __name__)

BODY = "umpire.body"
"""The key in the WSGI environment of the body, from a server that has read and limited it."""

_SPEC = document().to_dict()
_CONTRACT, _EXACT_CONTRACT = Document(encode(_SPEC)), Document(encode(exact(_SPEC)))
_CATALOGUE = Document(encode(CATALOGUE))
_OF_GAME = {game.value: Document(encode(rules)) for game, rules in CATALOGUE_OF_GAME.items()}


def _view_of(operation: Operation) -> Callable[[], Response]:
    return lambda: Response(answer(operation, _json_body()), content_type=JSON)


for _operation in ENDPOINTS.values():
    blueprint.add_url_rule(_operation.path, _operation.id, _view_of(_operation), methods=["POST"])


def _json_body() -> bytes:
    environ = request.environ
    sent_as = environ.get("CONTENT_TYPE", "")
    if sent_as != JSON and request.mimetype != JSON:
        instead = f", not {excerpt(sent_as)}" if sent_as else ""
        raise RefusalError(415, f"Send the header Content-Type: {JSON}{instead}.")
    encodings = environ.get("HTTP_CONTENT_ENCODING")
    if encodings and {each.strip() for each in encodings.lower().split(",")} - {"identity", ""}:
        raise RefusalError(415, f"Send the body uncompressed, not as {excerpt(encodings)}.")
    body: bytes = environ.get(BODY) or request.get_data()
    return body


@blueprint.get("/v1/rules")
def list_rules() -> Response:
    """Every rule, or one game's."""
    if "game" not in request.args:
        return _CATALOGUE.respond()
    game = ",".join(request.args.getlist("game"))
    if game not in _OF_GAME:
        games = " or ".join(f'"{each}"' for each in _OF_GAME)
        raise RefusalError(
            400, f'game: Expected {games}, not "{excerpt(game)}".{suggestion(game, _OF_GAME)}'
        )
    return _OF_GAME[game].respond()


@blueprint.get("/v1/rules/<path:rule_id>")
def get_rule(rule_id: str) -> Response:
    """One rule."""
    if rule_id not in RULES:
        raise RefusalError(
            404, f'There is no rule "{excerpt(rule_id)}".{suggestion(rule_id, RULES)}'
        )
    return Document(encode(RULES[rule_id])).respond()


@blueprint.get("/openapi.json")
def openapi() -> Response:
    """The contract."""
    return _CONTRACT.respond()


@blueprint.get("/openapi-3.1.json")
def openapi_3_1() -> Response:
    """The contract, for validators and gateways."""
    return _EXACT_CONTRACT.respond()


@blueprint.get("/healthz")
def health() -> Response:
    """A sign of life."""
    return Response(encode(HEALTH), mimetype=JSON)


@blueprint.get("/metrics")
def metrics() -> Response:
    """The counts of every worker."""
    return Response(exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)
