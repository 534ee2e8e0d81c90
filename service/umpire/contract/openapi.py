"""The OpenAPI document, made by apispec from the table of operations."""

import json
from typing import Any, cast

import yaml
from apispec import APISpec
from apispec.yaml_utils import dict_to_yaml
from marshmallow import fields

from umpire import __version__
from umpire.calls.operation import Json, Operation
from umpire.contract import problems
from umpire.contract.codec import answer, encode
from umpire.contract.components import StructPlugin, component_name
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.resources import CATALOGUE, HEALTH
from umpire.contract.schemas import field_for
from umpire.rules.catalogue import Game

VERSION_HEADER = "Umpire-Version"
REQUEST_ID_HEADER = "X-Request-Id"

_DESCRIPTION = """\
Resolves WWII miniature-wargame rules, so that an app holds no game logic.

- **Report facts, store state.** Say what is on the table. State objects come back updated, and go \
into the next request unchanged. The service keeps nothing.
- **An optional field may be left out or `null`**, and both mean the same. An answer never holds a \
`null`. A strict validator or gateway needs `/openapi-3.1.json`, as OpenAPI 3.0 cannot say that an \
object or enum may be `null`.
- **Every answer explains itself.** Its `trace` cites rules in `/v1/rules`, and says which steps \
are printed and which are Umpire's own rulings.
- **A forbidden action is a 200** whose `reasons` names every rule against it. Errors are RFC 9457 \
problem documents.
- **Dice are yours or ours.** Leave `dice` out, send a `seed`, or send your own `rolls` and follow \
`next_roll`. Make one fresh seed for each battle, or for each single question, and keep it for a \
retry. `include_odds` adds the exact chances.

Umpire is unofficial. The games' names belong to their owners, and you still need a rulebook.\
"""

_GAME_TAGS = {Game.FLAMES_OF_WAR: "Flames of War", Game.COMMAND_DECISION: "Command Decision"}
_TAGS = {
    "Flames of War": "Soviet special rules, shooting and morale, with six-sided dice.",
    "Command Decision": "Club rules and answers from a 1991 newsletter, with ten-sided dice.",
    "Batch": "Many questions in one round trip.",
    "Rules": "The catalogue of rules that traces cite.",
    "Service": "The state of the service itself.",
}
_HEADERS = {
    VERSION_HEADER: "The version of the service that answered.",
    REQUEST_ID_HEADER: "The id in the log: yours, if you sent a well-formed one in this header.",
    "ETag": "Send it back as `If-None-Match`, to get a 304 while nothing has changed.",
    "Retry-After": "How many seconds to wait.",
}
_REQUEST_HEADERS = {
    REQUEST_ID_HEADER: "An id for the log. It is kept if it is 1 to 128 letters, digits and "
    "`._:=+/-`, and replaced if not.",
    "If-None-Match": "The `ETag` of the copy that you hold.",
}
_REFUSALS = {
    400: ("NotJson", "The body is not JSON in UTF-8."),
    404: ("NotFound", "There is no rule with this id."),
    408: ("TooSlow", "The request did not arrive in time."),
    409: ("PastLimit", "It contradicts itself, or its work or answer would go past a limit."),
    412: ("Changed", "The request had an `If-Match` header, which does not name the `ETag`."),
    413: ("TooLarge", "The body is over 1 MiB."),
    415: ("WrongMediaType", "The body was not sent as plain `application/json`."),
    422: ("Invalid", "The body does not fit the schema. `errors` lists each fault."),
    429: ("RateLimited", "Too much is arriving at once. Wait, and send it again."),
}


class _Dumper(yaml.SafeDumper):
    """YAML for people: no anchors, prose as paragraphs, and short things on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        match node, data:
            case yaml.ScalarNode(), str() if "\n" in data or len(data) > 80:
                node.style = ">"
            case yaml.CollectionNode(), {"$ref": _} | [{"$ref": _}]:
                node.flow_style = True
            case yaml.CollectionNode(), list():
                node.flow_style = all(isinstance(item, str | int | float) for item in data)
        return node


class _Document(APISpec):
    """apispec's document, in the order that people read it."""

    def to_dict(self) -> Json:
        whole = super().to_dict()
        whole["info"] = {"title": self.title, "version": self.version} | whole["info"]
        whole["components"]["schemas"] = dict(sorted(whole["components"]["schemas"].items()))
        return {key: whole[key] for key in ("openapi", "info", "servers", "tags")} | whole


def as_yaml(spec: Json) -> bytes:
    """A document as YAML, in UTF-8."""
    return dict_to_yaml(spec, {"Dumper": _Dumper, "allow_unicode": True, "width": 100}).encode()


