"""The target of an attack: which teams it has, and how hard they are to hit and to harm."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.parties import gathered
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import Roster, TeamRef, UnitState
from umpire.battle.options import NotTarget
from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.hindrances import absence, explain
from umpire.rules.flames_of_war.movement import DUG_IN
from umpire.rules.flames_of_war.shooting.roll import ALLOCATION
from umpire.rules.flames_of_war.shooting.volley import TargetTeam
from umpire.rules.flames_of_war.sources import HOW_TO_PLAY_COVER, THIRD_EDITION_CHANGES
from umpire.rules.prose import team_list

GONE_TO_GROUND = rule(
    "fow.shooting.gone_to_ground",
    "Going to ground",
    "Teams have gone to ground if they neither moved nor shot in their side's latest turn.",
    THIRD_EDITION_CHANGES,
    ruling="That must hold for every team that is shot at, in a unit that did not come on in that "
    "turn, and for any rider who shoots from one. Players may say otherwise.",
)
GUN_SHIELD = rule(
    "fow.shooting.gun_shield",
    "Gun shields",
    "A gun shield is bulletproof cover against shots that are not at its team's side.",
    HOW_TO_PLAY_COVER,
)
TOP_ARMOR = rule(
    "fow.armor.top",
    "Top armor that is not given",
    "A vehicle whose top armor is not given has the lower of 1 and its side armor.",
    because("Forces that were written without it can then still be assaulted and shelled."),
)

_ALL_RIDING = "All its teams ride in other units' vehicles."


class Target(NamedTuple):
    """Some teams of one unit, in the order that hits are dealt to them."""

    unit: UnitState
    teams: Roster

    @classmethod
    def of(cls, unit: UnitState, ids: Sequence[str]) -> "Target":
        """The teams with some ids that have been checked."""
        return cls(unit, list(map(unit.member, ids)))

    def check_on_table(self, cited: Rule = ALLOCATION, verb: str = "be hit") -> Iterator[Finding]:
        """Object to any team that is not there."""
        away = [(why, [team.id]) for team, _ in self.teams if (why := absence(team, cited))]
        return explain(gathered(away), verb, forbids=True)

    def under_fire(self, in_cover: Collection[str]) -> list[TargetTeam]:
        """Its teams as a volley takes them."""
        motivation = self.unit.motivation
        return [
            TargetTeam(
                team.id,
                team.condition,
                group.protection,
                motivation,
                team.dug_in or team.id in in_cover,
                group.gun_shield,
            )
            for team, group in self.teams
        ]

    def hiding(
        self, battle: Battle, concealed: bool, gone_to_ground: bool | UnsetType
    ) -> tuple[bool, bool, list[Finding]]:
        """Whether it is concealed, whether it has also gone to ground, and why."""
        if not concealed and not all(team.dug_in for team, _ in self.teams):
            return False, False, []
        text = "Every team that is aimed at is dug in, so the target is concealed."
        why = [] if concealed else [Finding(DUG_IN, text, ruled=True)]
        if battle.assault:  # Chargers have not gone to ground.
            return True, False, why
        gone, finding = self._ground(battle, gone_to_ground)
        return True, gone, [*why, finding]

    def explain_foxholes(self) -> Iterator[Finding]:
        """Name the teams that are dug in, if any are."""
        if dug_in := [team.id for team, _ in self.teams if team.dug_in]:
            yield Finding(DUG_IN, f"Being dug in gives {team_list(dug_in)} bulletproof cover.")

    def explain_shields(self) -> Iterator[Finding]:
        """Name the teams that have a gun shield, if any do."""
        if shielded := [team.id for team, group in self.teams if group.gun_shield]:
            text = (
                f"A gun shield gives {team_list(shielded)} bulletproof cover, except from the side."
            )
            yield Finding(GUN_SHIELD, text)

    def explain_top_armor(self) -> Iterator[Finding]:
        """Say what top armor is used where none was given."""
        guessed = {g.name: g.armor for _, g in self.teams if g.armor and g.armor.top is UNSET}
        for name, armor in guessed.items():
            yield Finding(
                TOP_ARMOR, f"No top armor is given for {name}, so it is {armor.from_above}."
            )

    def _ground(self, battle: Battle, said: bool | UnsetType) -> tuple[bool, Finding]:
        unit = self.unit
        if said is not UNSET:
            gone, why = said, "the players say so"
        elif unit.arrived:
            gone, why = False, "it came on in its side's latest turn"
        else:
            passengers = battle.side_of(unit).passengers
            shot_from = {each.vehicle for each in passengers if each.team.has_shot}
            gone = not any(
                team.has_shot or unit.has_moved(team) or TeamRef(unit.id, team.id) in shot_from
                for team, _ in self.teams
            )
            why = f"{'no' if gone else 'a'} team that is aimed at moved or shot in its latest turn"
        text = f"{unit.id} has {'' if gone else 'not '}gone to ground: {why}."
        return gone, Finding(GONE_TO_GROUND, text, ruled=said is not UNSET or not gone)


def targets_for(
    battle: Battle, why_not: Callable[[UnitState], str | None] | None = None
) -> dict[str, Any]:
    """An option's `targets` and `not_targets`: the enemy units that can be aimed at, or not."""
    enemy, targets, others = battle.enemy, [], []
    if why_not is None and len(enemy.target_ids) == len(enemy.on_table):
        return {"targets": enemy.target_ids}
    for unit in enemy.on_table:
        if text := _ALL_RIDING if unit.id not in enemy.target_ids else why_not and why_not(unit):
            others.append(NotTarget(unit.id, text))
        else:
            targets.append(unit.id)
    return {"targets": tuple(targets), "not_targets": tuple(others) or UNSET}


def check_is_target(
    battle: Battle, unit: UnitState, cited: Rule, *, ruled: bool
) -> Iterator[Finding]:
    """Object unless a unit is an enemy that can be aimed at."""
    if unit.id not in battle.enemy.target_ids:
        text = f"{unit.id} is not an enemy unit with a team on the table."
        yield objection(cited, text, ruled=ruled)
