"""A battery's bombardment."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, names, pair_faults
from umpire.battle.flames_of_war.actions.bases import TeamsAction, check_commander
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import RANGE, Gunnery
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.hindrances import Hindrance, Party
from umpire.battle.flames_of_war.losses import settle, take_hits
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import ON_THE_TABLE, Battle, TeamState, UnitState
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Stored
from umpire.faults import Fault
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.artillery import (
    RANGING_IN,
    Barrage,
    Template,
    barrage_odds,
    check_template,
    roll_barrage,
)
from umpire.rules.flames_of_war.shooting.volley import Shots, TargetTeam, Volley
from umpire.rules.flames_of_war.sources import (
    CLUB_REMINDERS,
    FOURTH_EDITION,
    FOURTH_EDITION_REFERENCE,
    HOW_TO_PLAY_ARTILLERY,
)
from umpire.rules.odds import Odds
from umpire.rules.values import Distance, Id, doc, is_beyond

WHO_BOMBARDS = rule(
    "fow.artillery.who",
    "Who bombards",
    "A bombardment is fired by teams that could shoot and have not moved, in a unit that is not "
    "pinned down. They have then shot, whatever happens.",
    FOURTH_EDITION_REFERENCE,
    ruling="Unlike ratings use the worst of each. The teams under the template are enemies, and "
    "the first is the aiming point.",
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
PINS = rule(
    "fow.artillery.pinning",
    "Pinned down by a bombardment",
    "One hit from a bombardment pins a unit with a fighting unarmored team.",
    FOURTH_EDITION,
)

MAX_UNDER_TEMPLATE = 200

_NO_ARTILLERY = Hindrance(WHO_BOMBARDS, "Having no bombardment", obvious=True)
_MOVED = Hindrance(WHO_BOMBARDS, "Having moved or tried to dig in")
_TOO_FAR = Hindrance(RANGE, "Being out of range")


class ShelledTeam(Stored, frozen=True):
    """One enemy team under the template."""

    unit: Annotated[Id, doc("Its unit's id."), names("target")]
    team: Annotated[MemberId, doc("Its id."), names("target_team")]
    in_cover: Annotated[bool, doc("It is in bulletproof cover, other than by digging in.")] = False


class Shelling(NamedTuple):
    """A bombardment that is worked out, but not yet thrown."""

    guns: Party
    barrage: Barrage
    why: list[Finding]
    """What makes its ratings, and the target's cover, what they are."""


