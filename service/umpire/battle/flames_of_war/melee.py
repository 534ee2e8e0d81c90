"""One round of an assault: who strikes at whom, as a volley with other scores."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.assault import fighting_chargers, opponent, spent_its_turn
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.parties import Task
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import UnitState
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.hindrances import Hindrance
from umpire.rules.flames_of_war.shooting.roll import VolleyOutcome, resolve_hits, share_out
from umpire.rules.flames_of_war.shooting.volley import NO_SAVE, Shots, TargetTeam, Volley
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.sources import TRANSLATED_BUNKERS
from umpire.rules.flames_of_war.teams import FIGHTING, ON_FOOT
from umpire.rules.prose import team_list
from umpire.rules.trace import Trace

FIGHT = rule(
    "fow.assault.fight",
    "A fight",
    "Each team that strikes takes a skill test, and hits if it passes.",
    TRANSLATED_BUNKERS,
    ruling="We take this for all assaults. Only chargers strike first. Later the attacker's other "
    "teams may join in, unless they doubled, dug in or shot too fast to charge, and then count "
    "as chargers. Transports and unarmored vehicles never strike. "
    "An armored team saves with its top armor against the "
    "striker's assault rating, at firepower 1+. If a tank strikes, armored teams are left out of "
    "the targets; if that leaves none, the tanks do not strike instead. Any hit pins a unit with a "
    "fighting unarmored team.",
)

_CANNOT_FIGHT = Hindrance(FIGHT, "As a transport or an unarmored vehicle", ruled=True, obvious=True)
_DID_NOT_CHARGE = Hindrance(FIGHT, "Not having charged", ruled=True, obvious=True)
_NOTHING_SOFT = Hindrance(FIGHT, "As a tank with only armor to strike at", ruled=True)


def _unsuited(group: Group) -> Hindrance | None:
    return None if group.is_tank or group.type in ON_FOOT else _CANNOT_FIGHT


_ATTACKING = Task("strike", FIGHT, unsuited=_unsuited, busy=spent_its_turn)
_DEFENDING = Task("strike", FIGHT, unsuited=_unsuited, after_doubling=True)


class Melee:
    """One unit's fight, worked out but not yet thrown."""

    def __init__(
        self,
        battle: Battle,
        unit: UnitState,
        teams: Sequence[str] | UnsetType = UNSET,
        target_teams: Sequence[str] | UnsetType = UNSET,
    ) -> None:
        assault, enemy, chargers = battle.ongoing, opponent(battle, unit), fighting_chargers(battle)
        self._unit, self._scale = unit, battle.distance_unit
        is_attacker = unit.id == assault.attacker
        usual = chargers if chargers and not is_attacker else enemy.ids_in(FIGHTING)
        self.named_target = Target.of(enemy, target_teams or usual)
        # Once the charge is over, other teams join in if they are named, or if no charger is left.
        only_chargers = is_attacker and (assault.stage is Stage.CHARGE or (chargers and not teams))
        task = _ATTACKING if is_attacker else _DEFENDING
        self.strikers = task.party(
            unit, teams or (assault.chargers if only_chargers else UNSET), all_needed=bool(teams)
        )
        if only_chargers:
            self.strikers = self.strikers.only(assault.chargers, _DID_NOT_CHARGE)
        if all(group.armor for _, group in self.named_target.teams):
            self.strikers = self.strikers.without(lambda _, g: _NOTHING_SOFT if g.is_tank else None)

    @cached_property
    def target(self) -> Target:
        """The teams that can be hit: those named, less any armor if a tank strikes."""
        enemy, teams = self.named_target
        if not any(alike.group.is_tank for alike in self.strikers.able):
            return self.named_target
        return Target(enemy, [(team, group) for team, group in teams if group.armor is UNSET])

    @cached_property
    def volley(self) -> Volley:
        """The fight as a volley, with one run of shots for each assault rating."""
        enemy, teams = self.target
        return Volley(
            shots=[
                Shots(f"assault rating {rating}", count, 0, rating, firepower=1)
                for rating, count in self._by_rating(self.strikers.ids).items()
            ],
            teams=[
                TargetTeam(team.id, team.condition, group.armor or NO_SAVE, enemy.motivation)
                for team, group in teams
            ],
            skill=enemy.skill,
            distance_unit=self._scale,
            score=skill_test(self._unit.skill).score,
            from_above=True,
        )

    def roll(self, dice: Dice, trace: Trace) -> VolleyOutcome:
        """Take each striker's skill test, and resolve the hits."""
        if self.target != self.named_target:
            spared = [team.id for team, group in self.named_target.teams if group.armor]
            text = f"A tank strikes, so no hit falls on the armor of {team_list(spared)}."
            trace.note(FIGHT, text, ruled=True)
        trace.tell(self.target.explain_top_armor())
        test = skill_test(self._unit.skill)._replace(rule=FIGHT, ruled=True)
        who = f"{self._unit.id} strikes at {self.target.unit.id}"
        hits = self._by_rating(test.passed_by(self.strikers.ids, who, dice, trace))
        places = share_out(list(hits.values()), len(self.target.teams), trace)
        return resolve_hits(self.volley, places, dice, trace)

    def _by_rating(self, teams: Collection[str]) -> Counter[int]:
        """How many of some strikers have each assault rating, in the order that those come."""
        ratings, counted = Counter[int](), set(teams)
        for alike in self.strikers.able:
            ratings[alike.group.assault_rating] += len(counted.intersection(alike.ids))
        return ratings
