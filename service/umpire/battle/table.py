"""A game's table of actions: when each kind is offered, and when it is due.

The table is the game's `Action` struct. Each field is a row, annotated with its timing.
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import groupby
from typing import Any, Generic, NamedTuple, get_args, get_type_hints

from msgspec import UNSET
from msgspec.structs import asdict, astuple

from umpire.battle.action import ActionBase, BattleOption, Offer
from umpire.battle.state import BattleT
from umpire.faults import Fault, under
from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.prose import listed, words
from umpire.rules.values import Closed

Action = ActionBase[Any, Any]


class Offered:
    """Players may choose it in these steps or, with none given, in any."""

    def __init__(self, *steps: Enum) -> None:
        self.steps = steps


class Due:
    """It can be owed in these steps or, with none given, in any. A lower rank comes first."""

    def __init__(self, *steps: Enum, rank: int) -> None:
        self.steps = steps
        self.rank = rank


class Row(NamedTuple):
    """One kind of action."""

    name: str
    kind: type[Action]
    offered: Offered | None
    due: Due | None


def _row(name: str, annotation: Any) -> Row:
    member, *marks = get_args(annotation)
    timing = {type(mark): mark for mark in marks}
    return Row(name, get_args(member)[0], timing.get(Offered), timing.get(Due))


def _covers(timing: Offered | Due | None, step: Enum) -> bool:
    return timing is not None and (not timing.steps or step in timing.steps)


def _rank(row: Row) -> int:
    return row.due.rank if row.due else 0


class ActionTable(Generic[BattleT]):
    """Says what may be done in a battle, and why something may not."""

    def __init__(self, actions: type[Closed], steps: type[Enum], turn: Rule, due: Rule) -> None:
        """`turn` is the rule against acting in the wrong step, and `due` against out of order."""
        hints = get_type_hints(actions, include_extras=True)
        self.rows = [_row(name, hints[name]) for name in actions.__struct_fields__]
        self._row_of = {row.kind: row for row in self.rows}
        self._turn_rule, self._due_rule = turn, due
        self._offered_in = {s: [r for r in self.rows if _covers(r.offered, s)] for s in steps}
        by_rank = sorted(self.rows, key=_rank)
        self._due_in = {
            step: [
                [*rows] for _, rows in groupby([r for r in by_rank if _covers(r.due, step)], _rank)
            ]
            for step in steps
        }

    def members(self, actions: Iterable[Closed]) -> list[Action]:
        """The members of some actions: one of each, where they have no faults."""
        return [member for sent in actions for member in astuple(sent) if member is not UNSET]

    def faults(self, battle: BattleT, sent: Closed) -> Iterator[Fault]:
        """What makes an action meaningless in this battle."""
        match self.members([sent]):
            case [member]:
                yield from under(f"/{self._row_of[type(member)].name}", member.faults(battle))
            case []:
                kinds = ", ".join(row.name for row in self.rows)
                yield Fault("", f"An action needs one member, named for its kind: {kinds}.")
            case members:
                kinds = listed([self._row_of[type(member)].name for member in members])
                yield Fault("", f"An action has one member, and this has {kinds}. Split it.")

    def options(self, battle: BattleT) -> tuple[BattleOption, ...]:
        """Everything that some facts would make legal now."""
        if battle.ending():
            return ()
        offers: list[tuple[Row, Iterable[Offer]]]
        if due := self._due(battle):
            offers = [(row, [row.kind.offer(battle, actor)]) for row, actor in due]
        else:
            offers = [(row, row.kind.offers(battle)) for row in self._offered_in[battle.step]]
        owed = bool(due)
        return tuple(
            [BattleOption(row.name, owed, **asdict(each)) for row, some in offers for each in some]
        )

    def judge(self, battle: BattleT, action: Action, actor: object) -> list[Finding]:
        """What the rules make of an action. Its facts are weighed only if it is on offer."""
        if ending := battle.ending():
            return [ending]
        findings = [*self._timing(battle, action, actor), *action.bars(battle, actor)]
        return [*findings, *action.check(battle, actor)] if allows(findings) else findings

    def _due(self, battle: BattleT) -> list[tuple[Row, object]]:
        for rows in self._due_in[battle.step]:
            if due := [(row, actor) for row in rows for actor in row.kind.owing(battle)]:
                return due
        return []

    def _timing(self, battle: BattleT, action: Action, actor: object) -> Iterator[Finding]:
        row, due, step = self._row_of[type(action)], self._due(battle), battle.step
        if (row, actor) in due:
            return
        if due:
            first, owing = due[0]
            label = first.kind.offer(battle, owing).label
            yield objection(self._due_rule, f"Something else is due first: {label}.")
        if not _covers(row.offered, step) and not _covers(row.due, step):
            text = f"This is the {words(step)} step, which has no such action as {words(row.name)}."
            yield objection(self._turn_rule, text)
        elif not due and not _covers(row.offered, step):
            text = f"{words(row.name).capitalize()} is played only when it is due, and it is not."
            yield objection(self._due_rule, text)
