"""Losses and remounting, for a company that is kept as counts."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import Company, check_on_table
from umpire.rules.flames_of_war.teams import MAX_TEAMS, NO_TEAMS, Condition, Strength
from umpire.rules.prose import counted, words
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, doc

CHANGES = rule(
    "fow.company.changes",
    "Losses and remounting",
    "Changes apply in order, each moving teams from one count to another. One that needs more "
    "teams than there are refuses them all.",
    because("A company must never be left half updated."),
)


class ChangeKind(StrEnum):
    """What happened to some teams. `destroyed` and `bailed_out` befall fighting teams."""

    DESTROYED = auto()
    BAILED_OUT = auto()
    REMOUNTED = auto()
    DESTROYED_WHILE_BAILED_OUT = auto()


FROM_AND_TO = {
    ChangeKind.DESTROYED: (Condition.FIGHTING, Condition.DESTROYED),
    ChangeKind.BAILED_OUT: (Condition.FIGHTING, Condition.BAILED_OUT),
    ChangeKind.REMOUNTED: (Condition.BAILED_OUT, Condition.FIGHTING),
    ChangeKind.DESTROYED_WHILE_BAILED_OUT: (Condition.BAILED_OUT, Condition.DESTROYED),
}


class TeamChange(Closed, frozen=True):
    """One thing that happened to some of a company's teams. Shooting returns these ready made."""

    change: Annotated[ChangeKind, doc("What happened.")]
    teams: Annotated[int, Meta(ge=1, le=MAX_TEAMS), doc("To how many teams.")] = 1
    attached: Annotated[bool, doc("They are attachments, not the company's own teams.")] = False


def check_changes(company: Company, changes: Sequence[TeamChange]) -> Iterator[Finding]:
    """Object unless every change, in turn, finds the teams that it needs."""
    if changes:
        yield from check_on_table(company, "nothing can happen to its teams")
    counts = _counts(company)
    for change in changes:
        source, _ = FROM_AND_TO[change.change]
        if (there := counts[change.attached][source]) < change.teams:
            yield objection(
                CHANGES,
                f"{company.id} cannot have {_told(change)} with {there} {words(source)}, so "
                "nothing is recorded.",
            )
            return
        _move(counts, change)


def make_changes(company: Company, changes: Sequence[TeamChange], trace: Trace) -> Company:
    """The company after changes that are possible."""
    counts = _counts(company)
    for change in changes:
        _move(counts, change)
    if changes:
        trace.note(CHANGES, f"Recorded for {company.id}: {', then '.join(map(_told, changes))}.")
    own, attached = [Strength(**each) for each in counts]
    company = replace(company, teams=own, attachments=company.attachments and attached)
    return replace(company, status=company.standing)


def _counts(company: Company) -> list[dict[str, int]]:
    """Its own teams and then its attachments, by condition."""
    return [asdict(company.teams), asdict(company.attachments or NO_TEAMS)]


def _move(counts: list[dict[str, int]], change: TeamChange) -> None:
    source, goal = FROM_AND_TO[change.change]
    counts[change.attached][source] -= change.teams
    counts[change.attached][goal] += change.teams


def _told(change: TeamChange) -> str:
    teams = counted(change.teams, "attached team" if change.attached else "team")
    return f"{teams} {words(change.change)}"
