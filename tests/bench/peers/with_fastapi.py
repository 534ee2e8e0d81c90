from typing import Annotated, Literal

from fastapi import FastAPI
from pydantic import BaseModel, Field

from tests.bench.peers import logic

Distance = Annotated[float, Field(ge=0, le=10_000)]


class Closed(BaseModel, extra="forbid", strict=True):
    pass


class Vehicle(Closed):
    crew_quality: Literal[*logic.ROWS]
    damaged_results: int = Field(0, ge=0, le=1000)
    status: Literal[*logic.STATUSES] | None = None


class Hit(Closed):
    source: Literal[*logic.SOURCES]
    result: Literal[*logic.STATUSES[1:]]


class DamageRequest(Closed):
    vehicle: Vehicle
    hits: list[Hit] = Field(max_length=500)
    printed_movement: Distance
    printed_rate_of_fire: int = Field(ge=0, le=100)
    house_rules: None = None


class Team(Closed):
    id: str = Field(max_length=200)
    type: Literal[*logic.TEAM_TYPES]
    moved: Distance


class FireRequest(Closed):
    turn: int = Field(ge=1, le=1000)
    distance_unit: Literal["inches", "cm"]
    teams: list[Team] = Field(max_length=500)


class BatchRequest(Closed):
    cd_damage_outcome: list[DamageRequest] = Field(max_length=1000)


class Step(BaseModel):
    rule: str
    basis: str
    text: str


class DamageResult(BaseModel):
    status: str
    vehicle: Vehicle
    movement: float
    rate_of_fire: int
    fire_phases: list[str]


class DamageAnswer(BaseModel):
    result: DamageResult
    trace: list[Step]


class Verdict(BaseModel):
    id: str
    may_shoot: bool
    reasons: list[str]


class FireResult(BaseModel):
    teams: list[Verdict]
    triggered_by: list[str]


class FireAnswer(BaseModel):
    result: FireResult
    trace: list[Step]


class BatchAnswer(BaseModel):
    cd_damage_outcome: list[DamageAnswer]


app = FastAPI()


def resolve(body):
    crew, before = body.vehicle.crew_quality, body.vehicle.damaged_results
    return logic.damage(
        crew, before, len(body.hits), body.printed_movement, body.printed_rate_of_fire
    )


@app.post(logic.DAMAGE, response_model=DamageAnswer)
async def damage(body: DamageRequest):
    return resolve(body)


@app.post(logic.FIRE, response_model=FireAnswer)
async def fire(body: FireRequest):
    return logic.hen_and_chicks([(team.id, team.type, team.moved) for team in body.teams])


@app.post("/v1/batch", response_model=BatchAnswer)
async def batch(body: BatchRequest):
    return {"cd_damage_outcome": [resolve(each) for each in body.cd_damage_outcome]}
