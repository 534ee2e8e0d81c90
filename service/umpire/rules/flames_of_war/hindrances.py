"""What a team can do: the first check of every action, and of every question about one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.movement import AT_THE_DOUBLE, BOGGING
from umpire.rules.flames_of_war.passengers import RIDING, TO_THE_REAR
from umpire.rules.flames_of_war.teams import BAILED_OUT, CREW_OUT, DESTROYED, Condition
from umpire.rules.prose import team_list


class AnyTeam(Protocol):
    """What the check reads of a team, whether a battle keeps it or a question describes it."""

    @property
    def condition(self) -> Condition: ...
    @property
    def in_rear(self) -> bool: ...
    @property
    def riding(self) -> object: ...
    @property
    def bogged(self) -> bool: ...
    @property
    def doubled(self) -> bool: ...


class Hindrance(NamedTuple):
    """What keeps a team out of an action."""

    rule: Rule
    why: str
    """How a sentence about it opens, such as "Having bailed out"."""
    ruled: bool = False
    obvious: bool = False
    """It goes without saying, unless it forbids the action."""


IS_RIDING = Hindrance(RIDING, "While riding", ruled=True, obvious=True)
IS_IN_THE_REAR = Hindrance(TO_THE_REAR, "Having gone to the rear", ruled=True, obvious=True)
HAS_BAILED_OUT = Hindrance(CREW_OUT, "Having bailed out")
IS_BOGGED = Hindrance(BOGGING, "Being bogged down")
HAS_DOUBLED = Hindrance(AT_THE_DOUBLE, "Having moved at the double", ruled=True)


class Activity(Struct, frozen=True, eq=False):
    """Something that a team does, and the states that do not stop it."""

    verb: str
    rule: Rule
    """The rule that says who takes part."""
    while_riding: bool = False
    while_bogged: bool = False
    after_doubling: bool = False
    pin_rule: Rule | None = None
    """The rule by which a pin stops it, if one does."""


def is_on_table(team: AnyTeam) -> bool:
    """Whether a team stands on the table when its unit does. No other acts or is aimed at."""
    return team.condition is not DESTROYED and not team.riding and not team.in_rear


def absence(team: AnyTeam, cited: Rule) -> Hindrance | None:
    """Why a team is not on the table, if it is not."""
    if is_on_table(team):
        return None
    if team.condition is DESTROYED:
        return Hindrance(cited, "Having been destroyed", obvious=True)
    return IS_RIDING if team.riding else IS_IN_THE_REAR


def what_stops(team: AnyTeam, doing: Activity, *, pinned: bool = False) -> Hindrance | None:
    """The first thing about a team that stops it. It is `pinned` only if it has no armor."""
    if not is_on_table(team) and not (team.riding and doing.while_riding):
        return absence(team, doing.rule)
    if team.condition is BAILED_OUT:
        return HAS_BAILED_OUT
    if team.bogged and not doing.while_bogged:
        return IS_BOGGED
    if team.doubled and not doing.after_doubling:
        return HAS_DOUBLED
    if pinned and doing.pin_rule:
        return Hindrance(doing.pin_rule, "Being pinned down without armor")
    return None


def explain(
    hindered: Mapping[Hindrance, Sequence[str]], verb: str, *, forbids: bool
) -> Iterator[Finding]:
    """Say who cannot do something, and why."""
    for hindrance, teams in hindered.items():
        if forbids or not hindrance.obvious:
            text = f"{hindrance.why}, {team_list(teams)} cannot {verb}."
            yield Finding(hindrance.rule, text, forbids, hindrance.ruled, warns=not forbids)
