"""Where everything stands on a tabletop, as an app reports it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.action import names
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.state import MAX_BATTLE_MEMBERS, MAX_UNITS, MemberId
from umpire.faults import ConflictError, Fault, excerpt, repeats, unknown
from umpire.measure.pieces import MAX_POINTS, Point, TerrainPiece
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.values import Closed, Id, doc

MAX_PIECES = 500
MAX_OBJECTIVES = 20
MAX_ENTRIES = 20
MAX_SPREAD = 5000
"""How far anything is from the first team, so that `play` takes any distance that is measured."""

Team = tuple[str, str]
"""A unit's id, and that of one of its teams."""

_Size = Annotated[float, Meta(ge=0, le=50)]
Facing = Annotated[float, Meta(ge=-3600, le=3600), doc("Degrees clockwise from up.")]
Path = Annotated[tuple[Point, ...], Meta(max_length=MAX_POINTS)]


class PlacedTeam(Point, frozen=True, kw_only=True):
    """Where the centre of one team's base is, and which way it faces."""

    unit: Annotated[Id, doc("Its unit's id."), names("unit")]
    team: Annotated[MemberId, doc("Its id."), names("team")]
    facing: Facing = 0
    width: Annotated[_Size | UnsetType, doc("Across its front. Without it, 2 in (5 cm).")] = UNSET
    depth: Annotated[_Size | UnsetType, doc("Front to back. Without it, 1.25 in (3.2 cm).")] = UNSET
    path: Annotated[
        Path | UnsetType,
        doc(
            "Where its centre has been in this turn, from its start. It ends where the team is. "
            "An empty one says that it has not moved, and an absent one says nothing."
        ),
    ] = UNSET
    mark: Annotated[Id | UnsetType, doc("The `mark` of its latest placement, unchanged.")] = UNSET

    @property
    def route(self) -> list[complex]:
        """Its path, up to where it is now."""
        return [point.position for point in (*(self.path or ()), self)]

    @property
    def travelled(self) -> float:
        """The length of its route."""
        return sum([abs(end - start) for start, end in pairwise(self.route)])


class Objective(Point, frozen=True):
    """An objective that is live."""

    side: Annotated[Id, doc("The side that may take it."), names("side")]
    radius: Annotated[_Size, doc("Its marker's. Teams are measured to the edge of that.")] = 0


class FormUpPoint(Point, frozen=True):
    """Where a unit's next wave comes on."""

    unit: Annotated[Id, doc("The unit's id."), names("unit")]


class Entry(Closed, frozen=True):
    """Where a side's reserves come on."""

    side: Annotated[Id, doc("The side's id."), names("side")]
    line: Annotated[
        tuple[Point, ...],
        Meta(min_length=2, max_length=MAX_POINTS),
        doc("A line on the table, usually along its edge. Units gather round its middle."),
    ]


class Layout(Closed, frozen=True):
    """A flat map of the table."""

    teams: Annotated[
        tuple[PlacedTeam, ...],
        Meta(max_length=MAX_BATTLE_MEMBERS),
        doc("Each team once. One that is destroyed, or not on the table, need not be given."),
    ]
    terrain: Annotated[
        tuple[TerrainPiece, ...], Meta(max_length=MAX_PIECES), doc("The terrain. It may overlap.")
    ] = ()
    objectives: Annotated[
        tuple[Objective, ...], Meta(max_length=MAX_OBJECTIVES), doc("The objectives.")
    ] = ()
    form_up_points: Annotated[
        tuple[FormUpPoint, ...],
        Meta(max_length=2 * MAX_UNITS),
        doc("One is needed when its unit is due to roll for a wave or to deploy one."),
    ] = ()
    edge: Annotated[
        Annotated[tuple[Point, ...], Meta(min_length=3, max_length=MAX_POINTS)] | UnsetType,
        doc("The table's corners, in order either way round. Without it, the table has no end."),
    ] = UNSET
    entries: Annotated[
        tuple[Entry, ...], Meta(max_length=MAX_ENTRIES), doc("Where reserves come on.")
    ] = ()


def layout_faults(layout: Layout, battle: Battle) -> Iterator[Fault]:
    """What keeps a layout from being a map of this battle."""
    placed: dict[tuple[str, str], int] = {}
    for index, place in enumerate(layout.teams):
        if placed.setdefault((place.unit, place.team), index) != index:
            who = _quoted(place.unit, place.team)
            yield Fault(f"/teams/{index}/team", f"{who} has two places. Give it one.")
    needed = []
    for unit in [unit for unit in battle.units if unit.status is ON_TABLE]:
        # One that has just left a vehicle, or come back from the dead, may be waiting for a place.
        settled = [t.id for t, _ in unit.on_table if not (t.left_vehicle or t.substitute)]
        if missing := [team for team in settled if (unit.id, team) not in placed]:
            more = f", and nor have {len(missing) - 1} more of that unit" if missing[1:] else ""
            who = _quoted(unit.id, missing[0])
            yield Fault("/teams", f"{who} is on the table, but has no place here{more}.")
        else:
            needed += [placed[unit.id, t] for t in unit.ids_on_table if (unit.id, t) in placed]
    sides = [side.id for side in battle.sides]
    for field, owned in (("objectives", layout.objectives), ("entries", layout.entries)):
        for index, side in enumerate([each.side for each in owned]):
            if side not in sides:
                yield unknown(f"/{field}/{index}/side", "side", side, sides)
    owners = [point.unit for point in layout.form_up_points]
    yield from repeats(owners, "/form_up_points/{}/unit", "unit")
    yield from _absurd_distances(layout, sorted(needed))


def refuse_crowd(teams: int, limit: int, where: str) -> None:
    """Raise `ConflictError` if more teams stand in one place than an action can list."""
    if teams > limit:
        detail = f"There are {teams} teams {where}, past the limit of {limit}. Spread them out."
        raise ConflictError(Fault("/layout/teams", detail))


def _quoted(unit: str, team: str) -> str:
    return f'"{excerpt(team)}" of "{excerpt(unit)}"'


def _absurd_distances(layout: Layout, teams: list[int]) -> Iterator[Fault]:
    """Faults in the form-up points and entries, and in the teams at some indexes."""
    limit, advice = f"more than {MAX_SPREAD:,}", "Give places in the battle's unit, not in pixels."
    points: dict[str, Point] = {f"/teams/{n}": layout.teams[n] for n in teams}
    points |= {f"/form_up_points/{n}": point for n, point in enumerate(layout.form_up_points)}
    for n, entry in enumerate(layout.entries):
        points |= {f"/entries/{n}/line/{at}": point for at, point in enumerate(entry.line)}
    first = next(iter(points), "")
    for pointer, point in points.items():
        if abs(point.position - points[first].position) > MAX_SPREAD:
            yield Fault(pointer, f"It is {limit} from /layout{first}. {advice}")
    for index in teams:
        if layout.teams[index].path and layout.teams[index].travelled > MAX_SPREAD:
            yield Fault(f"/teams/{index}/path", f"It is {limit} long. {advice}")
