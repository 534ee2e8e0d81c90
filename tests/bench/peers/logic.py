"""The two rules that the peers serve, as far as the benchmark's bodies exercise them."""

ROWS = {
    "green": ["disabled"],
    "trained": ["damaged", "disabled"],
    "experienced": ["damaged", "disabled"],
    "veteran": ["operational", "damaged", "disabled"],
    "elite": ["operational", "operational", "damaged", "disabled"],
}
STATUSES = ("operational", "damaged", "disabled", "destroyed")
SOURCES = ("small_arms", "high_explosive", "anti_tank")
BOUND = ("tank", "assault_gun", "transport", "armored_transporter")
TEAM_TYPES = (*BOUND, "tankodesantniki", "infantry", "gun")
PHASES = ["opportunity", "close", "general"]

DAMAGE = "/v1/command-decision/damage-outcome"
FIRE = "/v1/flames-of-war/fire-eligibility"


def step(rule, basis, text):
    return {"rule": rule, "basis": basis, "text": text}


def damage(crew, before, new, movement, rate):
    count, phases = before + new, PHASES
    status = ROWS[crew][min(count, len(ROWS[crew])) - 1]
    taken = f"{count} damaged result{'s' * (count > 1)}{f' ({new} just now)' if before else ''}"
    text = f"The {crew} crew has taken {taken}, which leaves the vehicle {status}."
    trace = [step("cd.damage.table", "source", text)]
    if status == "disabled":
        movement, rate, phases = 0.0, 0, []
        trace.append(step("cd.damage.movement", "ruling", "A disabled vehicle does not move."))
        trace.append(step("cd.damage.cannot_fire", "ruling", "A disabled vehicle does not fire."))
    elif status == "damaged":
        text = f"Damage halves its movement from {movement:g} to {movement / 2:g}."
        trace.append(step("cd.damage.movement", "ruling" if movement % 2 else "source", text))
        text = f"Damage cuts its rate of fire from {rate} to {rate - 1}."
        trace.append(step("cd.damage.rate_of_fire", "source", text))
        movement, rate = movement / 2, rate - 1
    result = {
        "status": status,
        "vehicle": {"crew_quality": crew, "damaged_results": count, "status": status},
        "movement": movement,
        "rate_of_fire": rate,
        "fire_phases": phases,
    }
    return {"result": result, "trace": trace}


def listed(items):
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def hen_and_chicks(teams):
    """`teams` are (id, type, inches moved)."""
    far = [(name, moved) for name, kind, moved in teams if moved > 6 and kind in BOUND]
    text = "No tank or transport team moved more than 6 in, so Hen and Chicks stops nobody."
    if far:
        moves = listed([f"{name} moved {moved:g} in" for name, moved in far])
        text = f"{moves}, more than 6 in, so no tank or transport team in the company may shoot."
    assumed = "The company is taken to be Soviet, as nothing says otherwise."
    trace = [step("fow.hen_and_chicks", "source", each) for each in (assumed, text)]
    if exempt := [name for name, kind, _ in teams if kind not in BOUND]:
        basis = "ruling" if any(kind == "tankodesantniki" for _, kind, _ in teams) else "source"
        text = f"Hen and Chicks does not apply to {listed(exempt)}."
        trace.append(step("fow.hen_and_chicks.exempt", basis, text))
    verdicts = [
        {"id": name, "may_shoot": False, "reasons": ["fow.hen_and_chicks"]}
        if far and kind in BOUND
        else {"id": name, "may_shoot": True, "reasons": []}
        for name, kind, _ in teams
    ]
    return {"result": {"teams": verdicts, "triggered_by": [n for n, _ in far]}, "trace": trace}
