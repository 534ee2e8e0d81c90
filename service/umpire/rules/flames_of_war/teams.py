"""Teams: their kinds, and how many of them are in each condition."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from umpire.rules.catalogue import rule
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE
from umpire.rules.values import Closed, doc

CREW_OUT = rule(
    "fow.company.bailed_out",
    "A crew that has bailed out",
    "A bailed-out team does not move or shoot.",
    QUICK_REFERENCE,
    ruling="A company with no team fighting does not act, and contests no objective.",
)

MAX_TEAMS = 100

Teams = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]


class TeamType(StrEnum):
    """The kind of team. Hen and Chicks binds the first four; `tankodesantniki` are tank riders."""

    TANK = auto()
    ASSAULT_GUN = auto()
    TRANSPORT = auto()
    ARMORED_TRANSPORTER = auto()
    TANKODESANTNIKI = auto()
    INFANTRY = auto()
    GUN = auto()


TRANSPORTS = frozenset({TeamType.TRANSPORT, TeamType.ARMORED_TRANSPORTER})
TANKS = frozenset({TeamType.TANK, TeamType.ASSAULT_GUN})
VEHICLES = TRANSPORTS | TANKS
INFANTRY = frozenset({TeamType.INFANTRY, TeamType.TANKODESANTNIKI})
ON_FOOT = INFANTRY | {TeamType.GUN}


class Condition(StrEnum):
    """How one team is. Only the crew of an armored vehicle bails out."""

    FIGHTING = auto()
    BAILED_OUT = auto()
    DESTROYED = auto()


# Reading a member from its enum is slow enough to show in loops over a whole battle.
FIGHTING = Condition.FIGHTING
BAILED_OUT = Condition.BAILED_OUT
DESTROYED = Condition.DESTROYED


class Strength(Closed, frozen=True):
    """State: how many teams are in each condition. Store it as it is returned."""

    fighting: Annotated[Teams, doc("Teams still fighting.")]
    destroyed: Annotated[Teams, doc("Teams destroyed.")]
    bailed_out: Annotated[Teams, doc("Vehicles whose crews have bailed out.")] = 0

    @property
    def total(self) -> int:
        """The original strength."""
        return self.fighting + self.destroyed + self.bailed_out

    @property
    def below_half(self) -> bool:
        """Whether more are destroyed than fighting."""
        return self.destroyed > self.fighting


NO_TEAMS = Strength(0, 0)
