"""Stories from the battle sheet, played over HTTP by a client that only reports facts."""

CLEAR = [{"distance": 20, "form_up_point": "hidden"}]
STEPS = ["starting", "movement", "shooting", "assault"]


def unit(name, kind="other", /, **group):
    teams = [{"name": "Team", "count": 5, "type": "infantry"} | group]
    return {
        "id": name,
        "type": kind,
        "skill": "conscript",
        "motivation": "confident",
        "teams": teams,
    }


class Table:
    """Holds the battle that it is handed."""

    def __init__(self, server, soviets, germans):
        self.server = server
        sides = [
            {"id": "Soviets", "soviet": True, "motivation": "fearless", "units": soviets},
            {"id": "Germans", "soviet": False, "motivation": "confident", "units": germans},
        ]
        body = {"sides": sides, "distance_unit": "inches"}
        self.now = server.post("/v1/flames-of-war/start-battle", body)["result"]

    def ask(self, kind, *rolls, **facts):
        body = {"battle": self.now["battle"], "actions": [{kind: facts}], "dice": {"rolls": rolls}}
        return self.server.post("/v1/flames-of-war/play", body)

    def do(self, kind, *rolls, **facts):
        answer = self.ask(kind, *rolls, **facts)
        self.now, self.said = answer["result"], " ".join(step["text"] for step in answer["trace"])
        assert (self.now["reasons"], answer["unused_rolls"]) == ([], 0)
        return {event["type"]: event.get("teams") for event in self.now["events"]}

    def end(self, *steps):
        for step in steps:
            self.do("end_step", step=step)

    @property
    def due(self):
        return [option["action"] for option in self.now["options"] if option["due"]]


def test_the_battalion_of_the_battle_sheet(server):
    battalion = [unit(name, "strelkovaya") for name in "ABC"] + [unit("MG", "machine_gun")]
    table = Table(server, battalion, [unit("Grenadiers")])
    everyone = [f"Team #{n}" for n in range(1, 6)]

    def lose_and_replace(name):
        table.end("starting", "movement")
        table.do("record", unit=name, destroyed=everyone)
        assert table.due == ["wave_roll"]
        assert table.do("wave_roll", 4, unit=name, enemy_teams=CLEAR) == {"wave_coming": everyone}
        table.end("shooting", "assault")

    table.end(*STEPS)
    for lost, name in enumerate("ABC", 1):
        lose_and_replace(name)
        assert f"{lost} destroyed is not more than 3 on the table" in table.said
        table.end("starting")
        table.do("deploy_wave", unit=name, distance=5)
        table.end(*STEPS[1:])

    table.end(*STEPS)
    assert "3 destroyed is not more than 4 on the table" in table.said
    assert table.due == []

    table.end(*STEPS)
    lose_and_replace("A")
    assert "4 destroyed is more than 3 on the table" in table.said
    assert table.due == ["company_morale"]
    assert "winner" not in table.ask("company_morale", 3, side="Soviets")["result"]["battle"]
    table.do("company_morale", 2, side="Soviets")
    assert (table.now["battle"]["winner"], table.now["options"]) == ("Germans", [])


