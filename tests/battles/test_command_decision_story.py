"""Two Command Decision games over HTTP.

The first goes through every paragraph of the newsletter that a battle touches, and is played twice.
With the club's table of morale failures, the battle applies each effect. With none, it asks, and
the players give the same answers from their rulebook. In the second, Umpire throws the hits.
"""

import pytest

from tests.support.calls import example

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

    def __init__(self, server, with_table, sides=SIDES):
        self.server, self.with_table = server, with_table
        house_rules = {"house_rules": {"morale_failures": TABLE}} if with_table else {}
        self.result = self.post("start-battle", sides=sides, **house_rules)["result"]

    def post(self, operation, **request):
        return self.server.post(f"/v1/command-decision/{operation}", request)

    def attempt(self, kind, *rolls, **facts):
        """The reasons against an action: none, if it was played."""
        battle, dice = self.result["battle"], {"rolls": rolls}
        answer = self.post("play", battle=battle, actions=[{kind: facts}], dice=dice)
        assert answer["unused_rolls"] == 0
        self.result, self.trace = answer["result"], answer["trace"]
        return self.result["reasons"]

    def do(self, kind, *rolls, **facts):
        assert self.attempt(kind, *rolls, **facts) == []

    def fire(self, unit, phase, range_inches=8, mode="direct", target_visible=True, **facts):
        shot = {"mode": mode, "target_visible": target_visible, "range_inches": range_inches}
        return self.attempt("fire", unit=unit, phase=phase, **shot, **facts)

    def fire_at(self, unit, target, phase, range_inches, source, rolls, **facts):
        shot = {"phase": phase, "mode": "direct", "target_visible": True} | facts
        aim = {"target": target, "range_inches": range_inches, "source": source}
        self.do("fire", *rolls, unit=unit, **shot, **aim)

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


def test_a_turn_of_the_sample_battle_with_no_hit_typed_in_but_an_afvs_result(server):
    players = Players(server, with_table=True, sides=example("cd_start_battle")["sides"])
    tanks, rifles = "Tank Battalion", "Rifle Battalion"
    panzers, grenadiers = "Panzer Company", "Grenadier Company"

    # At 15 in the two Panzers throw two dice each, at 5 or less. Two T-34s are hit.
    players.fire_at(panzers, tanks, "opportunity", 15, "anti_tank", [5, 6, 2, 9])
    assert players.due == [("hit", tanks), ("hit", tanks)]
    players.hit(tanks, "T-34 #1", "destroyed", "anti_tank")
    players.hit(tanks, "T-34 #2", "damaged", "anti_tank")
    assert players.read(tanks, "status") == ["destroyed", "damaged", "operational"]

    # All three fire back in that phase. The veterans shrug off a first damaged result.
    players.fire_at(tanks, panzers, "opportunity", 15, "anti_tank", [8, 10, 4])
    players.hit(panzers, "Panzer IV #1", "damaged", "anti_tank")
    assert players.read(panzers, "status") == ["operational", "operational"]

    # At 6 in, six dice of the grenadiers need 4, and four of the flak and the gun need 5. Seven
    # hits go round the four rifle platoons, as the mortar is out of sight, and two destroy one.
    in_sight = [f"Rifle platoon #{n}" for n in (1, 2, 3, 4)]
    rolls = [1, 4, 5, 2, 3, 9, 5, 6, 5, 1]
    players.fire_at(grenadiers, rifles, "general", 6, "small_arms", rolls, target_stands=in_sight)
    assert "cd.fire.light_aa" in [step["rule"] for step in players.trace]
    assert players.read(rifles, "hits_taken") == [2, 2, 2, 1, None]
    assert players.read(rifles, "status") == ["destroyed"] * 3 + ["operational"] * 2
    assert players.read(grenadiers, "ammunition") == [None] * 4 + [3]

    # The lost platoons fire back with the rest. Cover takes 1 from their 4 and the mortar's 3.
    rolls = [3, 4, 4, 4, 3, 2]
    players.fire_at(rifles, grenadiers, "general", 6, "small_arms", rolls, hit_modifier=-1)
    assert players.read(grenadiers, "hits_taken") == [1, 1, None, None, None]

    # Morale: 8 - 2 - 1 for the tanks, 7 - 6 - 1 for the rifles, 9 - 1 and 8 - 2 for the Germans.
    players.end("fire")
    for unit, roll in {tanks: 5, rifles: 1, panzers: 8, grenadiers: 6}.items():
        players.do("morale_check", roll, unit=unit)
    assert players.read(rifles, "pinned_through_turn") == [None, None, None, 2, 2]
    players.end("morale", "close_combat")

    # Hits last into the next turn, and two lost platoons make one.
    players.do("regroup", unit=rifles, stands=in_sight[:2])
    assert players.read(rifles, "hits_taken") == [None, 2, 2, 1, None]
    assert players.read(rifles, "status")[:2] == ["operational", "destroyed"]
    players.do("end_battle", winner="Germans")
    assert (players.result["battle"]["winner"], players.result["options"]) == ("Germans", [])
