"""Crews climbing back into their vehicles."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import LedTest
from umpire.battle.flames_of_war.losses import change_teams
from umpire.battle.flames_of_war.state import BAILED_OUT, FIGHTING, Battle, UnitState
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.options import Offer
from umpire.rules.catalogue import Rule, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_on_table
from umpire.rules.flames_of_war.motivation import COMMANDER, MOTIVATION_SCORE, motivation_die
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE, SPECIAL_RULES
from umpire.rules.odds import Odds, count_yes, trial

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

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        crews = self._may_roll_again(unit)
        back = _test(REMOUNT, "to remount", list(crews), unit, tabletop)
        if again := [crew for crew in crews if crews[crew] and crew not in back]:
            if self.commander_joined:
                back += _test(COMMANDER, "again, for the commander", again, unit, tabletop)
            else:
                back += _test(PROTECTED_AMMO, "again, for protected ammo", again, unit, tabletop)
        unit = change_teams(unit, dict.fromkeys(back, FIGHTING), tabletop)
        if still_out := unit.ids_in(BAILED_OUT):
            tabletop.show("remount_failed", unit=unit.id, teams=still_out)
        return battle.with_unit(replace(unit, owes_remount=False))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        no, yes = once = trial(motivation_die(unit.motivation))
        twice = no * no, (no + yes) ** 2 - no * no
        tests = Counter(twice if again else once for again in self._may_roll_again(unit).values())
        return {"remounted": count_yes(tests)}

    def _may_roll_again(self, unit: UnitState) -> dict[str, bool]:
        """Each bailed-out team, and whether it re-rolls a failure."""
        return {
            team.id: self.commander_joined or group.protected_ammo
            for team, group in unit.roster
            if team.condition is BAILED_OUT
        }


def _test(test: Rule, why: str, crews: list[str], unit: UnitState, tabletop: Tabletop) -> list[str]:
    """Throw a die for each crew, for those that pass."""
    die, score = motivation_die(unit.motivation), MOTIVATION_SCORE[unit.motivation]
    faces = tabletop.dice.throw(die, len(crews), f"Roll {why}: each {score}+ remounts.", crews)
    rolled = list(zip(crews, faces, strict=True))
    told = [f"{crew} rolled {n} and {'remounts' if die[n - 1] else 'fails'}" for crew, n in rolled]
    needs = f"needing {score}+ as {unit.motivation} troops"
    tabletop.trace.note(test, f"{unit.id} tests {why}, {needs}: {'; '.join(told)}.")
    return [crew for crew, face in rolled if die[face - 1]]
