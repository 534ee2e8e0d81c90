"""An assault once the charge is in: fighting, counterattacking, winning and breaking off."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import EMPTY_MEANS_NONE, IN_ORDER, Referee, names
from umpire.battle.flames_of_war.actions.bases import (
    EnforcedTest,
    FowUnitAction,
    TeamsAction,
    team_faults,
    victims,
)
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.assault import (
    CHARGE_REACH,
    SEQUENCE,
    VICTORY,
    acting_unit,
    at_stage,
    check_acting,
    end_if_beaten,
    engaged,
    helpless,
    lost_by,
    opponent,
)
from umpire.battle.flames_of_war.hits import Hits, suffer
from umpire.battle.flames_of_war.losses import having_dashed, leave_foxholes, set_pinned, settle
from umpire.battle.flames_of_war.melee import FIGHT, Melee
from umpire.battle.flames_of_war.passengers import Cause
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import FieldChoices, Offer
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import UnitRole
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.motivation import Attempt
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.sources import (
    HOW_TO_PLAY_ASSAULTS,
    PLAYERS_SUMMARY,
    TRANSLATED_BREAKING_OFF,
)
from umpire.rules.odds import Odds
from umpire.rules.prose import team_list
from umpire.rules.trace import Trace
from umpire.rules.values import doc


class Fight(TeamsAction, frozen=True, kw_only=True):
    """Strike at the other unit in the assault."""

    teams: Annotated[
        Members[MemberId] | UnsetType,
        doc("Who strikes. Without it, the attacker's chargers, or all the defenders who can."),
        names("team"),
    ] = UNSET
    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc(
            "The teams that can be hit, in the order that their player deals hits to them. Without "
            "it, the chargers that are still fighting, or the defender's fighting teams."
        ),
        names("target_team"),
        IN_ORDER,
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = list(check_acting(battle, unit, "fight", Stage.CHARGE, Stage.COUNTERATTACK))
        return barred or Melee(battle, unit).strikers.check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        melee = Melee(battle, unit)
        anyone = Melee(battle, unit, unit.team_ids).strikers
        only_tanks = all(alike.group.is_tank for alike in anyone.able)
        targets = melee.target if only_tanks else melee.named_target
        more = FieldChoices("teams", anyone.ids)
        return Offer(
            label=f"Fight with {unit.id}",
            unit=unit.id,
            teams=melee.strikers.ids,
            choices=(more,) if more.ids != melee.strikers.ids else UNSET,
            targets=(targets.unit.id,),
            target_teams=tuple([team.id for team, _ in targets.teams]),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        if battle.assault and battle.assault.acting == unit.id:
            yield from team_faults("/target_teams", self.target_teams, opponent(battle, unit))

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        melee = self.aim(battle, unit)
        yield from melee.named_target.check_on_table()
        yield from melee.strikers.check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        melee = self.aim(battle, unit)
        outcome = melee.roll(referee.dice, referee.trace)
        enemy, strikers = melee.target.unit, melee.strikers.ids
        referee.show("fought", unit=unit.id, target=enemy.id, teams=strikers)
        battle = _with_chargers(battle, unit, strikers, referee)
        battle = at_stage(battle, Stage.STRUCK, enemy, outcome.hits)
        hits = Hits(melee.target, outcome.taken, outcome.conditions)
        return end_if_beaten(suffer(battle, [hits], referee, Cause.FIGHT, FIGHT), referee)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return volley_odds(self.aim(battle, unit).volley)

    def aim(self, battle: Battle, unit: UnitState) -> Melee:
        """Who strikes at whom."""
        return Melee(battle, unit, self.teams, self.target_teams)


def _with_chargers(
    battle: Battle, unit: UnitState, strikers: Iterable[str], referee: Referee
) -> Battle:
    """An attacker's team that joins the fight is a charger from then on."""
    assault = battle.ongoing
    joining = [team for team in strikers if team not in assault.chargers]
    if unit.id != assault.attacker or not joining:
        return battle
    battle = battle.with_unit(having_dashed(unit, joining, referee))
    return replace(battle, assault=replace(assault, chargers=(*assault.chargers, *joining)))


COUNTERATTACK = rule(
    "fow.assault.counterattack",
    "Counterattacking",
    "A unit that has been struck counterattacks if it passes a motivation test, and must break off "
    "if it fails. It needs no roll if the fight scored no hit.",
    HOW_TO_PLAY_ASSAULTS,
)
INDEPENDENT = rule(
    "fow.assault.independent",
    "Independent teams in an assault",
    "An independent unit, such as an observer, does not counterattack.",
    TRANSLATED_BREAKING_OFF,
)


