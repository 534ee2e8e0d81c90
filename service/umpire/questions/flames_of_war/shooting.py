"""What the two shooting questions share: weapons, and a target that is kept as counts."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Protocol

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.faults import ConflictError, Fault
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.questions.flames_of_war.state import storable_teams
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.changes import FROM_AND_TO, ChangeKind, TeamChange
from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.distance import Unit
from umpire.rules.flames_of_war.shooting.roll import roll_volley
from umpire.rules.flames_of_war.shooting.to_hit import (
    ALWAYS,
    NEVER,
    like_shots_together,
    score_to_hit,
)
from umpire.rules.flames_of_war.shooting.volley import Shots, TargetTeam, ToHitModifier, Volley
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.teams import MAX_TEAMS, Condition, Strength
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Distance, Items, T, doc

MAX_SHOTS = 200
MAX_SHOTS_IN_ALL = 500
"""At four dice a shot, what an answer's `rolls` can be sent back with."""

ShotCount = Annotated[int, Meta(ge=0, le=MAX_SHOTS), doc("How many dice are thrown to hit.")]
Firepower = Annotated[D6, doc("The weapon's firepower: 3 for 3+.")]
OtherWeapons = Annotated[
    tuple[T, ...],
    Meta(max_length=20),
    doc(
        "Whatever else the unit fires at this target. Their hits are dealt on from where the last "
        f"weapon's stopped. All the weapons together have at most {MAX_SHOTS_IN_ALL} shots."
    ),
]

ScoreToHit = Annotated[
    int,
    Meta(ge=ALWAYS, le=NEVER),
    doc("The score that the first weapon needs to hit: 1 always does, and 7 never."),
]
Hits = Annotated[int, Meta(ge=0, le=MAX_SHOTS_IN_ALL), doc("How many shots hit, of all weapons.")]
NewlyDestroyed = Annotated[int, Meta(ge=0, le=2 * MAX_TEAMS), doc("Teams that this destroyed.")]
Losses = Annotated[
    Items[TeamChange], doc("What happened to the target, ready to send to `company-update`.")
]
TeamsAfterwards = Annotated[Strength, doc("The target's teams as they are now. Store them.")]

_LOSSES = (ChangeKind.DESTROYED, ChangeKind.DESTROYED_WHILE_BAILED_OUT, ChangeKind.BAILED_OUT)


class Target(Closed, frozen=True, kw_only=True):
    """The teams that are shot at."""

    skill: Annotated[Skill, doc("The target's skill, which sets the score to hit.")]
    concealed: Annotated[bool, doc("The target is concealed.")] = False
    gone_to_ground: Annotated[bool, doc("It has gone to ground; this counts if concealed.")] = False
    teams: Annotated[Strength, doc("The target's teams.")]
    attached: Annotated[bool, doc("They are attachments. The answer's `changes` say so.")] = False


class OtherWeapon(Closed, frozen=True, kw_only=True):
    """More shots in the same volley."""

    shots: ShotCount
    firepower: Firepower
    range: Annotated[
        Distance | UnsetType, doc("How far it is from the target, if not as far as the first.")
    ] = UNSET
    to_hit_modifier: ToHitModifier = 0


class Weapon(Protocol):
    """A request's own weapon, or one of its others."""

    @property
    def shots(self) -> int: ...
    @property
    def firepower(self) -> int: ...
    @property
    def range(self) -> float | UnsetType: ...
    @property
    def to_hit_modifier(self) -> int: ...


class ShootingRequest(FowDiceRequest, frozen=True):
    """Shots at one kind of team."""

    distance_unit: Unit
    range: Annotated[Distance, doc("How far away the target is.")]
    shots: ShotCount
    firepower: Firepower

    def __post_init__(self) -> None:
        if (shots := self.shots_in_all()) > MAX_SHOTS_IN_ALL:
            detail = f"The weapons have {shots} shots in all, past the limit of {MAX_SHOTS_IN_ALL}."
            raise ConflictError(Fault("/other_weapons", detail))

    def weapons(self) -> Sequence[tuple[Weapon, int]]:
        """Every weapon in order, with its anti-tank rating."""
        raise NotImplementedError

    def shots_in_all(self) -> int:
        """How many dice all the weapons throw to hit."""
        return sum([weapon.shots for weapon, _ in self.weapons()])

    def volley_at(self, target: Target, each: TargetTeam, bailed_out: int = 0) -> Volley:
        """The request as the rules take it, where the target's teams are all like one.

        Weapons and teams are told apart by number. Teams that no hit could reach are left out.
        """
        weapons = self.weapons()
        shots = [
            Shots(
                f"weapon {number}" if len(weapons) > 1 else "",
                weapon.shots,
                self.range if weapon.range is UNSET else weapon.range,
                anti_tank,
                weapon.firepower,
                weapon.to_hit_modifier,
            )
            for number, (weapon, anti_tank) in enumerate(weapons, 1)
        ]
        conditions = [each.condition] * target.teams.fighting + [Condition.BAILED_OUT] * bailed_out
        reached = enumerate(conditions[: self.shots_in_all() or 1], 1)
        volley = Volley(
            shots=shots,
            teams=[replace(each, id=f"team {n}", condition=state) for n, state in reached],
            skill=target.skill,
            concealed=target.concealed,
            gone_to_ground=target.gone_to_ground,
            distance_unit=self.distance_unit,
        )
        return like_shots_together(volley, named=False)


class Tally(NamedTuple):
    """What a volley did, in counts."""

    score_to_hit: int
    hits: int
    newly_destroyed: int
    newly_bailed_out: int
    teams: Strength
    changes: tuple[TeamChange, ...]


def shoot(volley: Volley, target: Target, dice: Dice, trace: Trace) -> Tally:
    """Roll a volley, and count what became of the target's teams."""
    hits, conditions, _ = roll_volley(volley, dice, trace)
    moves = list(zip([team.condition for team in volley.teams], conditions, strict=True))
    killed, abandoned, bailed_out = lost = [moves.count(FROM_AND_TO[kind]) for kind in _LOSSES]
    before = target.teams
    after = Strength(
        before.fighting - killed - bailed_out,
        before.destroyed + killed + abandoned,
        before.bailed_out + bailed_out - abandoned,
    )
    changes = zip(_LOSSES, lost, strict=True)
    return Tally(
        score_to_hit(volley, volley.shots[0]),
        hits,
        killed + abandoned,
        bailed_out,
        storable_teams(after, "/target/teams"),
        tuple([TeamChange(kind, count, target.attached) for kind, count in changes if count]),
    )
