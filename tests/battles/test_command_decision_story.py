"""One Command Decision game over HTTP, through every paragraph of the newsletter that it touches.

It is played twice. With the club's table of morale failures, the battle applies each effect. With
none, it asks, and the players give the same answers from their rulebook.
"""

import pytest

TABLE = ["pinned", "forced_back", "shaken"]


def group(name, count, weapon, rate_of_fire, **ratings):
    armament = {"type": weapon, "rate_of_fire": rate_of_fire}
    if "ammunition" in ratings:
        armament["ammunition"] = ratings.pop("ammunition")
    return {"name": name, "count": count, "weapon": armament} | ratings


PANZER = group("Panzer", 1, "other", 2, crew_quality="veteran", movement=20)
SIDES = [
    {
        "id": "Soviets",
        "units": [
            {"id": "Rifles", "morale": 7, "stands": [group("Rifle", 3, "other", 1)]},
            {"id": "Mortars", "morale": 7, "stands": [group("82mm", 1, "mortar", 2, ammunition=3)]},
        ],
    },
    {
        "id": "Germans",
        "units": [
            {"id": "Panzers", "morale": 9, "stands": [PANZER]},
            {"id": "Grenadiers", "morale": 8, "stands": [group("Grenadier", 2, "other", 2)]},
            {"id": "Flak", "morale": 8, "stands": [group("2cm", 1, "light_aa", 3)]},
        ],
    },
]


class Players:
    """They keep the battle and report facts. The house rules are sent once, at the start."""

    def __init__(self, server, with_table):
        self.server, self.with_table = server, with_table
        house_rules = {"house_rules": {"morale_failures": TABLE}} if with_table else {}
        self.result = self.post("start-battle", sides=SIDES, **house_rules)["result"]

    def post(self, operation, **request):
        return self.server.post(f"/v1/command-decision/{operation}", request)

    def attempt(self, kind, *rolls, **facts):
        """The reasons against an action: none, if it was played."""
        battle, dice = self.result["battle"], {"rolls": rolls}
        answer = self.post("play", battle=battle, actions=[{kind: facts}], dice=dice)
        self.result, self.trace = answer["result"], answer["trace"]
        return self.result["reasons"]

    def do(self, kind, *rolls, **facts):
        assert self.attempt(kind, *rolls, **facts) == []

    def fire(self, unit, phase, range_inches=8, mode="direct", target_visible=True, **facts):
        shot = {"mode": mode, "target_visible": target_visible, "range_inches": range_inches}
        return self.attempt("fire", unit=unit, phase=phase, **shot, **facts)

    def hit(self, unit, stand, result="hit", source="small_arms"):
        self.do("hit", unit=unit, stand=stand, source=source, result=result)

    def end(self, *steps):
        for step in steps:
            self.do("end_step", step=step)

    def look_up(self, effect, **whose):
        """Read the effect of a failure from the rulebook, which a table makes needless."""
        assert (("morale_effect", whose["unit"]) in self.due) is not self.with_table
        if not self.with_table:
            self.do("morale_effect", effect=effect, **whose)

    @property
    def due(self):
        return [(each["action"], each["unit"]) for each in self.result["options"] if each["due"]]

    def offered(self, kind):
        return [each["unit"] for each in self.result["options"] if each["action"] == kind]

    def read(self, unit, field):
        units = [each for side in self.result["battle"]["sides"] for each in side["units"]]
        [stands] = [each["stands"] for each in units if each["id"] == unit]
        return [stand.get(field) for stand in stands]

    def panzer(self):
        return [self.read("Panzers", field)[0] for field in ("status", "movement", "rate_of_fire")]


