"""Who in a unit takes part in an action, and what keeps the others out of it.

Every action with a `teams` field chooses the same way. All who are named must be able. With none
named it is all who are able, and at least one must be.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.units import BAILED_OUT, DESTROYED, Alike, TeamState, UnitState
from umpire.rules.catalogue import Rule, rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.movement import AT_THE_DOUBLE, BOGGING, DIGGING_IN
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE
from umpire.rules.flames_of_war.teams import CREW_OUT

SHOT_TOO_FAST = rule(
    "fow.assault.after_shooting",
    "Shooting before a charge",
    "A team that shot faster than its moving rate of fire does not charge in that turn.",
    QUICK_REFERENCE,
)


class Hindrance(NamedTuple):
    """What keeps a team out of an action."""

    rule: Rule
    why: str
    """How a sentence about it opens, such as "Having bailed out"."""
    ruled: bool = False
    obvious: bool = False
    """It goes without saying, unless it forbids the action."""


Hinder = Callable[[TeamState, Group], Hindrance | None]

HAS_BAILED_OUT = Hindrance(CREW_OUT, "Having bailed out")
IS_BOGGED = Hindrance(BOGGING, "Being bogged down")
HAS_DOUBLED = Hindrance(AT_THE_DOUBLE, "Having moved at the double", ruled=True)
IS_DIGGING = Hindrance(DIGGING_IN, "Having tried to dig in", ruled=True)
_SHOT_HALTED = Hindrance(SHOT_TOO_FAST, "Having shot faster than the moving rate")


def not_fighting(team: TeamState, action_rule: Rule) -> Hindrance | None:
    """The hindrance of a team that is destroyed or bailed out."""
    if team.condition is DESTROYED:
        return Hindrance(action_rule, "Having been destroyed", obvious=True)
    return HAS_BAILED_OUT if team.condition is BAILED_OUT else None


def stuck_or_doubled(team: TeamState) -> Hindrance | None:
    """The hindrance of a team whose move leaves it unable to shoot or to charge."""
    return IS_BOGGED if team.bogged else HAS_DOUBLED if team.doubled else None


def spent_its_turn(team: TeamState) -> Hindrance | None:
    """The hindrance of a team that has done something in this turn instead of assaulting."""
    if team.doubled or team.tried_to_dig:
        return HAS_DOUBLED if team.doubled else IS_DIGGING
    return _SHOT_HALTED if team.shot_halted else None


def cannot_dash(
    unit: UnitState,
    action_rule: Rule,
    team: TeamState,
    group: Group,
    when_pinned: Rule | None = None,
) -> Hindrance | None:
    """What keeps a team from moving in the assault step, whether to charge or to storm."""
    if hindrance := not_fighting(team, action_rule) or stuck_or_doubled(team):
        return hindrance
    if unit.pinned and group.armor is UNSET:
        return Hindrance(when_pinned or action_rule, "Being pinned down without armor")
    return IS_DIGGING if team.tried_to_dig else None


class Party:
    """The teams of a unit that are able to take part in an action."""

    def __init__(
        self, unit: UnitState, hinder: Hinder, verb: str, named: Collection[str] | UnsetType = UNSET
    ) -> None:
        self._verb, self._named = verb, bool(named)
        self._hindered: dict[Hindrance, list[str]] = {}
        self.able: list[Alike] = []
        for alike in unit.alike(named):
            if hindrance := hinder(alike.team, alike.group):
                self._hindered.setdefault(hindrance, []).extend(alike.ids)
            else:
                self.able.append(alike)

    @property
    def ids(self) -> tuple[str, ...]:
        """Who is able, in roster order."""
        return tuple([each for alike in self.able for each in alike.ids])

    def keep_only(self, ids: Collection[str], otherwise: Hindrance) -> None:
        """Leave out any team that is not one of these, whatever else may hinder it."""
        allowed = set(ids)
        named = [*self.ids, *[each for teams in self._hindered.values() for each in teams]]
        kept = {
            why: [each for each in teams if each in allowed]
            for why, teams in self._hindered.items()
        }
        kept[otherwise] = [each for each in named if each not in allowed]
        self._hindered = {why: teams for why, teams in kept.items() if teams}
        able = [replace(a, ids=[each for each in a.ids if each in allowed]) for a in self.able]
        self.able = [alike for alike in able if alike.ids]

    def check(self) -> Iterator[Finding]:
        """Object if a team that is named is not able, or if none is. Or say who is left out."""
        return explain(self._hindered, self._verb, forbids=self._named or not self.able)

    def check_anyone(self) -> Iterator[Finding]:
        """Object if no team is able."""
        return iter(()) if self.able else self.check()


def explain(
    hindered: Mapping[Hindrance, list[str]], verb: str, *, forbids: bool
) -> Iterator[Finding]:
    """Say who cannot do something, and why."""
    for hindrance, teams in hindered.items():
        if forbids or not hindrance.obvious:
            text = f"{hindrance.why}, {team_list(teams)} cannot {verb}."
            yield Finding(hindrance.rule, text, forbids, hindrance.ruled)
