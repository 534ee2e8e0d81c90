"""What hits do to a stand, whether Umpire threw them or the players report them."""

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.command_decision.firers import may_fire
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.state import DESTROYED, BeforeHit, StandState, Step
from umpire.rules.catalogue import rule
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import Phase
from umpire.rules.command_decision.morale import MAX_HITS
from umpire.rules.command_decision.sources import PLAYERS_PAGE
from umpire.rules.command_decision.volley import ELIMINATION
from umpire.rules.prose import counted
from umpire.rules.trace import Trace

SIMULTANEOUS = rule(
    "cd.battle.simultaneous",
    "Fire is simultaneous",
    "Both sides fire at the same time, so a stand that is hit still fires as it was before.",
    PLAYERS_PAGE,
    ruling="It does so in the phase of that hit and in no other, until the fire step ends. A hit "
    "that names no phase is in that of the step's latest fire. With neither, it acts at once.",
)


def count_for_morale(stand: StandState, hits: int, step: Step) -> StandState:
    """The stand with hits noted for this turn's morale and, in close combat, for the next's."""
    carried = stand.close_combat_hits + (hits if step == Step.CLOSE_COMBAT else 0)
    return replace(
        stand, hits=min(stand.hits + hits, MAX_HITS), close_combat_hits=min(carried, MAX_HITS)
    )


def hits_to_destroy(stand: StandState, group: Group) -> int | UnsetType:
    """How many more hits destroy a stand, if its group counts them."""
    return UNSET if group.hits_to_eliminate is UNSET else group.hits_to_eliminate - stand.hits_taken


def add_up_hits(
    stand: StandState, group: Group, hits: int, phase: Phase | UnsetType, trace: Trace
) -> StandState:
    """The stand with hits added to `hits_taken`, if its group counts them. They may destroy it."""
    if (limit := group.hits_to_eliminate) is UNSET:
        return stand
    stand = replace(stand, hits_taken=min(stand.hits_taken + hits, limit))
    if stand.hits_taken < limit:
        text = f"{stand.id} has taken {stand.hits_taken} of the {limit} hits that destroy it."
        trace.note(ELIMINATION, text)
        return stand
    trace.note(ELIMINATION, f"{stand.id} has taken {counted(limit, 'hit')}, and is destroyed.")
    return worsen(stand, group, DESTROYED, phase, trace)


def worsen(
    stand: StandState, group: Group, status: VehicleStatus, phase: Phase | UnsetType, trace: Trace
) -> StandState:
    """The stand once a hit, in some phase or none, has brought it to a worse status."""
    before = () if phase is UNSET else stand.before_hits
    if phase is not UNSET and group.weapon and may_fire(group.weapon, stand, phase):
        if all(each.phase != phase for each in before):
            before += (BeforeHit(phase, stand.status),)
        text = f"{stand.id} may still fire in the {phase} phase, as it was before it was hit."
        trace.note(SIMULTANEOUS, text)
    return in_status(replace(stand, before_hits=before), group, status)


def in_status(stand: StandState, group: Group, status: VehicleStatus) -> StandState:
    """The stand with a status, and all that follows from it."""
    if status is DESTROYED:
        stand = replace(stand, pinned_through_turn=UNSET, morale_state=UNSET, hits_to_report=0)
    movement, rate = group.movement_when(status), group.rate_when(status)
    return replace(stand, status=status, movement=movement, rate_of_fire=rate)