def first_turn(players):
    # Questions 1 and 2: a mortar that sees its target fires in any phase, and pays for each.
    assert players.fire("Mortars", "opportunity") == []
    assert players.fire("Mortars", "close", range_inches=11) == ["cd.fire.mortar_close"]
    assert players.fire("Mortars", "close", mode="indirect") == ["cd.fire.indirect"]
    assert players.fire("Mortars", "close", range_inches=10) == []
    assert players.read("Mortars", "ammunition") == [1]

    # The table: a veteran crew shrugs off its first damaged result.
    players.hit("Panzers", "Panzer #1", "damaged", "high_explosive")
    assert players.panzer() == ["operational", 20, 2]

    # Question 7: light AA keeps its rate against soft targets.
    assert players.fire("Flak", "general", target_type="soft") == []
    assert "cd.fire.light_aa" in [step["rule"] for step in players.trace]
    players.hit("Rifles", "Rifle #1")
    players.hit("Rifles", "Rifle #1", "destroyed")
    players.hit("Rifles", "Rifle #2")
    players.do("pin", unit="Grenadiers", cause="voluntary")

    # Question 6: -2 for the stand lost, not -3, and -1 for the one hit. 5 fails 4 by 1.
    players.end("fire")
    assert players.due == [("morale_check", "Rifles"), ("morale_check", "Panzers")]
    players.do("morale_check", 8, unit="Panzers")
    players.do("morale_check", 5, unit="Rifles")
    players.look_up("pinned", unit="Rifles")
    assert players.read("Grenadiers", "pinned_through_turn") == [1, 1]

    # Voluntary Pin: it ends with this turn, and the morale pin lasts through the next.
    players.end("morale", "close_combat")
    assert players.read("Grenadiers", "pinned_through_turn") == [None, None]
    assert players.read("Rifles", "pinned_through_turn") == [None, 2, 2]


def second_turn(players):
    assert players.fire("Mortars", "general", 30, "indirect", target_visible=False) == []
    assert players.read("Mortars", "ammunition") == [0]
    assert players.fire("Mortars", "close") == ["cd.fire.out_of_ammunition"]

    # Effects of Damage: half the movement, and one less shot.
    players.hit("Panzers", "Panzer #1", "damaged", "anti_tank")
    assert players.panzer() == ["damaged", 10, 1]
    players.hit("Grenadiers", "Grenadier #1", source="high_explosive")

    # Question 5: 9 fails 7 by 2, and the stand that is surrounded stays, pinned.
    players.end("fire")
    players.do("morale_check", 1, unit="Panzers")
    players.do("morale_check", 9, unit="Grenadiers")
    players.look_up("forced_back", unit="Grenadiers")
    assert players.due == [("forced_back", "Grenadiers")]
    players.do("forced_back", unit="Grenadiers", surrounded=["Grenadier #1"])
    assert players.read("Grenadiers", "pinned_through_turn") == [3, None]
    players.end("morale")

    # Close Combat Morale: every stand in contact checks first. 10 fails 7 by 3.
    in_contact = [("Rifles", "Rifle #2"), ("Rifles", "Rifle #3"), ("Grenadiers", "Grenadier #1")]
    players.do("contact", 7, 10, 7, stands=[{"unit": u, "stand": s} for u, s in in_contact])
    players.look_up("shaken", unit="Rifles", stand="Rifle #3")
    assert players.read("Rifles", "morale_state") == [None, None, "shaken"]
    players.hit("Grenadiers", "Grenadier #1", "destroyed")
    players.end("close_combat")
    assert players.read("Rifles", "pinned_through_turn") == [None, None, None]


def third_turn(players):
    players.do("rally", unit="Rifles")
    assert players.read("Rifles", "morale_state") == [None, None, None]

    # The table again: the third damaged result disables a veteran.
    players.hit("Panzers", "Panzer #1", "damaged", "anti_tank")
    assert players.panzer() == ["disabled", 0, 0]
    assert players.offered("fire") == ["Rifles", "Grenadiers", "Flak"]

    # The opening paragraph: a destroyed result acts at once, and leaves nobody to check.
    players.hit("Panzers", "Panzer #1", "destroyed", "anti_tank")
    players.end("fire")

    # Last turn's loss in close combat counts now. 7 fails 6 by 1.
    assert players.due == [("morale_check", "Grenadiers")]
    players.do("morale_check", 7, unit="Grenadiers")
    players.look_up("pinned", unit="Grenadiers")
    assert players.read("Grenadiers", "pinned_through_turn") == [None, 4]


@pytest.mark.parametrize("with_table", [True, False])
def test_three_turns_through_the_newsletter(server, with_table):
    players = Players(server, with_table)
    for turn, play in enumerate([first_turn, second_turn, third_turn], 1):
        assert (players.result["battle"]["turn"], players.result["battle"]["step"]) == (
            turn,
            "fire",
        )
        play(players)
    assert players.result["battle"]["dice_thrown"] == 8