class Counterattack(EnforcedTest, frozen=True):
    """Test whether the unit that was struck fights back."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = list(check_acting(battle, unit, "counterattack", Stage.STRUCK))
        if not barred and unit.role is UnitRole.INDEPENDENT:
            return [objection(INDEPENDENT, f"{unit.id} is independent, so it must break off.")]
        return barred or Melee(battle, unit).strikers.check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Counterattack with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=victims(unit) or UNSET)

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        if not battle.ongoing.hits:
            trace.note(COUNTERATTACK, f"The fight scored no hit, so {unit.id} needs no roll.")
            return Attempt(passed=True)
        return self.motivation_test("to counterattack", unit, dice, trace)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        passed, unit = self.take(battle, unit, referee)
        text = f"{unit.id} {'counterattacks' if passed else 'must break off'}."
        referee.trace.note(COUNTERATTACK, text)
        referee.show("counterattacked" if passed else "counterattack_failed", unit=unit.id)
        stage = Stage.COUNTERATTACK if passed else Stage.BROKEN
        battle = at_stage(self.joined(battle, unit), stage, unit)
        return end_if_beaten(settle(battle, unit, referee), referee)


class Consolidate(FowUnitAction, frozen=True):
    """Report that the fight has left no fighting enemy within 4 in (10 cm), and so win."""

    captured: Annotated[
        AnyMembers[MemberId],
        doc("The loser's bailed-out and bogged vehicles that are taken."),
        names("target_team"),
    ] = ()

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [opponent(battle, struck) for struck in acting_unit(battle)]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not _has_struck(battle, unit):
            yield objection(SEQUENCE, f"{unit.id} has not just struck in an assault.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        loser, scale = opponent(battle, unit), battle.distance_unit
        reach = length(CHARGE_REACH.on(scale), scale)
        return Offer(
            label=f"Win with {unit.id}, as no fighting enemy is within {reach}",
            unit=unit.id,
            targets=(loser.id,),
            choices=(FieldChoices("captured", helpless(loser)),),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        if not _has_struck(battle, unit):
            return ()
        return team_faults("/captured", self.captured, opponent(battle, unit))

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        stuck = helpless(opponent(battle, unit))
        if others := [each for each in self.captured if each not in stuck]:
            text = (
                f"Being neither bailed out nor bogged down, {team_list(others)} cannot be captured."
            )
            yield objection(VICTORY, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        loser = opponent(battle, unit)
        referee.trace.note(VICTORY, f"No fighting team of {loser.id} is left within reach.")
        return lost_by(battle, loser, self.captured, referee)


def _has_struck(battle: Battle, unit: UnitState) -> bool:
    struck = battle.assault and battle.assault.stage is Stage.STRUCK
    return bool(struck) and opponent(battle, battle.unit(battle.ongoing.acting)).id == unit.id


BREAKING_OFF = rule(
    "fow.assault.break_off",
    "Breaking off",
    "A unit that breaks off loses the assault, and is pinned down if it has a fighting unarmored "
    "team.",
    PLAYERS_SUMMARY,
    ruling="Teams that cannot get away are destroyed. Unless the players say which, they are its "
    "bailed-out and bogged ones. An attacker's teams that did not charge stay as they are.",
)


class BreakOff(FowUnitAction, frozen=True):
    """Pull a unit out of the assault, which it loses."""

    caught: Annotated[
        AnyMembers[MemberId] | UnsetType,
        doc(
            "Its teams that cannot get away. Without it, those in the assault that are bailed out "
            "or bogged."
        ),
        names("team"),
        EMPTY_MEANS_NONE,
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_acting(battle, unit, "break off", *Stage)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        teams = unit.ids_on_table
        caught = FieldChoices("caught", teams, _stuck(battle, unit) or UNSET)
        label = f"Break off with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=teams, choices=(caught,))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return team_faults("/caught", self.caught, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        for finding in Target.of(unit, self.caught or ()).check_on_table(BREAKING_OFF, "be caught"):
            yield replace(finding, ruled=True)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        leaving = engaged(battle, unit)
        caught = _stuck(battle, unit) if self.caught is UNSET else self.caught
        pinned = ", and is pinned down" if unit.has_unarmored_team else ""
        referee.trace.note(BREAKING_OFF, f"{unit.id} breaks off{pinned}.")
        referee.show("broke_off", unit=unit.id)
        unit = leave_foxholes(unit, leaving, referee)
        unit = set_pinned(unit, unit.pinned or bool(pinned), referee)
        unit = replace(unit, broke_off_from=opponent(battle, unit).id)
        return lost_by(battle.with_unit(unit), unit, caught, referee)


def _stuck(battle: Battle, unit: UnitState) -> tuple[str, ...]:
    """Its teams in the assault that cannot get away."""
    return tuple([team for team in helpless(unit) if team in engaged(battle, unit)])
