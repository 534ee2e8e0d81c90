"""Keeping every battle that is returned small enough to be sent back in.

A battle is measured whole, as the wordiest common client writes it: with a space after each comma
and colon, and an escape for all but ASCII, as Python's `requests` does. It starts well short of a
body, which leaves room for its bookkeeping. Should that fill the room, the players' own choices are
refused before the actions that the game cannot go on without, and ending a step or a turn clears
most of it.
"""

import json

from msgspec import to_builtins

from umpire.battle.state import AnyBattle
from umpire.calls.meter import MAX_BODY
from umpire.faults import ConflictError, Fault
from umpire.rules.work import Work, count

MAX_NEW = 512 * 1024
"""A new battle, in compact UTF-8."""
MAX_NEW_ESCAPED = 640 * 1024
MAX_BY_CHOICE = MAX_BODY - 64 * 1024
"""What an action may take a battle to, if the game could go on without that action."""
MAX_RETURNED = MAX_BODY - 16 * 1024
"""What any action may take it to. The rest of a body holds an action that names the longest ids."""

_MOST_GROWTH = 6
"""Escaping turns one byte into six at the most."""


def check_new(battle: AnyBattle) -> None:
    """Refuse a new battle that leaves too little room to be played."""
    size, limit, form = len(battle.as_json), MAX_NEW, ""
    if size <= limit and size * _MOST_GROWTH > MAX_NEW_ESCAPED:
        size, limit, form = _escaped(battle), MAX_NEW_ESCAPED, " with its text escaped to ASCII"
    if size > limit:
        detail = (
            f"This battle would take {size:,} bytes{form}, past the limit of {limit:,}. Use "
            "shorter names, or `count` for those that are alike."
        )
        raise ConflictError(Fault("/sides", detail))


def is_small(battle: AnyBattle) -> bool:
    """Whether a battle is far from every limit in play, however it is written. This is quick."""
    return len(battle.as_json) * _MOST_GROWTH <= MAX_BY_CHOICE


def check_growth(before: AnyBattle, after: AnyBattle, *, by_choice: bool) -> None:
    """Refuse actions that have made a battle larger, and taken it past its limit."""
    limit = MAX_BY_CHOICE if by_choice else MAX_RETURNED
    if (size := _escaped(after)) <= limit:
        return
    if (was := _escaped(before)) > MAX_RETURNED:
        # Release 1.1 could return this. It fitted a body, so its client escapes nothing.
        was, size = len(before.as_json), len(after.as_json)
    if size > max(limit, was):
        detail = (
            f"These would take the battle to {size:,} bytes, past the {limit:,} that leave room to "
            "send it back. Play whatever is due and end the step, one action to a call."
        )
        raise ConflictError(Fault("/actions", detail))


def _escaped(battle: AnyBattle) -> int:
    size = len(json.dumps(to_builtins(battle)))
    count(Work.BYTE, size)
    return size
