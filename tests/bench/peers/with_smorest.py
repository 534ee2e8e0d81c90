from flask import Flask
from flask_smorest import Api, Blueprint
from marshmallow import Schema
from marshmallow.fields import Boolean, Float, Integer, List, Nested, String
from marshmallow.validate import Length, OneOf, Range

from tests.bench.peers import logic


def choice(values):
    return String(required=True, validate=OneOf(values))


def many(schema):
    return List(Nested(schema), required=True, validate=Length(max=500))


class Vehicle(Schema):
    crew_quality = choice(logic.ROWS)
    damaged_results = Integer(strict=True, validate=Range(0, 1000), load_default=0)
    status = String(validate=OneOf(logic.STATUSES), load_default="operational")


class Hit(Schema):
    source = choice(logic.SOURCES)
    result = choice(logic.STATUSES[1:])


class DamageRequest(Schema):
    vehicle = Nested(Vehicle, required=True)
    hits = many(Hit)
    printed_movement = Float(validate=Range(0, 10_000))
    printed_rate_of_fire = Integer(strict=True, validate=Range(0, 100))


class Team(Schema):
    id = String(required=True, validate=Length(max=200))
    type = choice(logic.TEAM_TYPES)
    moved = Float(required=True, validate=Range(0, 10_000))


class FireRequest(Schema):
    turn = Integer(required=True, strict=True, validate=Range(1, 1000))
    distance_unit = choice(["inches", "cm"])
    teams = many(Team)


class Step(Schema):
    rule, basis, text = String(), String(), String()


class DamageResult(Schema):
    status, vehicle, movement = String(), Nested(Vehicle), Float()
    rate_of_fire, fire_phases = Integer(), List(String())


class DamageAnswer(Schema):
    result, trace = Nested(DamageResult), many(Step)


class Verdict(Schema):
    id, may_shoot, reasons = String(), Boolean(), List(String())


class FireResult(Schema):
    teams, triggered_by = many(Verdict), List(String())


class FireAnswer(Schema):
    result, trace = Nested(FireResult), many(Step)


rules = Blueprint("rules", __name__)


@rules.post(logic.DAMAGE)
@rules.arguments(DamageRequest)
@rules.response(200, DamageAnswer)
def damage(body):
    crew, before = body["vehicle"]["crew_quality"], body["vehicle"]["damaged_results"]
    printed = body["printed_movement"], body["printed_rate_of_fire"]
    return logic.damage(crew, before, len(body["hits"]), *printed)


@rules.post(logic.FIRE)
@rules.arguments(FireRequest)
@rules.response(200, FireAnswer)
def fire(body):
    return logic.hen_and_chicks([(t["id"], t["type"], t["moved"]) for t in body["teams"]])


app = Flask(__name__)
app.config.update(API_TITLE="Peer", API_VERSION="1", OPENAPI_VERSION="3.0.3")
Api(app).register_blueprint(rules)
