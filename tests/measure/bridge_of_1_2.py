"""The bridge of release 1.2's manual, which must go on working unchanged."""

import requests

SERVER = "http://127.0.0.1:8000"
SPEC = requests.get(f"{SERVER}/openapi.json", timeout=10).json()


def sample(operation):
    body = SPEC["paths"][f"/v1/flames-of-war/{operation}"]["post"]["requestBody"]
    return body["content"]["application/json"]["example"]


def call(operation, **body):
    response = requests.post(f"{SERVER}/v1/flames-of-war/{operation}", json=body, timeout=10)
    response.raise_for_status()
    return response.json()["result"]


def worth(choice):
    means = {each["field"]: each["mean"] for each in choice.get("means", [])}
    return means.get("newly_destroyed", 0)


def play(forces, layout, seed):
    battle = call("start-battle", **forces)["battle"]
    while (found := call("measure", battle=battle, layout=layout, include_odds=True))["choices"]:
        actions = max(found["choices"], key=worth)["actions"]
        battle = call("play", battle=battle, actions=actions, dice={"seed": seed})["battle"]
    for refusal in found["refused"]:  # The battle is not over, and the layout has to change.
        print(refusal["text"])
    return battle