def document() -> APISpec:
    """Build the document."""
    spec = _Document(
        "Umpire",
        __version__,
        "3.0.3",
        plugins=[StructPlugin()],
        info={"description": _DESCRIPTION},
        servers=[{"url": "/", "description": "The server that this document came from."}],
        security=[],
    )
    for name, description in _TAGS.items():
        spec.tag({"name": name, "description": description})
    for name, description in _HEADERS.items():
        spec.components.header(name, {"description": description, "schema": {"type": "string"}})
    for name, description in _REQUEST_HEADERS.items():
        header = {"name": name, "description": description, "schema": {"type": "string"}}
        spec.components.parameter(name, "header", header)
    for status, (name, description) in _REFUSALS.items():
        headers = _headers("Retry-After") if status == 429 else _headers()
        spec.components.response(name, _problem(description, headers))
    for operation in ENDPOINTS.values():
        spec.path(operation.path, operations={"post": _post(operation)})
    plays = [each.battle_goes_to for each in ENDPOINTS.values() if each.battle_goes_to]
    spec.options["x-links"] = {play: _link_to(play) for play in plays}
    _add_resources(spec)
    return spec


def _schema(struct: Any) -> object:
    return cast("fields.Nested", field_for(struct)).schema


def _content(struct: Any, example: object) -> Json:
    return {"application/json": {"schema": _schema(struct), "example": example}}


def _headers(*more: str) -> Json:
    return {name: name for name in (VERSION_HEADER, REQUEST_ID_HEADER, *more)}


def _problem(description: str, headers: Json) -> Json:
    content = {problems.MEDIA_TYPE: {"schema": _schema(problems.Problem)}}
    return {"description": description, "headers": headers, "content": content}


def _refusals(*statuses: int) -> Json:
    return {str(status): _REFUSALS[status][0] for status in statuses}


def _post(operation: Operation) -> Json:
    real_answer = json.loads(answer(operation, encode(operation.example)))
    return {
        "operationId": operation.id,
        "tags": [_GAME_TAGS[operation.game] if operation.game else "Batch"],
        "summary": operation.summary,
        "description": operation.description,
        "parameters": [REQUEST_ID_HEADER],
        # Otherwise generators name the argument after its type: `fowWaveReplacementRequest`.
        "x-codegen-request-body-name": "body",
        "requestBody": {
            "required": True,
            "content": _content(operation.request_type, json.loads(encode(operation.example))),
        },
        "responses": {
            "200": {
                "description": "The answer, whether the rules allow the action or not.",
                "headers": _headers(),
                "content": _content(operation.answer_type, real_answer),
                **_links(operation),
            },
            **_refusals(400, 408, 409, 413, 415, 422, 429),
        },
    }


def _links(operation: Operation) -> Json:
    to = operation.battle_goes_to
    return {"links": {"play": {"$ref": f"#/x-links/{to}"}}} if to else {}


def _link_to(operation_id: str) -> Json:
    """OpenAPI Generator rejects a link whose body is an object, unless it is in an extension."""
    return {
        "operationId": operation_id,
        "description": "Send the battle with the players' actions or, for its options, with none.",
        "requestBody": {"battle": "$response.body#/result/battle", "actions": []},
    }


def _get(operation_id: str, tag: str, summary: str, description: str, example: object) -> Json:
    cached = tag == "Rules"
    found = {
        "description": f"{summary}.",
        "headers": _headers("ETag") if cached else _headers(),
        "content": _content(type(example), json.loads(encode(example))),
    }
    conditional = {"304": "Unchanged", **_refusals(412)} if cached else {}
    return {
        "operationId": operation_id,
        "tags": [tag],
        "summary": summary,
        "description": description,
        "parameters": [*_REQUEST_HEADERS] if cached else [REQUEST_ID_HEADER],
        "responses": {"200": found, **conditional, **_refusals(429)},
    }


def _add_resources(spec: APISpec) -> None:
    spec.components.response(
        "Unchanged",
        {"description": "It has not changed since that ETag.", "headers": _headers("ETag")},
    )
    rule = CATALOGUE.rules[0]
    every = _get(
        "list_rules",
        "Rules",
        "Every rule",
        "Lists the rules that traces cite, each with its basis and citation.",
        type(CATALOGUE)((rule,)),
    )
    every["responses"]["400"] = _problem("`game` is not one of the games.", _headers())
    game = {"$ref": f"#/components/schemas/{component_name(Game)}"}
    every["parameters"].insert(
        0, {"name": "game", "in": "query", "description": "Only this game's rules.", "schema": game}
    )
    one = _get("get_rule", "Rules", "One rule", "Looks up the `rule` of a trace step.", rule)
    one["responses"] |= _refusals(404)
    one["parameters"][:0] = [
        {
            "name": "id",
            "in": "path",
            "description": "The rule's id.",
            "schema": {"type": "string", "minLength": 1, "maxLength": 100},
            "example": rule.id,
        }
    ]
    health = _get("health", "Service", "A sign of life", "Answers while a worker runs.", HEALTH)
    for path, operation in {"/v1/rules": every, "/v1/rules/{id}": one, "/healthz": health}.items():
        spec.path(path, operations={"get": operation})
