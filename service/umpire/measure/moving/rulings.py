"""Where tokens may go on a flat map, and where Umpire puts them."""

from typing import NamedTuple

from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.distance import DistanceUnit, Limit
from umpire.rules.flames_of_war.sources import (
    FOURTH_EDITION_REFERENCE,
    HOW_TO_PLAY_MOVING,
    INTRODUCTORY_LESSON,
    MOVEMENT_SUMMARY,
)

ROUTE = rule(
    "fow.measure.route",
    "Measuring a move",
    "A team moves as far as its centre does, in the worst going that its centre touches off the "
    "road. It is on a road only if it is so all the way, and at the double only if it has to be. A "
    "path that is at most 0.25 in (0.6 cm) past an allowance, or past the limit of Hen and Chicks, "
    "counts as exactly that long.",
    because("A road through a wood would otherwise be no use, and a dragged token is not exact."),
)
REPORTING = rule(
    "fow.measure.reporting",
    "Reporting a path",
    "A path is unreported if the battle has another length or pace for it, if it is not allowed, "
    "or if it needs a bogging check that has not been made. Until a fighting team's is reported, "
    "that team does not dig in, mount or dismount, and the movement step does not end.",
    because("A team that has moved would otherwise shoot, or dig in, as if it had stood still."),
)
CLOSED = rule(
    "fow.measure.closed",
    "Where no team goes",
    "A team's centre does not leave the table, or cross impassable going except by a road. One "
    "that starts off the table, or in terrain that is closed to it, may come out.",
    because("It is how players use a table's edge, a cliff and a bridge."),
)
BUILDINGS = rule(
    "fow.measure.buildings",
    "Vehicles and buildings",
    "A vehicle does not go through a building, unless it is a tank with top armor, for which that "
    "is very difficult going.",
    INTRODUCTORY_LESSON,
    ruling="Every solid piece is taken for a building, except where a road runs through it.",
)
KEEPING_AWAY = rule(
    "fow.measure.keeping_away",
    "Keeping away from the enemy",
    "Outside an assault, a team comes no nearer than 2 in (5 cm) to enemy infantry or guns, and "
    "does not pass through an enemy vehicle.",
    MOVEMENT_SUMMARY,
    ruling="Infantry and guns keep that far from enemy vehicles too. It holds for enemies that are "
    "not seen, and a team that starts nearer may leave.",
)
NO_ADVANCE = rule(
    "fow.measure.pinned",
    "Moving when pinned down",
    "An unarmored team of a unit that is pinned down goes no nearer to an enemy that it can see.",
    FOURTH_EDITION_REFERENCE,
    ruling="Those are the enemies that it could see at the start of its path.",
)
STACKING = rule(
    "fow.measure.stacking",
    "One team to a place",
    "A move does not end with one team's centre on another's base, unless infantry or a gun is on "
    "a friendly vehicle with room for it. If it does not mount, it steps off as the step ends.",
    because("Models cannot stand on each other, but dragged tokens often overlap a little."),
)
WAY_IN = rule(
    "fow.measure.charge",
    "Measuring a charge",
    "A team charges along a straight line of at most 4 in (10 cm) that brings it into contact, in "
    "the best going that it can find. If every such line is closed to it, it stays behind.",
    because("A charge is too short to go round much, and players would not charge over a cliff."),
)
WALLED_IN = rule(
    "fow.measure.walled_in",
    "Being walled in",
    "A team that breaks off is caught if closed terrain, the table's edge and enemy bases leave it "
    "no straight line of 4 in (10 cm) or less to a place 2 in (5 cm) from the unit that it fought.",
    because("A team that cannot get away is destroyed, and the map shows which cannot."),
)
BOGGED_AT_THE_EDGE = rule(
    "fow.measure.bogged",
    "Where a vehicle bogs down",
    "A vehicle that bogs down stops at the edge of that going, or at its start if it began there.",
    HOW_TO_PLAY_MOVING,
)
PLACING = rule(
    "fow.measure.placing",
    "Placing tokens",
    "Chargers, and teams that counterattack and are not dug in, go into contact if they can. "
    "Teams that fall back go until they are 2 in (5 cm) from the unit that they fought, and those "
    "that break off 4 in (10 cm), within their allowances. Others take the nearest free places.",
    because("Each is only a suggestion, of what a player would usually do."),
)

CLEAR_OF_THE_ENEMY = Limit(inches=2, cm=5)


class Leeway(NamedTuple):
    """How inexact a player's hand is taken to be."""

    overshoot: float
    """How far past a limit a path may go, and count as being that long."""
    boarding: float
    """How near to a vehicle a team has to be, to mount it."""
    spacing: float
    """The gap that is left between tokens that are set out."""


LEEWAY = {DistanceUnit.INCHES: Leeway(0.25, 0.5, 0.3), DistanceUnit.CM: Leeway(0.6, 1.25, 0.75)}
