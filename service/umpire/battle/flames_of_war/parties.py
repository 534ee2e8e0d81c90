"""Who in a unit takes part in an action, and what keeps the others out of it.

Every action with a `teams` field chooses the same way. All who are named must be able. With none
named it is all who are able, and at least one must be.
"""

from collections.abc import Callable, Collection, Iterable, Iterator

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.units import Alike, TeamState, UnitState
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.hindrances import Activity, Hindrance, explain, what_stops
from umpire.rules.flames_of_war.movement import DIGGING_IN
from umpire.rules.flames_of_war.passengers import MOUNTING
from umpire.rules.work import Work, count

_IS_DIGGING = Hindrance(DIGGING_IN, "Having tried to dig in", ruled=True)
_HAS_LOADED = Hindrance(MOUNTING, "Having taken on a passenger in this turn", ruled=True)
_HAS_RIDDEN = Hindrance(MOUNTING, "Having mounted or been carried in this turn", ruled=True)

Hinder = Callable[[TeamState, Group], Hindrance | None]


class Party:
    """Some teams of a unit, sorted into those that are able to do something and the others."""

    __slots__ = ("_hindered", "_named", "_verb", "able", "ids")

    def __init__(
        self,
        teams: Iterable[Alike],
        hinder: Hinder,
        verb: str,
        *,
        named: bool = False,
        hindered: Iterable[tuple[Hindrance, list[str]]] = (),
    ) -> None:
        self._verb, self._named, self._hindered = verb, named, list(hindered)
        self.able: list[Alike] = []
        ids = []
        for alike in teams:
            if hindrance := hinder(alike.team, alike.group):
                self._hindered.append((hindrance, alike.ids))
            else:
                self.able.append(alike)
                ids += alike.ids
        count(Work.GROUP, len(self.able) + len(self._hindered))
        self.ids = tuple(ids)
        """Who is able, in roster order."""

    def without(self, hinder: Hinder, verb: str = "") -> "Party":
        """The party less the teams that something else stops."""
        verb = verb or self._verb
        return Party(self.able, hinder, verb, named=self._named, hindered=self._hindered)

    def only(self, ids: Collection[str], otherwise: Hindrance) -> "Party":
        """The party less any team that is not one of these."""
        kept = set(ids)
        able = [alike.only(kept) for alike in self.able if not kept.isdisjoint(alike.ids)]
        hindered = [*self._hindered, (otherwise, [each for each in self.ids if each not in kept])]
        return Party(able, lambda *_: None, self._verb, named=self._named, hindered=hindered)

    def check(self) -> Iterator[Finding]:
        """Object if a team that is named is not able, or if none is. Or say who is left out."""
        return explain(gathered(self._hindered), self._verb, forbids=self._named or not self.able)

    def check_anyone(self) -> Iterable[Finding]:
        """Object if no team is able."""
        return () if self.able else self.check()


class Task(Activity, frozen=True):
    """An activity in a battle, with what else it asks of a team."""

    unsuited: Callable[[Group], Hindrance | None] | None = None
    """Rules out whole kinds of team."""
    busy: Callable[[UnitState, TeamState, Group], Hindrance | None] | None = None
    """Rules out a team that has passed the first check, for what it has done in this turn."""

    def party(
        self,
        unit: UnitState,
        named: Collection[str] | UnsetType = UNSET,
        *,
        all_needed: bool = True,
    ) -> Party:
        """Who is able, of those named. With none named, that is worked out once for a unit.

        Unless they are `all_needed`, any that are not able are left out with no objection.
        """
        known: Party | None = None if named else unit.parties.get(self)
        if known:
            return known
        unsuited, busy, pinned = self.unsuited, self.busy, unit.pinned

        def hinder(team: TeamState, group: Group) -> Hindrance | None:
            return (
                (unsuited and unsuited(group))
                or what_stops(team, self, pinned=pinned and group.armor is UNSET)
                or (busy and busy(unit, team, group))
            )

        if named:
            return Party(unit.alike(named), hinder, self.verb, named=all_needed)
        party = unit.parties[self] = Party(unit.runs, hinder, self.verb)
        return party


def has_settled(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    """The hindrance of a team that has done something after which it stays put in this turn."""
    if team.stays_put:
        return _HAS_LOADED if group.places else _HAS_RIDDEN
    return _IS_DIGGING if team.tried_to_dig else None


def gathered(hindered: Iterable[tuple[Hindrance, list[str]]]) -> dict[Hindrance, list[str]]:
    """The teams that each hindrance stops."""
    teams: dict[Hindrance, list[str]] = {}
    for hindrance, ids in hindered:
        if ids:
            teams.setdefault(hindrance, []).extend(ids)
    return teams
