"""Firing: who may, what it costs them and, with a target, the hits that they score."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.action import IN_ORDER, Referee, WithinUnit, names, unknown_unit
from umpire.battle.command_decision.casualties import deal_hits, hits_to_destroy
from umpire.battle.command_decision.firing import FireOrder, FiringStands, FiringUnit
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import check_not_destroyed, list_faults, who
from umpire.battle.command_decision.state import (
    Battle,
    LatestFire,
    SideState,
    StandState,
    UnitState,
    ids_of,
)
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import FireSource
from umpire.rules.command_decision.damage_effects import Phase, explain_rate
from umpire.rules.command_decision.fire import SIMULTANEOUS, FireMode, Shot, TargetType, take_shot
from umpire.rules.command_decision.passengers import PassengerPosition, protection
from umpire.rules.command_decision.volley import (
    TO_HIT,
    HitNumber,
    Throw,
    Volley,
    throw_to_hit,
    volley_odds,
)
from umpire.rules.findings import Finding, objection
from umpire.rules.odds import Odds
from umpire.rules.trace import Trace
from umpire.rules.values import Distance, Id, doc

WHO_FIRES = rule(
    "cd.battle.fire",
    "Who fires",
    "Every stand that is named must be able to fire. With none named, each one fires that may, and "
    "at least one must. A shot names its phase, and the phases may come in any order.",
    because("No source that we have gives the order of the phases, or their combat tables."),
)
TARGET = rule(
    "cd.battle.target",
    "Choosing a target",
    "A target is an enemy unit with a stand left. Unless the players say otherwise, it is soft if "
    "no stand that is fired at is an AFV.",
    because("Hits on one's own side, as from a barrage, are rare enough to be reported."),
)

_ONLY_WITH_A_TARGET = ("source", "target_stands", "hit_number", "passengers")


class Fire(WithinUnit[Battle, UnitState, FiringUnit], frozen=True):
    """A unit fires. With a `target`, Umpire throws to hit. Without one, report each `hit`."""

    phase: Annotated[Phase, doc("The fire phase now being played.")]
    mode: Annotated[FireMode, doc("How they fire.")]
    target_visible: Annotated[bool, doc("They can see their target.")]
    range_inches: Annotated[Distance, doc("How far away the target is, in inches.")]
    stands: Annotated[
        Members[MemberId] | UnsetType, names("team"), doc("Who fires. If absent, each that may.")
    ] = UNSET
    target_type: Annotated[
        TargetType | UnsetType,
        doc("Whether the target has armor. If absent, the stands of any `target` decide."),
    ] = UNSET
    target: Annotated[
        Id | UnsetType, names("target"), doc("The enemy unit, if Umpire is to throw the hits.")
    ] = UNSET
    source: Annotated[FireSource | UnsetType, doc("The kind of fire. A `target` needs it.")] = UNSET
    target_stands: Annotated[
        Members[MemberId] | UnsetType,
        names("target_team"),
        IN_ORDER,
        doc("The stands that hits are dealt round, in order. If absent, all that are left."),
    ] = UNSET
    hit_number: Annotated[
        HitNumber | UnsetType,
        doc("The highest face that hits, for every stand. If absent, each weapon's bands give it."),
    ] = UNSET
    hit_modifier: Annotated[
        int,
        Meta(ge=-100, le=100),
        doc("For cover and the like, from your own chart: -2 makes a hit number of 6 a 4."),
    ] = 0
    passengers: Annotated[
        PassengerPosition | UnsetType, doc("Where those fired at are, if they are passengers.")
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[FiringUnit]:
        for side in battle.sides:
            targets = _targets(battle, side)
            for unit in side.units:
                if unit.has_stand_left or any(stand.before_hits for stand in unit.stands):
                    yield FiringUnit(unit, targets)

    @classmethod
    def check_actor(cls, battle: Battle, actor: FiringUnit) -> Iterable[Finding]:
        return () if actor.ready else actor.why_none_is_ready()

    @classmethod
    def offer(cls, battle: Battle, actor: FiringUnit) -> Offer:
        unit, shots = actor.unit, actor.shots
        return Offer(
            label=f"Fire with {unit.id}",
            unit=unit.id,
            stands=actor.ready,
            targets=actor.targets or UNSET,
            phases=tuple({shot.phase: None for shot in shots}),
            shots=tuple(shots),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from list_faults("/stands", self.stands, unit)
        if self.target is UNSET:
            given = [name for name in _ONLY_WITH_A_TARGET if getattr(self, name) is not UNSET]
            for name in given + (["hit_modifier"] if self.hit_modifier else []):
                yield Fault(f"/{name}", "This is for throwing to hit, so it needs a `target`.")
            return
        if self.source is UNSET:
            yield Fault("/source", "Fire with a `target` needs a `source`, the kind of fire.")
        if target := battle.find(self.target):
            yield from list_faults("/target_stands", self.target_stands, target)
        else:
            yield unknown_unit("/target", self.target, battle)

    def actor(self, battle: Battle) -> FiringUnit:
        unit = battle.unit(self.unit)
        order = FireOrder(self._shot, self.stands, self.target is not UNSET, self.hit_number)
        return FiringUnit(unit, _targets(battle, battle.side_of(unit)), order)

    def check_facts(self, battle: Battle, actor: FiringUnit) -> Iterator[Finding]:
        if self.target is not UNSET:
            target = battle.unit(self.target)
            if target.id not in actor.targets:
                why = "is on its own side" if target.has_stand_left else "has no stand left"
                yield objection(TARGET, f"{self.unit} cannot fire at {target.id}, which {why}.")
            yield from check_not_destroyed(target, target.named(self.target_stands or ()))
        yield from actor.selection.findings

    def play(self, battle: Battle, actor: FiringUnit, referee: Referee) -> Battle:
        battle = replace(battle, latest_fire=LatestFire(self.phase, self.source))
        if self.target is UNSET:
            return battle.with_unit(self._take_shots(actor, self.target_type, referee))
        target = battle.unit(self.target)
        fired_at = self._fired_at(target)
        armor = TargetType.ARMORED if any(g.is_afv for _, g in fired_at) else TargetType.SOFT
        battle = battle.with_unit(self._take_shots(actor, self.target_type or armor, referee))
        referee.trace.tell(reason for _, reason in self._modifiers())
        volley = self._volley(actor, target.id, fired_at)
        hits = throw_to_hit(volley, referee.dice, referee.trace)
        return battle.with_unit(deal_hits(hits, target, fired_at, self.phase, referee))

    def odds(self, battle: Battle, actor: FiringUnit) -> Odds:
        if self.target is UNSET:
            return {}
        fired_at = self._fired_at(battle.unit(self.target))
        return volley_odds(self._volley(actor, self.target, fired_at))

    @property
    def _shot(self) -> Shot:
        return Shot(self.phase, self.mode, self.target_visible, self.range_inches)

    def _fired_at(self, target: UnitState) -> list[tuple[StandState, Group]]:
        return target.rated(self.target_stands or target.left_ids)

    def _modifiers(self) -> Iterator[tuple[int, Finding]]:
        """Each modifier to the hit number, with its explanation."""
        if self.hit_modifier:
            text = f"The players modify the hit number by {self.hit_modifier:+}."
            yield self.hit_modifier, Finding(TO_HIT, text, ruled=True)
        if self.passengers and self.source:
            yield protection(self.passengers, self.source)

    def _volley(
        self, actor: FiringUnit, target: str, fired_at: list[tuple[StandState, Group]]
    ) -> Volley:
        modifier = sum([amount for amount, _ in self._modifiers()])
        throws = {
            stand.id: Throw(gun.rate_of_fire, hit_number + modifier)
            for gun, hit_number, stands in actor.selection.firing
            if hit_number is not UNSET
            for stand in stands
        }
        in_roster_order = [throws[each] for each in actor.unit.stand_ids if each in throws]
        return Volley(self.unit, target, in_roster_order, [hits_to_destroy(*s) for s in fired_at])

    def _take_shots(
        self, actor: FiringUnit, target_type: TargetType | UnsetType, referee: Referee
    ) -> UnitState:
        """The unit with its stands marked as having fired, and their ammunition spent."""
        unit, trace = actor.unit, referee.trace
        shot = replace(self._shot, target_type=target_type)
        fired: list[StandState] = []
        paid: list[StandState] = []
        for alike in actor.selection.firing:
            gun, _, stands = alike
            _explain_firing(unit, alike, trace)
            after = take_shot("It" if len(stands) == 1 else "Each", gun, shot, trace)
            now = [replace(s, fired=after.fired, ammunition=after.ammunition) for s in stands]
            fired += now
            paid += now if after.ammunition != gun.ammunition else []
        referee.show("fired", unit=unit.id, stands=ids_of(fired), target=self.target)
        if paid:
            referee.show("ammunition_spent", unit=unit.id, stands=ids_of(paid))
        if run_out := [stand for stand in paid if not stand.ammunition]:
            referee.show("out_of_ammunition", unit=unit.id, stands=ids_of(run_out))
        return unit.with_stands(fired)


def _targets(battle: Battle, side: SideState) -> tuple[str, ...]:
    [enemy] = [each for each in battle.sides if each is not side]
    return tuple([unit.id for unit in enemy.units if unit.has_stand_left])


def _explain_firing(unit: UnitState, alike: FiringStands, trace: Trace) -> None:
    gun, hit_number, stands = alike
    needs = "" if hit_number is UNSET else f" and a hit number of {hit_number}"
    text = f"{who(unit, stands)} fires, with a rate of fire of {gun.rate_of_fire}{needs}."
    trace.note(WHO_FIRES, text)
    if hit := [stand for stand in stands if stand.status is not gun.status]:
        text = f"{who(unit, hit)} was {gun.status} before this phase's hits, and fires as it was."
        trace.note(SIMULTANEOUS, text)
    explain_rate(gun.status, gun.printed_rate_of_fire, trace)
