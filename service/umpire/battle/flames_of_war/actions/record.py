"""Recording what players settled from their rulebook."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import Referee, names, naming_faults
from umpire.battle.flames_of_war.actions.bases import FowUnitAction, team_faults
from umpire.battle.flames_of_war.losses import change_teams, set_pinned, settle
from umpire.battle.flames_of_war.passengers import Cause, perils, see_to_passengers
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import FieldChoices, Offer
from umpire.battle.state import AnyMembers, MemberId
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_on_table
from umpire.rules.flames_of_war.d6 import Test
from umpire.rules.flames_of_war.passengers import PASSENGERS_SAVE, TO_THE_REAR, WRECK
from umpire.rules.flames_of_war.teams import BAILED_OUT, DESTROYED, FIGHTING, Condition
from umpire.rules.odds import Odds, count_yes
from umpire.rules.prose import team_list, words
from umpire.rules.values import doc

RECORD = rule(
    "fow.battle.record",
    "Recording an outcome",
    "Players settle what Umpire does not cover, and record it; morale and waves follow as usual. "
    "Only a fighting armored team bails out, only a bailed-out one remounts, and none is "
    "destroyed twice.",
    because("Aircraft, smoke and much else are in no source that we have."),
)

_Teams = Annotated[AnyMembers[MemberId], names("team")]
_WITHOUT_ARMOR: tuple[FieldChoices, ...] = (
    FieldChoices("bailed_out", ()),
    FieldChoices("remounted", ()),
)


class Record(FowUnitAction, frozen=True):
    """Record the outcome of an air attack, or of anything else from your rulebook."""

    destroyed: Annotated[_Teams, doc("Teams that were destroyed.")] = ()
    bailed_out: Annotated[_Teams, doc("Vehicles whose crews bailed out.")] = ()
    remounted: Annotated[_Teams, doc("Vehicles whose crews remounted.")] = ()
    pinned: Annotated[bool | UnsetType, doc("Whether it is now pinned down, if changed.")] = UNSET
    shot: Annotated[_Teams, doc("Teams that have shot, such as smoke or at aircraft.")] = ()

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_on_table(unit, "nothing can happen to it")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        left, choices = unit.ids_left, _WITHOUT_ARMOR
        if [group for group in unit.groups if group.armor]:
            manned, out, start = [], [], 0
            for group in unit.groups:
                for team in unit.teams[start : start + group.count] if group.armor else ():
                    if team.condition is BAILED_OUT:
                        out.append(team.id)
                    elif team.condition is FIGHTING and not team.in_rear:
                        manned.append(team.id)
                start += group.count
            choices = (
                FieldChoices("bailed_out", tuple(manned)),
                FieldChoices("remounted", tuple(out)),
            )
            if out:
                choices += (
                    FieldChoices("shot", tuple([each for each in left if each not in out])),
                )
        label = f"Record what happened to {unit.id}"
        return Offer(label=label, unit=unit.id, teams=left, choices=choices)

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        lists = {f"/{field}": teams for field, teams, _ in self._lists}
        yield from naming_faults(lists, "team", unit.team_ids)
        yield from team_faults("/shot", self.shot, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        changes = self._changes
        for team, group in unit.roster:
            new = changes.get(team.id)
            if team.in_rear and (new or team.id in self.shot):
                yield objection(TO_THE_REAR, f"{team.id} has gone to the rear.", ruled=True)
            elif new and team.condition in (new, DESTROYED):
                yield objection(RECORD, f"{team.id} is already {words(team.condition)}.")
            elif new is BAILED_OUT and group.armor is UNSET:
                yield objection(RECORD, f"{team.id} has no armor, so it cannot bail out.")
            if team.id in self.shot and team.condition is not FIGHTING:
                yield objection(RECORD, f"{team.id} is {words(team.condition)}, and cannot shoot.")

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        told = [f"{team_list(teams)} {words(field)}" for field, teams, _ in self._lists if teams]
        if self.shot:
            told.append(f"{team_list(self.shot)} shot")
            referee.show("shot", unit=unit.id, teams=self.shot)
        unit = change_teams(unit.marked(self.shot, has_shot=True), self._changes, referee)
        if self.pinned is not UNSET:
            told.append("pinned down" if self.pinned else "not pinned down")
            unit = set_pinned(unit, self.pinned, referee)
        referee.trace.note(RECORD, f"Recorded for {unit.id}: {'; '.join(told) or 'nothing'}.")
        battle = settle(battle, unit, referee)
        return see_to_passengers(battle, battle.side_of(unit).id, Cause.FIRE, referee)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        after = battle.with_unit(unit.marked(self.destroyed, condition=DESTROYED))
        facing = perils(after, after.side_of(unit), Cause.FIRE, {})
        saving = [
            each for each in facing if each.saves and each.passenger.team.condition is FIGHTING
        ]
        fails, passes = Test(WRECK, PASSENGERS_SAVE).trial
        return {"passengers_lost": count_yes({(passes, fails): len(saving)})} if saving else {}

    @property
    def _lists(self) -> list[tuple[str, tuple[str, ...], Condition]]:
        return [
            ("destroyed", self.destroyed, DESTROYED),
            ("bailed_out", self.bailed_out, BAILED_OUT),
            ("remounted", self.remounted, FIGHTING),
        ]

    @property
    def _changes(self) -> dict[str, Condition]:
        return {team: condition for _, teams, condition in self._lists for team in teams}
