"""A Flames of War tabletop that knows no rule, and follows events alone."""

from tests.battles.helpers import units

FRESH = {
    "condition": "fighting",
    "bogged": False,
    "dug_in": False,
    "riding": False,
    "in_rear": False,
}


def view(battle):
    """The readable fields that a tabletop shows."""
    assault = battle.get("assault")
    return {
        "now": (battle["turn"], battle["side"], battle["step"]),
        "winner": battle.get("winner"),
        "drawn": battle.get("drawn", False),
        "assault": assault and (assault["attacker"], assault["defender"]),
        "commanders": {side["id"] for side in battle["sides"] if side["has_commander"]},
        "units": {
            name: {field: each[field] for field in ("status", "pinned", "waves_lost")}
            | {"teams": {t["id"]: {f: t.get(f, False) for f in FRESH} for t in each["teams"]}}
            for name, each in units(battle).items()
        },
    }


TEAM_AFTER = {
    "destroyed": FRESH | {"condition": "destroyed"},
    "bailed_out": {"condition": "bailed_out"},
    "remounted": {"condition": "fighting"},
    "bogged": {"bogged": True},
    "freed": {"bogged": False},
    "dug_in": {"dug_in": True},
    "left_foxholes": {"dug_in": False},
    "dismounted": {"riding": False},
    "sent_to_rear": {"in_rear": True, "bogged": False},
}
UNIT_AFTER = {
    "pinned": {"pinned": True},
    "rallied": {"pinned": False},
    "unit_destroyed": {"status": "destroyed", "pinned": False},
    "permanently_destroyed": {"status": "permanently_destroyed"},
    "deployed": {"status": "on_table"},
    "arrived": {"status": "on_table"},
}
CHANGING_NOTHING = {
    *("held", "rally_failed", "remount_failed", "reserve_ready", "no_reserves"),
    *("moved", "free_failed", "dig_in_failed", "stormed", "storm_failed"),
    *("shot", "ranged_in", "hit", "missed", "terrified", "commander_roll_failed"),
}
WITHIN_AN_ASSAULT = {"fought", "counterattacked", "counterattack_failed", "broke_off"}
EVENTS = {
    *(*TEAM_AFTER, *UNIT_AFTER, *CHANGING_NOTHING, *WITHIN_AN_ASSAULT),
    *("assault_began", "fell_back", "assault_won", "mounted", "commander_saved"),
    *("wave_coming", "step_began", "commander_lost", "battle_won", "battle_drawn"),
}


def change(shown, changes):
    assert shown | changes != shown
    shown |= changes


def apply(table, event):
    """Change a view by an event alone."""
    about = table["units"].get(event.get("unit"))
    assert event["type"] not in WITHIN_AN_ASSAULT or event["unit"] in table["assault"]
    match event["type"]:
        case kind if kind in TEAM_AFTER:
            for team in event["teams"]:
                change(about["teams"][team], TEAM_AFTER[kind])
        case kind if kind in UNIT_AFTER:
            change(about, UNIT_AFTER[kind])
        case _:
            apply_special(table, about, event)


def apply_special(table, about, event):
    match event["type"]:
        case "assault_began":
            assert not table["assault"]
            table["assault"] = (event["unit"], event["target"])
        case "fell_back" | "assault_won":
            assert {event["unit"], event["target"]} == set(table["assault"])
            table["assault"] = None
        case "wave_coming":
            about["teams"] = {team: dict(FRESH) for team in event["teams"]}
            about |= {"status": "awaiting_wave", "waves_lost": about["waves_lost"] + 1}
        case "step_began":
            change(table, {"now": (event["turn"], event["side"], event["step"])})
        case "mounted":
            vehicle = {"unit": event["vehicle_unit"], "team": event["vehicle"]}
            for team in event["teams"]:
                change(about["teams"][team], {"riding": vehicle})
        case "commander_saved":
            change(about["teams"][event["teams"][0]], {"condition": "fighting"})
            about["status"] = "on_table"
            table["commanders"].add(event["side"])
        case "commander_lost":
            table["commanders"].remove(event["side"])
        case "battle_won" | "battle_drawn":
            change(table, {"winner": event.get("side"), "drawn": event["type"] == "battle_drawn"})
