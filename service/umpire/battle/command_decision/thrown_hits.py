"""Dealing a volley's hits to the stands of its target."""

from collections.abc import Sequence

from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.command_decision.actions.hit import HIT
from umpire.battle.command_decision.casualties import add_up_hits, count_for_morale
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import grouped, who
from umpire.battle.command_decision.state import StandState, Step, UnitState, ids_of
from umpire.rules.command_decision.damage_effects import Phase
from umpire.rules.command_decision.volley import DEALING, ELIMINATION, deal
from umpire.rules.prose import counted
from umpire.rules.trace import Trace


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
        changed.append(_after(share, stand, group, phase, referee.trace))
    if destroyed := [stand for stand in changed if stand.destroyed]:
        referee.show("destroyed", unit=target.id, stands=ids_of(destroyed))
    return target.with_stands(changed)


def _after(hits: int, stand: StandState, group: Group, phase: Phase, trace: Trace) -> StandState:
    if group.is_afv:
        text = f"{stand.id} is an AFV: read each hit's effect from your own table, and report it."
        trace.note(HIT, text)
        return replace(stand, hits_to_report=hits)
    if not group.hits_to_eliminate:
        text = f"{stand.id} has no `hits_to_eliminate`, so report it yourself if it is destroyed."
        trace.note(ELIMINATION, text, ruled=True)
    return add_up_hits(count_for_morale(stand, hits, Step.FIRE), group, hits, phase, trace)