def test_t26s_are_shot_at_break_and_come_back_as_a_wave_that_cannot_shoot(server):
    gun = {"name": "Gun", "range": 24, "rate_of_fire": 2, "anti_tank": 7, "firepower": 4}
    t26s = {"name": "T-26", "type": "tank", "armor": {"front": 1, "side": 1}, "weapons": [gun]}
    guns = unit("PaKs", count=2, type="gun", weapons=[gun])
    table = Table(server, [unit("Tanks", "light_tankovaya_t26", **t26s), unit("Rifles")], [guns])

    table.end(*STEPS, "starting", "movement")
    to_hit, saves, firepower = (2, 6, 3, 5), (1, 2, 5, 3), (4, 6, 5, 1)
    losses = table.do("shoot", *to_hit, *saves, *firepower, unit="PaKs", target="Tanks", range=12)
    assert losses["destroyed"] == ["T-26 #1", "T-26 #2", "T-26 #3"]
    assert losses["bailed_out"] == ["T-26 #4"]

    table.end("shooting")
    assert table.due == ["platoon_morale"]
    assert table.do("platoon_morale", 3, unit="Tanks")["destroyed"] == ["T-26 #4", "T-26 #5"]
    assert len(table.do("wave_roll", 5, unit="Tanks", enemy_teams=CLEAR)["wave_coming"]) == 5

    table.end("shooting_morale", "assault", "starting")
    table.do("deploy_wave", unit="Tanks", distance=5)
    table.end("movement")
    volley = {"unit": "Tanks", "target": "PaKs", "range": 12}
    assert table.ask("shoot", **volley)["result"]["reasons"] == ["fow.wave.no_action"]
    table.end("shooting", "assault", *STEPS, "starting", "movement")
    assert table.ask("shoot", **volley)["next_roll"]["count"] == 10


def test_a_strelkovaya_company_is_shelled_charges_twice_is_wiped_out_and_comes_back(server):
    machine_gun = {"name": "MG", "range": 16, "rate_of_fire": 2, "anti_tank": 2, "firepower": 6}
    shells = {"range": 72, "anti_tank": 4, "firepower": 4}
    grenadiers = unit("Grenadiers", weapons=[machine_gun]) | {"skill": "veteran"}
    battery = unit("Battery", count=4, type="gun", bombardment=shells) | {"skill": "veteran"}
    soviets = [unit("Rifles", "strelkovaya", count=6), unit("Reserve")]
    table = Table(server, soviets, [grenadiers, battery])
    teams = [f"Team #{n}" for n in range(1, 7)]

    # Conscripts are ranged in on at 2+. At the second attempt, veterans hit on 4+.
    table.end(*STEPS, "starting", "movement")
    under = [{"unit": "Rifles", "team": team} for team in teams[:3]]
    ranging, to_hit, saves = (1, 2), (4, 3, 6), (2, 3)
    rolls = (*ranging, *to_hit, *saves)
    shelled = table.do("bombard", *rolls, unit="Battery", range=40, under_template=under)
    assert (shelled["destroyed"], "pinned" in shelled) == (teams[:1], True)

    table.end("shooting", "assault")
    assert table.due == ["rally"]
    assert "rallied" in table.do("rally", 4, unit="Rifles")

    table.end("starting", "movement", "shooting")
    charge, fire = {"unit": "Rifles", "target": "Grenadiers"}, {"unit": "Grenadiers", "range": 2}
    assert table.do("assault", **charge) == {"assault_began": teams[1:]}
    to_hit, saves = (2, 3, 4, 5, 6, 1, 1, 1, 1, 1), (1, 3, 4, 5, 6)
    thrown_back = table.do("defensive_fire", *to_hit, *saves, **fire)
    assert list(thrown_back) == ["shot", "hit", "destroyed", "pinned", "fell_back"]
    assert (thrown_back["destroyed"], table.due) == (teams[1:2], [])

    table.end("assault", *STEPS)
    table.do("rally", 6, unit="Rifles")
    table.end("starting", "movement", "shooting")
    assert table.do("assault", **charge) == {"assault_began": teams[2:]}
    to_hit, saves = (2, 3, 4, 5, 1, 1, 1, 1, 1, 1), (2, 3, 4, 5)
    assert table.do("defensive_fire", *to_hit, *saves, **fire)["destroyed"] == teams[2:3]

    # Three conscripts strike on 5+, and then the four veterans who are left on 3+.
    assert table.do("fight", 4, 5, 1, unit="Rifles")["destroyed"] == ["Team #1"]
    assert "counterattacked" in table.do("counterattack", 4, unit="Grenadiers")
    wiped_out = table.do("fight", 3, 2, 4, 5, unit="Grenadiers")
    assert list(wiped_out) == ["fought", "hit", "destroyed", "unit_destroyed", "assault_won"]
    assert wiped_out["destroyed"] == teams[3:]

    assert table.due == ["wave_roll"]
    assert table.do("wave_roll", 4, unit="Rifles", enemy_teams=CLEAR) == {"wave_coming": teams}
    table.end("assault")
    table.do("rally", 4, unit="Grenadiers")
    table.end(*STEPS, "starting")
    table.do("deploy_wave", unit="Rifles", distance=5)
    table.end("movement", "shooting")
    assert table.ask("assault", **charge)["result"]["reasons"] == ["fow.wave.no_action"]
    table.end("assault", *STEPS, "starting", "movement", "shooting")
    assert table.do("assault", **charge) == {"assault_began": teams}


