"""Games played over HTTP, by a client that only reports facts and passes state back."""

CLEAR = {"distance_unit": "inches", "enemy_teams": [{"distance": 20, "form_up_point": "hidden"}]}
PLACED = {"distance_unit": "inches", "team_distances": [2, 5]}


class Table:
    """Holds what it is handed, and looks inside none of it."""

    def __init__(self, server, **types):
        self.server = server
        self.companies = {
            name: {
                "id": name,
                "type": kind,
                "status": "on_table",
                "teams": {"fighting": 5, "destroyed": 0},
            }
            for name, kind in types.items()
        }

    def ask(self, question, **facts):
        return self.server.post(f"/v1/flames-of-war/{question}", facts)

    def about(self, name, question, **facts):
        result = self.ask(question, company=self.companies[name], **facts)["result"]
        self.companies[name] = result.get("company", self.companies[name])
        return result

    def battalion_morale(self, *rolls):
        companies, dice = list(self.companies.values()), {"rolls": rolls}
        return self.ask(
            "morale-check", companies=companies, step="starting", motivation="fearless", dice=dice
        )


def test_the_battalion_of_the_battle_sheet(server):
    table = Table(server, a="strelkovaya", b="strelkovaya", c="strelkovaya", mg="machine_gun")

    def lose_and_replace(name, turn):
        now = {"turn": turn, "step": "enemy_turn_after"}
        losses = [{"change": "destroyed", "teams": 5}]
        assert table.about(name, "company-update", changes=losses, **now)["wave_roll_due"]
        wave = table.about(name, "wave-replacement", dice={"rolls": [4]}, **now, **CLEAR)
        assert wave["outcome"] == "replaced"

    def tally(answer):
        result = answer["result"]
        return result["outcome"], result["companies_destroyed"], result["companies_on_table"]

    for turn, name in enumerate("abc", 1):
        lose_and_replace(name, turn)
        assert tally(table.battalion_morale()) == ("not_required", turn, 3)
        deployed = table.about(name, "wave-deployment", turn=turn + 1, step="movement", **PLACED)
        assert deployed["allowed"]
    assert tally(table.battalion_morale()) == ("not_required", 3, 4)

    lose_and_replace("a", 5)
    assert table.battalion_morale()["next_roll"]["count"] == 1
    assert tally(table.battalion_morale(3)) == ("passed", 4, 3)
    assert table.battalion_morale(2)["result"]["battle_lost"]


def test_t26s_are_shot_at_break_and_come_back_as_a_wave_that_cannot_shoot(server):
    table = Table(server, tanks="light_tankovaya_t26")
    target = {"skill": "conscript", "motivation": "confident", "armor": 1}
    shooting = table.ask(
        "damage-outcome",
        distance_unit="inches",
        range=12,
        shots=4,
        anti_tank=7,
        firepower=4,
        target=target | {"teams": table.companies["tanks"]["teams"]},
        dice={"rolls": [2, 6, 3, 5, 1, 2, 5, 3, 4, 6, 5, 1]},
    )["result"]
    assert (shooting["newly_destroyed"], shooting["newly_bailed_out"]) == (3, 1)

    now = {"turn": 2, "step": "enemy_turn_after"}
    update = table.about("tanks", "company-update", changes=shooting["changes"], **now)
    assert update["below_half"]
    assert update["company"]["teams"] == shooting["teams"]

    facts = {"took_losses_this_step": True, "motivation": "confident", "dice": {"rolls": [3]}}
    assert table.about("tanks", "platoon-morale-check", **facts)["outcome"] == "failed"

    wave = table.about("tanks", "wave-replacement", dice={"rolls": [5]}, **now, **CLEAR)
    assert (wave["outcome"], wave["may_act_from_turn"]) == ("replaced", 4)
    assert wave["company"]["teams"] == {"fighting": 5, "destroyed": 0, "bailed_out": 0}
    assert table.about("tanks", "wave-deployment", turn=3, step="movement", **PLACED)["allowed"]

    still = {"distance_unit": "inches", "teams": [{"id": "T-26 #1", "type": "tank", "moved": 0}]}
    [verdict] = table.about("tanks", "fire-eligibility", turn=3, **still)["teams"]
    assert (verdict["may_shoot"], verdict["reasons"]) == (False, ["fow.wave.no_action"])
    [verdict] = table.about("tanks", "fire-eligibility", turn=4, **still)["teams"]
    assert verdict["may_shoot"]
