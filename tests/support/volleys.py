"""Volleys as the rules take them: made to order, and at random."""

from msgspec.structs import replace

from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.shooting.volley import Armor, Shots, TargetTeam, Volley
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.teams import Condition

FIGHTING, BAILED_OUT, DESTROYED = Condition


def volley(shots, teams, motivation=Motivation.CONFIDENT, bulletproof_cover=False, **circumstances):
    """`teams` holds each one's protection or, for a crew that is out, that in a list."""
    named = [
        TargetTeam(
            f"#{n}",
            *((BAILED_OUT, *team) if isinstance(team, list) else (FIGHTING, team)),
            motivation,
            bulletproof_cover,
        )
        for n, team in enumerate(teams, 1)
    ]
    usual = {"skill": Skill.TRAINED, "distance_unit": DistanceUnit.INCHES}
    return Volley(shots=shots, teams=named, **usual | circumstances)


def with_own_targets(random, fired):
    """The same volley, where most runs may hit only some teams, and see the side of some."""
    everyone = range(len(fired.teams))

    def aimed(shots):
        places = tuple(sorted(random.sample(everyone, random.randint(1, len(everyone)))))
        flanked = frozenset(team.id for team in fired.teams if random.random() < 0.3)
        return replace(
            shots, may_hit=places if len(places) < len(everyone) else None, flanked=flanked
        )

    return replace(fired, shots=list(map(aimed, fired.shots)))


def random_volley(random, runs, shots, teams):
    """At most so many runs, shots in each, and teams. Runs often share a label."""
    fired = [
        Shots(
            random.choice(["rifle", "gun"]),
            random.randint(0, shots) or random.randint(0, shots),
            random.choice([8, 20]),
            anti_tank=random.randint(2, 10),
            firepower=random.randint(1, 6),
            to_hit_modifier=random.choice([0, 0, 0, 1, -1, -3, 4]),
            side_armor=random.random() < 0.3,
        )
        for _ in range(random.randint(1, runs))
    ]
    kinds = random.sample([3, 3, 5, Armor(1, 0), Armor(4, 2), [Armor(4, 2)]], random.randint(1, 4))
    return volley(
        fired,
        random.choices(kinds, k=random.randint(1, teams)),
        skill=random.choice(list(Skill)),
        motivation=random.choice(list(Motivation)),
        concealed=random.random() < 0.3,
        bulletproof_cover=random.random() < 0.5,
    )