class Bombard(TeamsAction, frozen=True):
    """Fire a unit's artillery at the teams under a template."""

    range: Annotated[Distance, doc("How far away the aiming point is.")]
    under_template: Annotated[
        tuple[ShelledTeam, ...],
        Meta(min_length=1, max_length=MAX_UNDER_TEMPLATE),
        doc("The teams under the template, in the order of their dice. The first is aimed at."),
    ]
    template: Annotated[Template, doc("The template's size.")] = Template.SINGLE
    concealed: Annotated[bool, doc("The team that is aimed at is concealed.")] = False
    gone_to_ground: Annotated[
        bool | UnsetType, doc("It has gone to ground. Without this, its last turn decides.")
    ] = UNSET
    commander_spots: Annotated[bool, doc("The commander spots, and not an observer.")] = False

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [u for u in battle.own.units if any(group.bombardment for group in u.groups)]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = check_may_act_now(battle, unit, "it cannot bombard")
        if unit.pinned:
            barred.append(
                objection(WHO_BOMBARDS, f"{unit.id} is pinned down, so it cannot bombard.")
            )
        if not _enemies(battle):
            barred.append(objection(WHO_BOMBARDS, "No enemy is on the table.", ruled=True))
        return barred or guns_of(battle, unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        guns, label = guns_of(battle, unit).ids, f"Bombard with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=guns, targets=_enemies(battle))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        pairs = [(each.unit, each.team) for each in self.under_template]
        yield from pair_faults(battle, "/under_template", pairs, "team", lambda u: u.team_ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        guns, enemies = guns_of(battle, unit, self.range, self.teams), _enemies(battle)
        yield from guns.check()
        if guns.able:
            yield check_template(len(guns.ids), self.template)
        if self.commander_spots:
            yield from check_commander(battle.own, RANGING_IN, "spot")
        for target in self._targets(battle):
            yield from target.check_not_destroyed()
            if target.unit.id not in enemies:
                text = f"{target.unit.id} is not an enemy unit on the table."
                yield objection(WHO_BOMBARDS, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        guns, barrage, why = self.aim(battle, unit)
        tabletop.trace.tell(why)
        outcome = roll_barrage(barrage, tabletop.dice, tabletop.trace)
        aimed_at = self.under_template[0].unit
        tabletop.show("shot", unit=unit.id, target=aimed_at, teams=guns.ids)
        battle = battle.with_unit(unit.marked(guns.ids, has_shot=True, shot_halted=True))
        if outcome is None:
            tabletop.show("missed", unit=aimed_at)
            return battle
        tabletop.show("ranged_in", unit=unit.id, target=aimed_at)
        hit = {(each.unit, each.team): outcome.get(n) for n, each in enumerate(self.under_template)}
        for target, teams in self._targets(battle):
            after = [(team, now) for team, _ in teams if (now := hit[target.id, team.id])]
            battle = settle(battle, take_hits(target, len(after), after, tabletop, PINS), tabletop)
        return battle

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return barrage_odds(self.aim(battle, unit).barrage)

    def aim(self, battle: Battle, unit: UnitState) -> Shelling:
        """Who fires at whom, and with what."""
        guns, targets = guns_of(battle, unit, self.range, self.teams), self._targets(battle)
        ratings = [alike.group.bombardment for alike in guns.able if alike.group.bombardment]
        anti_tank, firepower = (
            min([r.anti_tank for r in ratings]),
            max([r.firepower for r in ratings]),
        )
        aiming_point = Target(targets[0].unit, targets[0].teams[:1])
        concealed, low, hiding = aiming_point.hiding(self.concealed, self.gone_to_ground)
        volley = Volley(
            shots=[
                Shots(
                    "",
                    len(self.under_template),
                    self.range,
                    anti_tank,
                    firepower,
                    self.commander_spots,
                )
            ],
            teams=self._under_fire(targets),
            skill=targets[0].unit.skill,
            distance_unit=battle.distance_unit,
            concealed=concealed,
            gone_to_ground=low,
            modifier_is_for="the commander spotting",
            from_above=True,
        )
        text = (
            f"{unit.id} bombards with {team_list(guns.ids)}, at anti-tank {anti_tank} and "
            f"firepower {firepower}+."
        )
        unlike = len({(each.anti_tank, each.firepower) for each in ratings}) > 1
        why = [Finding(WHO_BOMBARDS, text, ruled=unlike), *hiding, *_explain_protection(targets)]
        barrage = Barrage(unit.id, unit.skill, len(guns.ids), self.template, volley)
        return Shelling(guns, barrage, why)

    def _targets(self, battle: Battle) -> list[Target]:
        """The teams under the template, by unit. The first is the one that is aimed at."""
        by_unit: dict[str, list[str]] = {}
        for each in self.under_template:
            by_unit.setdefault(each.unit, []).append(each.team)
        return [Target.of(battle.unit(name), teams) for name, teams in by_unit.items()]

    def _under_fire(self, targets: list[Target]) -> list[TargetTeam]:
        teams = {(t.unit.id, team.id): team for t in targets for team in t.under_fire(())}
        return [
            replace(
                team := teams[each.unit, each.team],
                id=f"{each.team} of {each.unit}" if len(targets) > 1 else each.team,
                in_cover=team.in_cover or each.in_cover,
                gun_shield=False,
            )
            for each in self.under_template
        ]


def guns_of(
    battle: Battle, unit: UnitState, distance: float = 0, named: tuple[str, ...] | UnsetType = UNSET
) -> Party:
    """The teams of a unit that can bombard so far."""
    gunnery = Gunnery(battle, unit)

    def hinder(team: TeamState, group: Group) -> Hindrance | None:
        if not group.bombardment:
            return _NO_ARTILLERY
        if hindrance := gunnery.hindrance(team, group) or (
            _MOVED if unit.has_moved(team) else None
        ):
            return hindrance
        return _TOO_FAR if is_beyond(distance, group.bombardment.range) else None

    return Party(unit, hinder, "bombard", named)


def _enemies(battle: Battle) -> tuple[str, ...]:
    return tuple([unit.id for unit in battle.enemy.units if unit.status is ON_THE_TABLE])


def _explain_protection(targets: list[Target]) -> Iterator[Finding]:
    groups = [group for target in targets for _, group in target.teams]
    if any(group.armor for group in groups):
        yield Finding(FROM_ABOVE, "A bombardment strikes top armor, with nothing for range.")
    for target in targets:
        yield from target.explain_top_armor()
        yield from target.explain_foxholes()
    if any(group.gun_shield for group in groups):
        yield Finding(NO_SHIELD, "A gun shield is no cover against it.")
