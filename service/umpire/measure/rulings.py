"""How a flat map is read. No source says, so these are Umpire's own rulings."""

from typing import NamedTuple

from msgspec import UNSET

from umpire.measure.layout import PlacedTeam
from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.distance import DistanceUnit, Limit
from umpire.rules.flames_of_war.sources import TRANSLATED_ARTILLERY

DISTANCE = rule(
    "fow.measure.distance",
    "Measuring distance",
    "On a layout, distances are between the nearest points of two bases. A shooter's range is to "
    "the nearest team that its weapon may hit.",
    because("It is how a tape is used, and turning the table changes none of it."),
)
SIGHT = rule(
    "fow.measure.sight",
    "Measuring sight",
    "A team's sight points are its centre, and the corners of its base grown by 0.25 in (0.6 cm) "
    "that no solid piece cuts off from that. Two teams see each other if any line between those "
    "is not blocked. Woods block unless the teams are within 6 in (15 cm). A solid piece blocks, "
    "but a team in it looks out until the line first leaves it. A team's level is that of the "
    "highest hill that its centre is on, or 0. A hill blocks if it is higher than both teams, or "
    "as high as the higher one, which is not on it, while the other is lower.",
    because("One line between centres misses many sightings, and fewer than all 25 are one-way."),
)
CONCEALMENT = rule(
    "fow.measure.concealment",
    "Measuring concealment",
    "A team is concealed from a shooter if each line from the shooter's sight points to its centre "
    "touches a low, woods or solid piece. Unless the team lines that piece, it is ignored if the "
    "shooter lines it, or if it is low and the shooter is higher. A target is concealed if half or "
    "more of the teams shot at are so from every shooter that may hit them.",
    because("A flat map has few heights, so what lies between two teams has to decide."),
)
COVER = rule(
    "fow.measure.cover",
    "Measuring cover",
    "A team lines the pieces that are within 0.5 in (1.25 cm) of its base. It is in cover if the "
    "bulletproof ones are enough to conceal it. Under a bombardment, its centre must be in one.",
    because("A wall protects only those who are right behind it, and not from above."),
)
VOLLEYS = rule(
    "fow.measure.volley",
    "The usual volley",
    "Each team fires its first weapon that has a shot, at the teams that it sees and reaches. It "
    "adds its vehicle machine-guns, unless they could neither harm nor pin the target.",
    because("Harmless hits would only push harmful ones on to farther teams."),
)
FACING = rule(
    "fow.measure.facing",
    "Measuring facing",
    "A shooter sees a team's side if its centre is behind the line across that team's front edge.",
    because("Armor goes by the line across the hull's front, and a base stands for the hull."),
)
TEMPLATE = rule(
    "fow.measure.template",
    "Placing a template",
    "A single template is centred on a team that is spotted, square to the line from the nearest "
    "gun, and over no friend. It goes where most guns reach, and then where it touches most "
    "enemies. Of equal places, it takes the nearest.",
    because("That is the choice a player would usually make, and any other can be sent to play."),
)
SPOTTING = rule(
    "fow.measure.spotting",
    "Who spots",
    "A battery's own teams and those of independent units spot for it, or else the commander.",
    TRANSLATED_ARTILLERY,
    ruling="A spotter is fighting and is no transport. It has not moved at the double, or shot.",
)
REACH_IN_A_FIGHT = rule(
    "fow.measure.fight",
    "Measuring a fight",
    "The fighting teams of each unit that are within 4 in (10 cm) of the other's strike, and are "
    "struck, nearest first. A unit charges fighting teams, or counterattacks, only if that leaves "
    "it a blow to strike.",
    because("Teams may move so far to fight, so it does not matter whether they have been moved."),
)

TOUCH = 0.000_001
"""Things this near each other touch."""
THROUGH_WOODS = Limit(inches=6, cm=15)


class Sizes(NamedTuple):
    """The lengths that a map is read with, on one scale."""

    width: float
    """Of the usual base, as is `depth`."""
    depth: float
    margin: float
    """How far outside a base its corners' sight points are."""
    line: float
    """How wide a piece is that is drawn as a line."""
    lining: float
    """A team lines a piece that is this near its base."""

    def of(self, place: PlacedTeam) -> tuple[float, float]:
        """The width and depth of a team's base."""
        return (
            self.width if place.width is UNSET else place.width,
            self.depth if place.depth is UNSET else place.depth,
        )


SIZES = {
    DistanceUnit.INCHES: Sizes(width=2, depth=1.25, margin=0.25, line=0.2, lining=0.5),
    DistanceUnit.CM: Sizes(width=5, depth=3.2, margin=0.6, line=0.5, lining=1.25),
}
