"""Who may shoot, how far, and how many shots a weapon has."""

from typing import Annotated, Protocol

from msgspec import UNSET, Meta, Struct, UnsetType

from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.flames_of_war.hen_and_chicks import HEN_AND_CHICKS
from umpire.rules.flames_of_war.hindrances import Activity, AnyTeam, Hindrance, what_stops
from umpire.rules.flames_of_war.sources import (
    BOTH_REFERENCES,
    CLUB_REMINDERS,
    HOW_TO_PLAY_MACHINE_GUNS,
    QUICK_REFERENCE,
)
from umpire.rules.values import Distance, doc, is_beyond

WHO_SHOOTS = rule(
    "fow.shooting.who",
    "Who shoots",
    "A fighting team shoots once a turn, with one of its weapons: unless one is named, the first "
    "that may shoot at that range and target. At least one team must shoot.",
    because("No source that we have says when a team may use a second weapon."),
)
RANGE = rule(
    "fow.shooting.range",
    "In range",
    "A weapon shoots no farther than its range. Exactly that far is in range.",
    because("A weapon's range would otherwise mean nothing."),
)
RATE_OF_FIRE = rule(
    "fow.shooting.rate_of_fire",
    "Rate of fire",
    "A team throws a die for each point of its weapon's rate of fire, or of its moving rate if it "
    "moved. The lowest rate that applies counts, and at 0 it does not shoot.",
    QUICK_REFERENCE,
    ruling="A team counts as having moved if it has arrived from reserve, checked for bogging, "
    "dismounted or tried to dig in, and in a volley before an assault.",
)
PINNED_RATE = rule(
    "fow.shooting.pinned_rate",
    "Shooting while pinned down",
    "An unarmored team of a pinned unit has its weapon's pinned rate of fire, or else its moving "
    "one.",
    BOTH_REFERENCES,
)
MACHINE_GUNS = rule(
    "fow.shooting.machine_guns",
    "Vehicle machine-guns",
    "Each vehicle machine-gun that is in range adds one shot to those of its team's chosen weapon. "
    "One that is itself chosen has its full rate of fire, which neither moving nor a pin lowers.",
    HOW_TO_PLAY_MACHINE_GUNS,
)
PINNED_MOVE = rule(
    "fow.shooting.pinned_move",
    "Moving or shooting while pinned down",
    "An unarmored team of a pinned unit moves or shoots in a turn, but not both.",
    CLUB_REMINDERS,
    ruling="Only a move of some distance counts, and defensive fire is not affected.",
)

TOO_FAR = Hindrance(RANGE, "Being out of range")
NO_SHOTS = Hindrance(RATE_OF_FIRE, "With a rate of fire of 0")
UNDER_HEN_AND_CHICKS = Hindrance(HEN_AND_CHICKS, "Under Hen and Chicks")
MOVED_WHILE_PINNED = Hindrance(PINNED_MOVE, "Having moved while pinned down")

_SHOOTING = {
    (defending, from_a_tank): Activity(
        "shoot", WHO_SHOOTS, while_riding=from_a_tank, after_doubling=defending
    )
    for defending in (False, True)
    for from_a_tank in (False, True)
}

_Rate = Annotated[int, Meta(ge=0, le=20)]
WeaponRange = Annotated[Distance, doc("How far it reaches.")]
RateOfFire = Annotated[_Rate, doc("Its shots when halted.")]
MovingRateOfFire = Annotated[_Rate, doc("Its shots after moving.")]
PinnedRateOfFire = Annotated[
    _Rate | UnsetType, doc("Its shots when pinned down. Without it, the moving rate.")
]
VehicleMg = Annotated[
    bool, doc("It is a vehicle's machine-gun, which adds a shot to another weapon's.")
]


class AnyWeapon(Protocol):
    """What decides a weapon's shots, whether a battle keeps it or a question describes it."""

    @property
    def range(self) -> float: ...
    @property
    def rate_of_fire(self) -> int: ...
    @property
    def moving_rate_of_fire(self) -> int: ...
    @property
    def pinned_rate_of_fire(self) -> int | UnsetType: ...
    @property
    def vehicle_mg(self) -> bool: ...


class Stance(Struct, frozen=True, gc=False):
    """What lowers a team's rates of fire. It is `pinned` only if it has no armor."""

    moving: bool
    pinned: bool

    @property
    def in_words(self) -> str:
        """Say "halted", or "moving and pinned down"."""
        if self.pinned:
            return "moving and pinned down" if self.moving else "pinned down"
        return "moving" if self.moving else "halted"

    def rule_of_rate(self, *, vehicle_mg: bool) -> Rule:
        """The rule that sets a chosen weapon's `rate`."""
        return MACHINE_GUNS if vehicle_mg else PINNED_RATE if self.pinned else RATE_OF_FIRE

    def rate(self, weapon: AnyWeapon) -> int:
        """The shots of a team's chosen weapon."""
        rate = weapon.rate_of_fire
        if not (self.moving or self.pinned) or weapon.vehicle_mg:
            return rate
        moving, pinned = weapon.moving_rate_of_fire, weapon.pinned_rate_of_fire
        if self.moving:
            rate = min(rate, moving)
        if self.pinned:
            rate = min(rate, moving if pinned is UNSET else pinned)
        return rate

    def what_stops(self, weapon: AnyWeapon, distance: float) -> Hindrance | None:
        """What leaves a weapon with no shot at some range."""
        if not self.rate(weapon):
            return NO_SHOTS
        return TOO_FAR if is_beyond(distance, weapon.range) else None


def what_stops_shooting(
    team: AnyTeam,
    *,
    moved_while_pinned: bool,
    under_hen_and_chicks: bool,
    from_a_tank: bool = False,
    defending: bool = False,
) -> Hindrance | None:
    """What keeps a team from shooting, whatever its weapon.

    Tankodesantniki who are alone on a tank shoot `from_a_tank`. How a team moved in its own turn
    has no bearing on it when it is `defending` against a charge.
    """
    if (hindrance := what_stops(team, _SHOOTING[defending, from_a_tank])) or defending:
        return hindrance
    if under_hen_and_chicks:
        return UNDER_HEN_AND_CHICKS
    return MOVED_WHILE_PINNED if moved_while_pinned else None
