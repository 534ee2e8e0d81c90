"""A battery's bombardment."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.action import IN_ORDER, Referee, WithinUnit, pair_faults
from umpire.battle.flames_of_war.actions.bases import Teams, check_commander, team_faults
from umpire.battle.flames_of_war.aiming import Target, check_is_target, targets_for
from umpire.battle.flames_of_war.battery import (
    LEAST_RANGE,
    TOO_NEAR,
    WHO_BOMBARDS,
    Battery,
    BombardmentPlan,
    ShelledTeam,
    by_unit,
    explain_plan,
    under_fire,
    worst_ratings,
)
from umpire.battle.flames_of_war.hits import Hits, suffer
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.artillery import (
    RANGING_IN,
    AimedBombardment,
    Template,
    bombardment_odds,
    check_template,
    roll_bombardment,
)
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.shooting.volley import Shots, Volley
from umpire.rules.flames_of_war.sources import FOURTH_EDITION
from umpire.rules.odds import Odds
from umpire.rules.values import Distance, doc, is_beyond

PINS = rule(
    "fow.artillery.pinning",
    "Pinned down by a bombardment",
    "One hit from a bombardment pins a unit with a fighting unarmored team.",
    FOURTH_EDITION,
)

MAX_UNDER_TEMPLATE = 200


class Bombard(WithinUnit[Battle, UnitState, Battery], frozen=True):
    """Fire a unit's artillery at the teams under a template."""

    range: Annotated[Distance, doc("How far away the aiming point is.")]
    under_template: Annotated[
        tuple[ShelledTeam, ...],
        Meta(min_length=1, max_length=MAX_UNDER_TEMPLATE),
        doc("The teams under the template, in the order of their dice. The first is aimed at."),
        IN_ORDER,
    ]
    teams: Teams = UNSET
    template: Annotated[Template, doc("The template's size.")] = Template.SINGLE
    concealed: Annotated[bool, doc("The team that is aimed at is concealed.")] = False
    gone_to_ground: Annotated[
        bool | UnsetType, doc("It has gone to ground. Without this, its last turn decides.")
    ] = UNSET
    commander_spots: Annotated[bool, doc("The commander spots, and not an observer.")] = False

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[Battery]:
        units = [u for u in battle.own.units if [group for group in u.groups if group.bombardment]]
        return [Battery(battle, unit) for unit in units]

    @classmethod
    def check_actor(cls, battle: Battle, battery: Battery) -> Iterable[Finding]:
        unit = battery.unit
        barred = check_may_act_now(battle, unit, "it cannot bombard")
        if unit.pinned:
            barred += [objection(WHO_BOMBARDS, f"{unit.id} is pinned down, so it cannot bombard.")]
        if unit.bombarded:
            text = f"{unit.id} has already bombarded in this step."
            barred += [objection(WHO_BOMBARDS, text, ruled=True)]
        if not battle.enemy.target_ids:
            barred += [objection(WHO_BOMBARDS, "No enemy is on the table.", ruled=True)]
        return barred or battery.all_guns.check_anyone()

    @classmethod
    def offer(cls, battle: Battle, battery: Battery) -> Offer:
        name, guns = battery.unit.id, battery.all_guns.ids
        return Offer(label=f"Bombard with {name}", unit=name, teams=guns, **targets_for(battle))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from team_faults("/teams", self.teams, unit)
        pairs = [(each.unit, each.team) for each in self.under_template]
        yield from pair_faults(battle, "/under_template", pairs, "team", lambda u: u.team_ids)

    def actor(self, battle: Battle) -> Battery:
        return Battery(battle, battle.unit(self.unit))

    def check_facts(self, battle: Battle, battery: Battery) -> Iterator[Finding]:
        guns, targets, aimed, _ = self.aim(battle, battery)
        yield from guns.check()
        if guns.able:
            yield check_template(aimed.guns, self.template)
        scale = battle.distance_unit
        if is_beyond(least := LEAST_RANGE.on(scale), self.range):
            text = f"The aiming point is {length(self.range, scale)} away, and a bombardment falls"
            yield objection(TOO_NEAR, f"{text} no nearer than {length(least, scale)}.")
        if self.commander_spots:
            yield from check_commander(battle.own, RANGING_IN, "spot")
        for target in targets:
            yield from target.check_on_table()
            yield from check_is_target(battle, target.unit, WHO_BOMBARDS, ruled=True)

    def play(self, battle: Battle, battery: Battery, referee: Referee) -> Battle:
        plan, unit = self.aim(battle, battery), replace(battery.unit, bombarded=True)
        referee.trace.tell(explain_plan(plan))
        outcome = roll_bombardment(plan.aimed, referee.dice, referee.trace)
        aimed_at, guns = self.under_template[0].unit, plan.guns.ids
        referee.show("shot", unit=unit.id, target=aimed_at, teams=guns)
        battle = battle.with_unit(unit.marked(guns, has_shot=True, shot_halted=True))
        if outcome is None:
            referee.show("missed", unit=aimed_at)
            return battle
        referee.show("ranged_in", unit=unit.id, target=aimed_at)
        hit = {(each.unit, each.team): outcome.get(n) for n, each in enumerate(self.under_template)}
        struck = []
        for target in plan.targets:
            after = [(team, hit[target.unit.id, team.id]) for team, _ in target.teams]
            taken = [int(now is not None) for _, now in after]
            struck.append(Hits(target, taken, [now or team.condition for team, now in after]))
        return suffer(battle, struck, referee, any_hit_pins=PINS)

    def odds(self, battle: Battle, battery: Battery) -> Odds:
        return bombardment_odds(self.aim(battle, battery).aimed)

    def aim(self, battle: Battle, battery: Battery) -> BombardmentPlan:
        """Work the bombardment out, once."""
        battery.plan = battery.plan or self._aim(battle, battery)
        return battery.plan

    def _aim(self, battle: Battle, battery: Battery) -> BombardmentPlan:
        guns, targets = battery.guns(self.range, self.teams), by_unit(battle, self.under_template)
        aiming_point = Target(targets[0].unit, targets[0].teams[:1])
        concealed, gone, hiding = aiming_point.hiding(battle, self.concealed, self.gone_to_ground)
        teams = under_fire(targets, self.under_template)
        volley = Volley(
            shots=[Shots("", len(teams), self.range, *worst_ratings(guns), self.commander_spots)],
            teams=teams,
            skill=aiming_point.unit.skill,
            distance_unit=battle.distance_unit,
            concealed=concealed,
            gone_to_ground=gone,
            modifier_is_for="the commander spotting",
            from_above=True,
        )
        aimed = AimedBombardment(
            battery.unit.id, battery.unit.skill, len(guns.ids), self.template, volley
        )
        return BombardmentPlan(guns, targets, aimed, hiding)
