"""The document is current, valid, and of the shape that generators and testers need."""

import subprocess

import jsonschema_rs
import pytest
import requests
import yaml
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from tests.support.server import ROOT, UMPIRE
from tests.support.spec import EXACT, SPEC, answer_schema, request_schema, resolved, validator
from umpire.contract.endpoints import ENDPOINTS

COMMITTED = ROOT / "openapi" / "openapi.yaml"
SCHEMAS = SPEC["components"]["schemas"]
BOUNDS = {
    "integer": {"minimum", "maximum"},
    "number": {"minimum", "maximum"},
    "string": {"maxLength"},
    "array": {"maxItems"},
    "boolean": set(),
    "object": {"additionalProperties"},
}


def test_the_committed_document_is_current():
    current = subprocess.check_output([*UMPIRE, "openapi"]) == COMMITTED.read_bytes()
    assert current, "Run `make generate`."


def test_the_served_document_is_the_committed_one(server):
    served = requests.get(f"{server.url}/openapi.json").json()
    assert served == yaml.safe_load(COMMITTED.read_bytes())


def test_the_document_is_valid():
    assert SPEC["openapi"] == "3.0.3"
    assert list(OpenAPIV30SpecValidator(SPEC).iter_errors()) == []


def test_the_exact_document_is_valid_served_and_printed(client):
    assert list(OpenAPIV31SpecValidator(EXACT).iter_errors()) == []
    assert "'nullable'" not in str(EXACT)
    assert client.get("/openapi-3.1.json").json == EXACT
    assert yaml.safe_load(subprocess.check_output([*UMPIRE, "openapi", "--exact"])) == EXACT


def test_a_strict_validator_admits_null_for_just_the_optional_fields_of_requests():
    validator = jsonschema_rs.Draft202012Validator
    for name, schema in EXACT["components"]["schemas"].items():
        fields = schema.get("properties", {})
        optional = fields.keys() - schema.get("required", ())
        strict = validator(schema | {"required": [], "components": EXACT["components"]})
        admitted = {field for field in fields if strict.is_valid({field: None})}
        assert admitted == (optional if "additionalProperties" in schema else set()), name


@pytest.mark.parametrize("path", ["/v1/rules", "/v1/rules/{id}"])
def test_a_failed_condition_is_in_the_contract(client, path):
    response = client.get(path.format(id="cd.barrage"), headers={"If-Match": '"old"'})
    assert response.status_code == 412
    assert "412" in SPEC["paths"][path]["get"]["responses"]


@pytest.mark.parametrize("keyword", ["oneOf", "anyOf"])
def test_nothing_that_breaks_mobile_generators(keyword):
    assert f"'{keyword}'" not in str(SPEC)


def test_every_field_has_a_description_and_bounds():
    for name, schema in SCHEMAS.items():
        assert schema["description"], name
        for field_name, field in schema.get("properties", {}).items():
            assert field["description"], (name, field_name)
            if name in ("BatchRequest", "BatchAnswer"):  # Bounded as a whole, not list by list.
                continue
            for part in (field, field.get("items", field)):
                if "type" in part and "allOf" not in part:
                    assert BOUNDS[part["type"]] <= part.keys(), (name, field_name)
                    assert part["type"] != "number" or part["format"] == "double"


def test_the_optional_fields_of_requests_are_nullable_and_no_others():
    for name, schema in SCHEMAS.items():
        for field_name, field in schema.get("properties", {}).items():
            optional = "additionalProperties" in schema and field_name not in schema.get(
                "required", ()
            )
            assert field.get("nullable", False) == optional, (name, field_name)
            assert not optional or field["type"] == resolved(field)["type"]


def objects_in(schema):
    schema = resolved(schema)
    if "items" in schema:
        yield from objects_in(schema["items"])
    if "properties" in schema:
        yield schema
        for field in schema["properties"].values():
            yield from objects_in(field)


@pytest.mark.parametrize("operation", ENDPOINTS)
def test_requests_are_closed_and_answers_open_except_for_state(operation):
    kept = ("Company", "Strength", "Vehicle", "Fired", "TeamChange", "FowBattle", "CdBattle")
    kept += ("Point",)  # A placement's path is sent back in the layout.
    state = [each for name in kept for each in objects_in(SCHEMAS[name])]
    for schema in objects_in(request_schema(operation)):
        assert schema["additionalProperties"] is False
    for schema in objects_in(answer_schema(operation)):
        assert ("additionalProperties" in schema) == (schema in state)


@pytest.mark.parametrize("operation", ENDPOINTS)
def test_every_operation_has_an_example_and_its_real_answer(client, operation):
    path = ENDPOINTS[operation].path
    post = SPEC["paths"][path]["post"]
    request = post["requestBody"]["content"]["application/json"]["example"]
    answer = post["responses"]["200"]["content"]["application/json"]["example"]
    validator(request_schema(operation)).validate(request)
    assert client.post(path, json=request).json == answer
