"""A unit's artillery: which guns may bombard, and what a bombardment of theirs comes to."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import names
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import crews_of
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.parties import Party
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.state import MemberId, Stored
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.artillery import AimedBombardment
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.hindrances import Hindrance, absence
from umpire.rules.flames_of_war.shooting.volley import TargetTeam
from umpire.rules.flames_of_war.sources import (
    CLUB_REMINDERS,
    FOURTH_EDITION_REFERENCE,
    HOW_TO_PLAY_ARTILLERY,
)
from umpire.rules.flames_of_war.weapons import TOO_FAR
from umpire.rules.prose import team_list
from umpire.rules.values import Id, doc, is_beyond

WHO_BOMBARDS = rule(
    "fow.artillery.who",
    "Who bombards",
    "A bombardment is fired by teams that could shoot and have not moved, in a unit that is not "
    "pinned down. They have then shot, whatever happens.",
    FOURTH_EDITION_REFERENCE,
    ruling="A unit bombards once in a step. Unlike ratings use the worst of each. The teams under "
    "the template are enemies, and the first is the aiming point.",
)
TOO_NEAR = rule(
    "fow.artillery.least_range",
    "The least range of a bombardment",
    "A bombardment is not aimed at anything nearer than 8 in (20 cm).",
    CLUB_REMINDERS,
)
FROM_ABOVE = rule(
    "fow.artillery.saves",
    "Saves against a bombardment",
    "Saves and firepower tests follow as in a volley, but against top armor and with nothing for "
    "range.",
    HOW_TO_PLAY_ARTILLERY,
)
NO_SHIELD = rule(
    "fow.artillery.gun_shield",
    "Gun shields under a bombardment",
    "A gun shield is no cover against a bombardment.",
    CLUB_REMINDERS,
)

LEAST_RANGE = Limit(inches=8, cm=20)

_NO_ARTILLERY = Hindrance(WHO_BOMBARDS, "Having no bombardment", obvious=True)
_MOVED = Hindrance(WHO_BOMBARDS, "Having moved or tried to dig in")


class ShelledTeam(Stored, frozen=True):
    """One enemy team under the template."""

    unit: Annotated[Id, doc("Its unit's id."), names("target")]
    team: Annotated[MemberId, doc("Its id."), names("target_team")]
    in_cover: Annotated[bool, doc("It is in bulletproof cover, other than by digging in.")] = False


class BombardmentPlan(NamedTuple):
    """A bombardment that is worked out, but not yet thrown."""

    guns: Party
    targets: list[Target]
    """The teams under the template, by unit. The first is the one that is aimed at."""
    aimed: AimedBombardment
    hiding: list[Finding]
    """Why the aiming point is as hard to range in on as it is."""


class Battery:
    """One unit's artillery."""

    plan: BombardmentPlan | None = None
    """The bombardment of the action that it is taking, kept for the check, odds and roll."""

    def __init__(self, battle: Battle, unit: UnitState) -> None:
        self.unit = unit
        crews = crews_of(battle, unit, [run for run in unit.runs if run.group.bombardment])
        self._stopped = {crew.alike.team.id: crew.hindrance for crew in crews}
        self.all_guns = self.guns(LEAST_RANGE.on(battle.distance_unit))
        """Its teams that can bombard at some range."""

    def guns(self, distance: float, named: Sequence[str] | UnsetType = UNSET) -> Party:
        """Its teams that can bombard so far."""

        def hinder(team: TeamState, group: Group) -> Hindrance | None:
            if not group.bombardment:
                return _NO_ARTILLERY
            if hindrance := self._stopped[team.id] or absence(team, WHO_BOMBARDS):
                return hindrance
            if self.unit.has_moved(team):
                return _MOVED
            return TOO_FAR if is_beyond(distance, group.bombardment.range) else None

        return Party(self.unit.alike(named), hinder, "bombard", named=bool(named))


def worst_ratings(guns: Party) -> tuple[int, int]:
    """The anti-tank rating and the firepower with which some guns bombard together."""
    ratings = _ratings(guns)
    return min([each for each, _ in ratings], default=0), max([f for _, f in ratings], default=6)


def _ratings(guns: Party) -> set[tuple[int, int]]:
    rated = [alike.group.bombardment for alike in guns.able]
    return {(each.anti_tank, each.firepower) for each in rated if each}


def by_unit(battle: Battle, under_template: Sequence[ShelledTeam]) -> list[Target]:
    """The teams under a template, gathered by unit."""
    teams: dict[str, list[str]] = {}
    for each in under_template:
        teams.setdefault(each.unit, []).append(each.team)
    return [Target.of(battle.unit(name), ids) for name, ids in teams.items()]


def under_fire(targets: list[Target], under_template: Sequence[ShelledTeam]) -> list[TargetTeam]:
    """Those teams as a volley takes them, in the order of the list."""
    teams = {(t.unit.id, team.id): team for t in targets for team in t.under_fire(())}
    return [
        replace(
            team := teams[each.unit, each.team],
            id=f"{each.team} of {each.unit}" if len(targets) > 1 else each.team,
            in_cover=team.in_cover or each.in_cover,
            gun_shield=False,
        )
        for each in under_template
    ]


def explain_plan(plan: BombardmentPlan) -> Iterator[Finding]:
    """Say what its ratings are, and what protects the teams under it."""
    guns, targets, aimed, hiding = plan
    ratings = "anti-tank {} and firepower {}+".format(*worst_ratings(guns))
    text = f"{aimed.battery} bombards with {team_list(guns.ids)}, at {ratings}."
    yield Finding(WHO_BOMBARDS, text, ruled=len(_ratings(guns)) > 1)
    yield from hiding
    groups = [group for target in targets for _, group in target.teams]
    if any(group.armor for group in groups):
        yield Finding(FROM_ABOVE, "A bombardment strikes top armor, with nothing for range.")
    for target in targets:
        yield from target.explain_top_armor()
        yield from target.explain_foxholes()
    if any(group.gun_shield for group in groups):
        yield Finding(NO_SHIELD, "A gun shield is no cover against it.")
