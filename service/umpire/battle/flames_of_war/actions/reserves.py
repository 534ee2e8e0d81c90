"""Rolling for reserves, and bringing a unit on from reserve."""

from collections.abc import Iterable, Iterator

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import FowUnitAction, SideAction
from umpire.battle.flames_of_war.losses import leave_foxholes
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import RESERVES, CompanyStatus, check_arrival
from umpire.rules.flames_of_war.d6 import Test, rolled, throw
from umpire.rules.flames_of_war.sources import CLUB_REPORT, FOURTH_EDITION_REFERENCE
from umpire.rules.odds import Odds, count_yes
from umpire.rules.prose import counted

RESERVE_DICE = rule(
    "fow.reserves.dice",
    "Dice for reserves",
    "A side that rolls for its reserves throws one die in the first turn that it may, two in the "
    "next, and so on.",
    FOURTH_EDITION_REFERENCE,
)
RESERVE_ROLL = rule(
    "fow.reserves.roll",
    "Rolling for reserves",
    "Each 5+ lets one unit arrive from reserve.",
    CLUB_REPORT,
    ruling="The unit may arrive in that turn or in a later one.",
)

_ARRIVES = Test(RESERVE_ROLL, 5)


class ReservesRoll(SideAction, frozen=True):
    """Roll to see how many of a side's units may arrive from reserve."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return [battle.own] if battle.own.reserves_from_turn else []

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        yield from check_own_turn(battle, side, side.id)
        if side.reserves_rolled or _dice(battle, side) < 1 or not _waiting(side):
            yield objection(RESERVE_DICE, f"{side.id} has no roll for reserves to make now.")

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        return Offer(label=f"Roll for the reserves of {side.id}", side=side.id)

    def play(self, battle: Battle, side: SideState, referee: Referee) -> Battle:
        count, trace, needs = _dice(battle, side), referee.trace, f"each {_ARRIVES.score}+"
        trace.note(
            RESERVE_DICE,
            f"The roll for the reserves of {side.id} has {counted(count, 'die', 'dice')}.",
        )
        purpose = f"Roll for reserves: {needs} lets a unit arrive."
        faces, passes = throw(referee.dice, _ARRIVES.score, count, lambda: (purpose, ()))
        ready = min(side.reserves_ready + passes, len(_waiting(side)))
        may = f"{counted(ready, 'unit')} in all may now arrive"
        text = f"It {rolled(faces)}, and {needs} lets one more unit on, so {may}."
        trace.note(RESERVE_ROLL, text)
        for event in ["reserve_ready"] * (ready - side.reserves_ready) or ["no_reserves"]:
            referee.show(event, side=side.id)
        return battle.with_side(replace(side, reserves_rolled=True, reserves_ready=ready))

    def odds(self, battle: Battle, side: SideState) -> Odds:
        weights = count_yes({_ARRIVES.trial: _dice(battle, side)})
        most = max(len(_waiting(side)) - side.reserves_ready, 0)
        return {"reserves": [*weights[:most], sum(weights[most:])]}


class Arrive(FowUnitAction, frozen=True):
    """Bring a unit on from reserve: once a roll lets it, or else when your mission says."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return _waiting(battle.own)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        side = battle.side_of(unit)
        yield from check_own_turn(battle, side, unit.id)
        if (arrival := check_arrival(unit)).forbids:
            yield arrival
        elif side.reserves_from_turn and not side.reserves_ready:
            text = f"{side.id} rolls for reserves from turn {side.reserves_from_turn}"
            yield objection(RESERVE_ROLL, f"{text}, and no roll has yet let {unit.id} arrive.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Bring {unit.id} on from reserve", unit=unit.id)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        referee.trace.note(RESERVES, f"{unit.id} arrives from reserve, and counts as moving.")
        referee.show("arrived", unit=unit.id)
        side = battle.own
        battle = battle.with_side(replace(side, reserves_ready=max(side.reserves_ready - 1, 0)))
        unit = leave_foxholes(unit, unit.team_ids, referee)
        return battle.with_unit(replace(unit, status=CompanyStatus.ON_TABLE, arrived=True))


def _dice(battle: Battle, side: SideState) -> int:
    return 0 if side.reserves_from_turn is UNSET else battle.turn - side.reserves_from_turn + 1


def _waiting(side: SideState) -> list[UnitState]:
    return [unit for unit in side.units if unit.status is CompanyStatus.IN_RESERVE]
