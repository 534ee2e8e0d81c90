"""What hits do to stands, whether Umpire threw them or the players report them."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.command_decision.firing import may_fire
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import grouped, who
from umpire.battle.command_decision.state import (
    DESTROYED,
    BeforeHit,
    StandState,
    Step,
    UnitState,
    ids_of,
)
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import OUT_OF_ACTION, Phase
from umpire.rules.command_decision.fire import SIMULTANEOUS
from umpire.rules.command_decision.morale import MAX_HITS
from umpire.rules.command_decision.volley import DEALING, ELIMINATION, deal
from umpire.rules.prose import counted
from umpire.rules.trace import Trace

REPORTING = rule(
    "cd.battle.hit",
    "Reporting a hit",
    "Any hit counts in the morale checks that its turn has left, even one that has no other "
    "effect. An AFV follows the damage table. Any other stand is only hit or destroyed. Each hit "
    "that Umpire throws on an AFV is reported, as the kind of fire that was thrown, until the AFV "
    "is destroyed.",
    because("The newsletter prints no combat tables, and its damage table is for AFVs."),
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
    if phase is not UNSET and may_fire(stand, group, phase):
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


def deal_hits(
    hits: int,
    target: UnitState,
    fired_at: Sequence[tuple[StandState, Group]],
    phase: Phase,
    referee: Referee,
) -> UnitState:
    """The target once some hits have been dealt round those of its stands that were fired at."""
    if not hits:
        referee.show("missed", unit=target.id)
        return target
    shares = zip(fired_at, deal(hits, len(fired_at)), strict=True)
    struck = [(stand, group, share) for (stand, group), share in shares if share]
    for share, stands in grouped((share, stand) for stand, _, share in struck):
        referee.trace.note(DEALING, f"{who(target, stands)} is dealt {counted(share, 'hit')}.")
    changed = []
    for stand, group, share in struck:
        referee.show("hit", unit=target.id, stands=(stand.id,), hits=share)
        changed.append((_after_thrown_hits(share, stand, group, phase, referee.trace), group))
    if destroyed := [(stand, group) for stand, group in changed if stand.destroyed]:
        show_status(target, destroyed, phase, referee)
    return target.with_stands(stand for stand, _ in changed)


def show_status(
    unit: UnitState,
    stands: Sequence[tuple[StandState, Group]],
    phase: Phase | UnsetType,
    referee: Referee,
) -> None:
    """Show the status to which hits have brought some stands, and who fires back all the same."""
    status, ids = stands[0][0].status, ids_of(stand for stand, _ in stands)
    able = ids_of(s for s, group in stands if phase and may_fire(s, group, phase))
    if able and status in OUT_OF_ACTION:
        referee.show(status.value, unit=unit.id, stands=ids, may_fire_back=able, phase=str(phase))
    else:
        referee.show(status.value, unit=unit.id, stands=ids)


def _after_thrown_hits(
    hits: int, stand: StandState, group: Group, phase: Phase, trace: Trace
) -> StandState:
    if group.is_afv:
        text = f"{stand.id} is an AFV: read each hit's effect from your own table, and report it."
        trace.note(REPORTING, text)
        return replace(stand, hits_to_report=hits)
    if not group.hits_to_eliminate:
        text = f"{stand.id} keeps no count of hits, so report it yourself if it is destroyed."
        trace.note(ELIMINATION, text, ruled=True)
    return add_up_hits(count_for_morale(stand, hits, Step.FIRE), group, hits, phase, trace)