def test_passengers_are_carried_to_the_fight(server):
    smg = {"name": "SMG", "range": 4, "rate_of_fire": 3, "anti_tank": 1, "firepower": 6}
    gun = {"name": "Gun", "range": 24, "rate_of_fire": 1, "anti_tank": 9, "firepower": 1}
    armor = {"front": 1, "side": 1, "top": 0}

    def carrying(name, vehicles, passengers, **more):
        count = passengers["count"]
        seats = [{"team": f"Team #{n}", "vehicle": f"Vehicle #{n}"} for n in range(1, count + 1)]
        carriers = unit(name, **vehicles | {"name": "Vehicle"})
        return (
            carriers
            | {"teams": [*carriers["teams"], {"name": "Team"} | passengers], "mounted": seats}
            | more
        )

    t26s = carrying(
        "T-26s",
        {"type": "tank", "count": 3, "armor": armor, "weapons": [gun]},
        {"type": "tankodesantniki", "count": 1, "weapons": [smg]},
    )
    towed = carrying(
        "Gun", {"type": "transport", "count": 1}, {"type": "gun", "count": 1, "weapons": [gun]}
    )
    halftracks = {"type": "armored_transporter", "count": 3, "armor": armor}
    grenadiers = carrying(
        "Grenadiers", halftracks, {"type": "infantry", "count": 3}, in_reserve=True
    )
    table = Table(server, [t26s, towed, unit("Rifles")], [grenadiers, unit("Pickets")])

    def offered(kind):
        return {o["unit"]: o["teams"] for o in table.now["options"] if o["action"] == kind}

    # The tanks race 7 in, and the gun is towed.
    table.end("starting")
    table.do("move", unit="T-26s", distance=7)
    assert table.do("move", unit="Gun", distance=6) == {"moved": ["Vehicle #1"]}
    assert offered("dismount") == {}
    table.end("movement")
    assert offered("shoot") == {"T-26s": ["Team #1"]}
    assert table.do("shoot", 1, unit="T-26s", target="Pickets", range=4)["shot"] == ["Team #1"]
    table.end("shooting", "assault", "starting")

    table.do("arrive", unit="Grenadiers")
    table.do("move", unit="Grenadiers", distance=12)
    table.end("movement", "shooting", "assault", "starting")

    # The gun unhitches, and destroys a halftrack. Its passenger fails his save of 5+.
    assert table.do("dismount", unit="Gun") == {"dismounted": ["Team #1"]}
    assert table.do("send_to_rear", unit="Gun") == {"sent_to_rear": ["Vehicle #1"]}
    table.end("movement")
    table.do("shoot", 2, 4, unit="Gun", target="Grenadiers", range=12)
    lost = [each["teams"] for each in table.now["events"] if each["type"] == "destroyed"]
    assert lost == [["Vehicle #1"], ["Team #1"]]
    table.end("shooting", "assault", "starting")

    assert table.do("dismount", unit="Grenadiers") == {"dismounted": ["Team #2", "Team #3"]}
    table.end("movement", "shooting")
    charge = table.do("assault", unit="Grenadiers", target="Rifles")
    assert charge == {"assault_began": ["Team #2", "Team #3"]}
    assert table.do("fight", 5, 4, unit="Grenadiers")["destroyed"] == ["Team #1"]
