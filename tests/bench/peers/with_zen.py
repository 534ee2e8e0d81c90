"""The damage table as a GoRules decision, compiled once, behind FastAPI."""

import json
from itertools import pairwise

import zen
from fastapi import FastAPI

from tests.bench.peers import logic
from tests.bench.peers.with_fastapi import DamageAnswer, DamageRequest


def expressions(name, pass_through, values):
    rows = [{"id": key, "key": key, "value": value} for key, value in values.items()]
    content = {"expressions": rows, "passThrough": pass_through}
    return {"id": name, "name": name, "type": "expressionNode", "content": content}


def step(rule, basis, text):
    return f'{{rule: "cd.damage.{rule}", basis: {basis}, text: {text}}}'


def by_status(operational, damaged, disabled):
    otherwise = f'status == "disabled" ? ({disabled}) : ({operational})'
    return f'status == "damaged" ? ({damaged}) : ({otherwise})'


CELLS = [
    {"_id": f"{crew}{n}", "crew": f'"{crew}"', "count": f">= {n}", "status": f'"{status}"'}
    for crew, row in logic.ROWS.items()
    for n, status in reversed(list(enumerate(row, 1)))
]
TABLE = {
    "hitPolicy": "first",
    "passThrough": True,
    "inputs": [
        {"id": "crew", "name": "Crew", "field": "vehicle.crew_quality"},
        {"id": "count", "name": "Results", "field": "taken"},
    ],
    "outputs": [{"id": "status", "name": "Status", "field": "status"}],
    "rules": CELLS,
}
ON_THE_TABLE = step(
    "table",
    '"source"',
    '"The " + vehicle.crew_quality + " crew has taken " + string(taken) + " damaged result"'
    ' + (taken > 1 ? "s" : "")'
    ' + (vehicle.damaged_results > 0 ? " (" + string(len(hits)) + " just now)" : "")'
    ' + ", which leaves the vehicle " + status + "."',
)
HALVED = step(
    "movement",
    'printed_movement % 2 == 0 ? "source" : "ruling"',
    "`Damage halves its movement from ${printed_movement} to ${floor(printed_movement / 2)}`"
    ' + (printed_movement % 2 == 0 ? "." : ".5.")',
)
SLOWED = step(
    "rate_of_fire",
    '"source"',
    "`Damage cuts its rate of fire from ${printed_rate_of_fire} to ${printed_rate_of_fire - 1}.`",
)
STOPPED = step("movement", '"ruling"', '"A disabled vehicle does not move."')
SILENCED = step("cannot_fire", '"ruling"', '"A disabled vehicle does not fire."')
ANSWER = {
    "result.status": "status",
    "result.vehicle": (
        "{crew_quality: vehicle.crew_quality, damaged_results: taken, status: status}"
    ),
    "result.movement": by_status("printed_movement", "printed_movement / 2", "0"),
    "result.rate_of_fire": by_status("printed_rate_of_fire", "printed_rate_of_fire - 1", "0"),
    "result.fire_phases": f'status == "disabled" ? [] : {json.dumps(logic.PHASES)}',
    "trace": by_status(
        f"[{ON_THE_TABLE}]",
        f"[{ON_THE_TABLE}, {HALVED}, {SLOWED}]",
        f"[{ON_THE_TABLE}, {STOPPED}, {SILENCED}]",
    ),
}
NODES = [
    {"id": "in", "name": "in", "type": "inputNode"},
    expressions("count", True, {"taken": "vehicle.damaged_results + len(hits)"}),
    {"id": "table", "name": "table", "type": "decisionTableNode", "content": TABLE},
    expressions("answer", False, ANSWER),
    {"id": "out", "name": "out", "type": "outputNode"},
]
EDGES = [{"id": a["id"], "sourceId": a["id"], "targetId": b["id"]} for a, b in pairwise(NODES)]

content = zen.ZenDecisionContent(json.dumps({"nodes": NODES, "edges": EDGES}))
decision = zen.ZenEngine().create_decision(content)
app = FastAPI()


@app.post(logic.DAMAGE, response_model=DamageAnswer)
async def damage(body: DamageRequest):
    return decision.evaluate(body.model_dump())["result"]
