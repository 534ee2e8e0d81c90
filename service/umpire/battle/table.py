"""A game's table of actions: when each kind is offered, and when it is due.

The table is the game's `Action` struct. Each field is a row, annotated with its timing. A timing
names periods: a period is a step of the turn, or a stage that interrupts a step.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, get_args, get_type_hints

from msgspec import UNSET
from msgspec.structs import astuple

from umpire.battle.action import ActionBase
from umpire.battle.options import Barred, BattleOption
from umpire.battle.state import BattleT
from umpire.faults import Fault, under
from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding, allows, objection, objections_in, reasons_in
from umpire.rules.prose import listed, words
from umpire.rules.values import Closed
from umpire.rules.work import Work, count

Action = ActionBase[Any, Any]


class Offered:
    """Players may choose it in these periods or, with none given, in any."""

    def __init__(self, *periods: str) -> None:
        self.periods = periods


class Due:
    """Whoever may take it owes it, in these periods or, with none given, in any.

    A lower rank comes first. A kind that is also `Offered` needs `owing`, to say which actors owe
    it rather than merely may take it.
    """

    def __init__(
        self, *periods: str, rank: int, owing: Callable[[Any], Iterable[Any]] | None = None
    ) -> None:
        self.periods = periods
        self.rank = rank
        self.owing = owing


class Row(NamedTuple):
    """One kind of action."""

    name: str
    kind: type[Action]
    offered: Offered | None
    due: Due | None

    @property
    def rank(self) -> int:
        """How soon it comes when it is due."""
        return self.due.rank if self.due else 0

    def able(self, battle: object) -> Iterator[object]:
        """The actors that may take it."""
        check = self.kind.check_actor
        for actor in self.kind.actors(battle):
            if not (findings := check(battle, actor)) or allows(findings):
                yield actor

    def owing(self, battle: object) -> Iterable[object]:
        """The actors that owe it."""
        return self.due.owing(battle) if self.due and self.due.owing else self.able(battle)


class _Owed(NamedTuple):
    """An action that is due."""

    row: Row
    actor: object


def _in_order(of_actor: list[Finding], of_timing: list[Finding]) -> list[Finding]:
    """An objection to the actor comes first, as waiting would not help."""
    return of_timing + of_actor if allows(of_actor) else of_actor + of_timing


def _row(name: str, annotation: Any) -> Row:
    member, *marks = get_args(annotation)
    timing = {type(mark): mark for mark in marks}
    return Row(name, get_args(member)[0], timing.get(Offered), timing.get(Due))


def _covers(timing: Offered | Due | None, period: str) -> bool:
    return timing is not None and (not timing.periods or period in timing.periods)


class ActionTable(Generic[BattleT]):
    """Says what may be done in a battle, and why something may not."""

    def __init__(
        self,
        actions: type[Closed],
        steps: Iterable[str],
        turn: Rule,
        due: Rule,
        stages: Mapping[str, str] | None = None,
    ) -> None:
        """`turn` is the rule against acting in the wrong step, and `due` against out of order.

        `stages` gives the step that each stage interrupts.
        """
        self._step_of = periods = {step: step for step in steps} | dict(stages or {})
        hints = get_type_hints(actions, include_extras=True)
        self.rows = [_row(name, hints[name]) for name in actions.__struct_fields__]
        self._row_of = {row.kind: row for row in self.rows}
        self._turn_rule, self._due_rule = turn, due
        by_rank = sorted(self.rows, key=lambda row: row.rank)
        self._offered_in = {p: [r for r in self.rows if _covers(r.offered, p)] for p in periods}
        self._due_in = {p: [r for r in by_rank if _covers(r.due, p)] for p in self._offered_in}

    def members(self, sent: Closed) -> list[Action]:
        """The members of an action: just one, unless it has a fault."""
        return [member for member in astuple(sent) if member is not UNSET]

    def faults(self, battle: BattleT, sent: Closed) -> Iterator[Fault]:
        """What makes an action meaningless in this battle."""
        match self.members(sent):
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
        due = self._first_due(battle)
        owed = due is not None
        if due:
            rows = [row for row in self._due_in[battle.period] if row.rank == due.row.rank]
        else:
            rows = self._offered_in[battle.period]
        return tuple(
            [
                BattleOption(*astuple(row.kind.offer(battle, actor)), action=row.name, due=owed)
                for row in rows
                for actor in (row.owing(battle) if due else row.able(battle))
            ]
        )

    def barred(self, battle: BattleT) -> Iterator[Barred]:
        """Each unit that could take a kind of action in this period, but is not offered it."""
        if battle.ending():
            return
        due, period = self._first_due(battle), battle.period
        offered = {(each.action, each.unit, each.stand) for each in self.options(battle)}
        count(Work.OPTION, len(offered))
        for row in self.rows:
            if not (_covers(row.offered, period) or _covers(row.due, period)):
                continue
            untimely = list(self._untimely(battle, row, due))
            for actor in row.kind.actors(battle):
                count(Work.OPTION)
                offer = row.kind.offer(battle, actor)
                if offer.unit is not UNSET and (row.name, offer.unit, offer.stand) not in offered:
                    findings = _in_order(list(row.kind.check_actor(battle, actor)), untimely)
                    yield Barred(
                        row.name, offer.unit, reasons_in(findings), objections_in(findings)
                    )

    def judge(self, battle: BattleT, action: Action, actor: object) -> list[Finding]:
        """What the rules make of an action. Its facts are weighed only if it is on offer."""
        if ending := battle.ending():
            return [ending]
        row, due = self._row_of[type(action)], self._first_due(battle)
        findings = list(row.kind.check_actor(battle, actor))
        is_due = due and row.rank == due.row.rank and _covers(row.due, battle.period)
        if not (is_due and (actor in row.owing(battle) if row.offered else allows(findings))):
            findings = _in_order(findings, list(self._untimely(battle, row, due)))
        return [*findings, *action.check_facts(battle, actor)] if allows(findings) else findings

    def _first_due(self, battle: BattleT) -> _Owed | None:
        for row in self._due_in[battle.period]:
            for actor in row.owing(battle):
                return _Owed(row, actor)
        return None

    def _untimely(self, battle: BattleT, row: Row, due: _Owed | None) -> Iterator[Finding]:
        """Object to an action that is not owed, unless it may be freely chosen now."""
        if due:
            label = due.row.kind.offer(battle, due.actor).label
            yield objection(self._due_rule, f"Something else is due first: {label}.")
        if _covers(row.offered, battle.step):
            return
        if not any(_covers(row.due, p) for p, step in self._step_of.items() if step == battle.step):
            now = f"the {words(battle.step)} step"
            text = f"This is {now}, which has no such action as {words(row.name)}."
            yield objection(self._turn_rule, text)
        elif not due:
            text = f"{words(row.name).capitalize()} is played only when it is due, and it is not."
            yield objection(self._due_rule, text)
