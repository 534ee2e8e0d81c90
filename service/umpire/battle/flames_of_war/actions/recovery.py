"""Recovering as a turn starts: rallying, remounting, and freeing bogged vehicles."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import EnforcedTest, FowUnitAction, LedTest, victims
from umpire.battle.flames_of_war.losses import change_teams, set_pinned, settle
from umpire.battle.flames_of_war.parties import Task
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_on_table
from umpire.rules.flames_of_war.d6 import trial_of
from umpire.rules.flames_of_war.hindrances import Hindrance
from umpire.rules.flames_of_war.motivation import COMMANDER, Attempt, motivation_test
from umpire.rules.flames_of_war.movement import BOGGING
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE, SPECIAL_RULES
from umpire.rules.flames_of_war.teams import BAILED_OUT, FIGHTING
from umpire.rules.odds import Odds, Trial, count_yes
from umpire.rules.prose import team_list
from umpire.rules.trace import Trace

RALLY = rule(
    "fow.rally",
    "Rallying",
    "A unit that is pinned down as its turn starts takes a motivation test, and rallies if it "
    "passes.",
    QUICK_REFERENCE,
)


class Rally(EnforcedTest, frozen=True):
    """Try to rally a unit that is pinned down."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.units if unit.owes_rally]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        if not (unit.owes_rally and unit.pinned):
            yield objection(RALLY, f"{unit.id} has no pin that it may try to rally from now.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Rally {unit.id}", unit=unit.id, teams=victims(unit) or UNSET)

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        return self.motivation_test("to rally", unit, dice, trace)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        passed, unit = self.take(battle, replace(unit, owes_rally=False), referee)
        referee.trace.note(RALLY, f"{unit.id} {'rallies' if passed else 'does not rally'}.")
        if not passed:
            referee.show("rally_failed", unit=unit.id)
        return settle(self.joined(battle, unit), set_pinned(unit, not passed, referee), referee)


REMOUNT = rule(
    "fow.remount",
    "Remounting",
    "Each vehicle that is bailed out as its turn starts takes a motivation test, and fights again "
    "if it passes.",
    QUICK_REFERENCE,
)
PROTECTED_AMMO = rule(
    "fow.remount.protected_ammo",
    "Protected ammunition",
    "A vehicle with protected ammunition re-rolls a failed test to remount. No test is re-rolled "
    "twice.",
    SPECIAL_RULES,
)


class Remount(LedTest, frozen=True):
    """Try to remount each of a unit's bailed-out vehicles."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.units if unit.owes_remount]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        yield from check_on_table(unit, "nobody remounts")
        if not (unit.owes_remount and unit.ids_in(BAILED_OUT)):
            yield objection(REMOUNT, f"{unit.id} has no crew that may try to remount now.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Remount {unit.id}", unit=unit.id, teams=unit.ids_in(BAILED_OUT))

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        back = self._roll(unit, _crews(unit), referee.dice, referee.trace)
        unit = change_teams(unit, dict.fromkeys(back, FIGHTING), referee)
        if still_out := unit.ids_in(BAILED_OUT):
            referee.show("remount_failed", unit=unit.id, teams=still_out)
        return self.joined(battle, unit).with_unit(replace(unit, owes_remount=False))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        trials: Counter[Trial] = Counter()
        for protected, crews in Counter(_crews(unit).values()).items():
            trials[trial_of(partial(self._roll, unit, {"": protected}))] += crews
        return {"remounted": count_yes(trials)}

    def _roll(self, unit: UnitState, crews: dict[str, bool], dice: Dice, trace: Trace) -> list[str]:
        """The crews that remount."""
        test = motivation_test(unit.motivation)._replace(rule=REMOUNT)
        back = test.passed_by(list(crews), f"{unit.id} tests to remount", dice, trace)
        led = self.commander_joined
        again = [crew for crew in crews if crew not in back and (led or crews[crew])]
        why, reason = (COMMANDER, "the commander") if led else (PROTECTED_AMMO, "protected ammo")
        who = f"{unit.id} tests again, for {reason}"
        return back + test._replace(rule=why).passed_by(again, who, dice, trace)


def _crews(unit: UnitState) -> dict[str, bool]:
    """Each bailed-out team, and whether it has protected ammunition."""
    return {t.id: group.protected_ammo for t, group in unit.roster if t.condition is BAILED_OUT}


class Free(FowUnitAction, frozen=True):
    """Try to free each of a unit's vehicles that is bogged down."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.own.units if unit.owes_free]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        yield from check_on_table(unit, "nobody is freed")
        if not (unit.owes_free and any(team.bogged for team in unit.teams)):
            yield objection(
                BOGGING, f"{unit.id} has no bogged vehicle that it may try to free now."
            )
        elif unit.owes_remount and any(t.bogged and t.condition is BAILED_OUT for t in unit.teams):
            text = f"A bogged vehicle of {unit.id} has no crew, so the unit tries to remount first."
            yield objection(BOGGING, text, ruled=True)
        elif not _bogged(unit):
            text = (
                f"The crews of the bogged vehicles of {unit.id} have bailed out, and free nothing."
            )
            yield objection(BOGGING, text, ruled=True)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(
            label=f"Free the bogged vehicles of {unit.id}", unit=unit.id, teams=_bogged(unit)
        )

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        who, trace = f"{unit.id} tests to free its vehicles", referee.trace
        if freed := skill_test(unit.skill).passed_by(_bogged(unit), who, referee.dice, trace):
            trace.note(BOGGING, f"That frees {team_list(freed)}.")
            referee.show("freed", unit=unit.id, teams=tuple(freed))
        unit = unit.marked(freed, bogged=False, freed=True)
        if stuck := _bogged(unit):
            trace.note(BOGGING, f"That leaves {team_list(stuck)} bogged down.")
            referee.show("free_failed", unit=unit.id, teams=stuck)
        return battle.with_unit(replace(unit, owes_free=False))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return {"freed": count_yes({skill_test(unit.skill).trial: len(_bogged(unit))})}


_FREEING = Task(
    "be freed",
    BOGGING,
    while_bogged=True,
    after_doubling=True,
    busy=lambda _, team, __: None if team.bogged else Hindrance(BOGGING, "Not being bogged down"),
)


def _bogged(unit: UnitState) -> tuple[str, ...]:
    """Its bogged vehicles that have a crew."""
    return _FREEING.party(unit).ids
