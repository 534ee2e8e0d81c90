"""A company: where it is, how strong it is, and whether it may act."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, Protocol, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.clock import Moment, TurnStep
from umpire.rules.flames_of_war.sources import (
    RULES_QUESTIONS,
    SHEET_WAVES,
    TOURNAMENT_REPORT,
    TRANSLATED_OBJECTIVES,
)
from umpire.rules.flames_of_war.teams import CREW_OUT, Strength
from umpire.rules.prose import counted
from umpire.rules.values import Closed, Id, Turn, doc

MUST_BE_ON_TABLE = rule(
    "fow.company.on_table",
    "On the table",
    "Only a company on the table acts or takes losses. One with no fighting or bailed-out team "
    "left, attachments included, counts as destroyed whatever its status says.",
    because("The sheet takes it for granted, and does not say when a company is destroyed."),
)
RESERVES = rule(
    "fow.company.reserves",
    "Arriving from reserve",
    "A company in reserve may arrive, and is then on the table. No other company can.",
    because(
        "Missions differ, so a unit arrives when its player says, unless its side rolls for it."
    ),
)
NOT_A_PLATOON = rule(
    "fow.company.role",
    "Headquarters and independent teams",
    "A headquarters or an independent team is not a platoon, and counts on neither side of the "
    "Company Morale tally.",
    TOURNAMENT_REPORT,
    ruling="It takes no Platoon Morale check, has no waves and is not given up.",
)
INDEPENDENT_TEAMS = rule(
    "fow.objective.independent",
    "Independent teams and objectives",
    "An independent team, such as an observer, neither takes nor contests an objective.",
    TRANSLATED_OBJECTIVES,
)
BELOW_HALF = rule(
    "fow.company.below_half",
    "Below half strength",
    "A company is below half strength when more of its teams are destroyed than fighting. "
    "Exactly half is not below.",
    RULES_QUESTIONS,
    ruling="Attachments count. Bailed-out teams count on neither side.",
)
NEW_ARRIVAL = rule(
    "fow.wave.no_action",
    "A new wave waits a turn",
    "A new wave takes no action in the turn it deploys, and cannot contest an objective until "
    "the next Soviet turn starts.",
    SHEET_WAVES,
    ruling="It may act in an enemy turn that comes after the Soviet steps in which it deployed.",
)

MAX_WAVES = 1000

WavesLost = Annotated[int, Meta(ge=0, le=MAX_WAVES), doc("Earlier waves, lost and replaced.")]
WaveRollTurn = Annotated[
    Turn | UnsetType, doc("The turn whose starting step its wave roll waits for.")
]
ArrivalTurn = Annotated[
    Turn | UnsetType, doc("The turn in which its latest wave deployed, or is due to.")
]


class CompanyType(StrEnum):
    """The kind of company. Strelkovaya, and light tanks with T-26s or BTs, attack in waves."""

    STRELKOVAYA = auto()
    LIGHT_TANKOVAYA_T26 = auto()
    LIGHT_TANKOVAYA_BT = auto()
    LIGHT_TANKOVAYA_OTHER = auto()
    TANKOVAYA = auto()
    MOTOSTRELKOVAYA = auto()
    MACHINE_GUN = auto()
    OTHER = auto()


class UnitRole(StrEnum):
    """What a unit is in its force. Morale counts only a `platoon`, as a Soviet company is."""

    PLATOON = auto()
    HEADQUARTERS = auto()
    INDEPENDENT = auto()


class CompanyStatus(StrEnum):
    """Where a company is. A `destroyed` one may yet be replaced, and is then `awaiting_wave`."""

    ON_TABLE = auto()
    IN_RESERVE = auto()
    DESTROYED = auto()
    AWAITING_WAVE = auto()
    PERMANENTLY_DESTROYED = auto()


TANK_COMPANIES = frozenset(each for each in CompanyType if "tankovaya" in each)
ON_TABLE = CompanyStatus.ON_TABLE  # Reading a member from its enum is slow.
LOST = (CompanyStatus.DESTROYED, CompanyStatus.PERMANENTLY_DESTROYED)

_STATUS_NAME = {
    CompanyStatus.ON_TABLE: "on the table",
    CompanyStatus.IN_RESERVE: "in reserve",
    CompanyStatus.DESTROYED: "destroyed",
    CompanyStatus.AWAITING_WAVE: "waiting for its next wave to deploy",
    CompanyStatus.PERMANENTLY_DESTROYED: "permanently destroyed",
}


class AnyCompany(Protocol):
    """What the rules read of a company, whether an app keeps its counts or a battle its teams."""

    @property
    def id(self) -> str: ...
    @property
    def type(self) -> CompanyType: ...
    @property
    def role(self) -> UnitRole | UnsetType: ...
    @property
    def status(self) -> CompanyStatus: ...
    @property
    def standing(self) -> CompanyStatus: ...
    @property
    def strength(self) -> Strength: ...
    @property
    def has_attachments(self) -> bool: ...
    @property
    def has_fighting_team(self) -> bool: ...
    @property
    def waves_lost(self) -> int: ...
    @property
    def wave_roll_turn(self) -> int | UnsetType: ...
    @property
    def arrival_turn(self) -> int | UnsetType: ...


class Company(Closed, frozen=True):
    """State: one Soviet company. Store it as it is returned, and send it back unchanged."""

    id: Annotated[Id, doc("Your name for the company.")]
    type: Annotated[CompanyType, doc("What kind of company it is.")]
    status: Annotated[CompanyStatus, doc("Where it is.")]
    teams: Annotated[Strength, doc("The company's own teams.")]
    attachments: Annotated[Strength | UnsetType, doc("Teams attached from elsewhere.")] = UNSET
    waves_lost: WavesLost = 0
    wave_roll_turn: WaveRollTurn = UNSET
    arrival_turn: ArrivalTurn = UNSET
    role: Annotated[UnitRole | UnsetType, doc("What it is, if not a platoon.")] = UNSET

    @property
    def strength(self) -> Strength:
        """Its own teams and its attachments together."""
        own, attached = self.teams, self.attachments
        if attached is UNSET:
            return own
        return Strength(
            own.fighting + attached.fighting,
            own.destroyed + attached.destroyed,
            own.bailed_out + attached.bailed_out,
        )

    @property
    def standing(self) -> CompanyStatus:
        """The status that the rules go by: with no team left, it is not on the table."""
        teams = self.strength
        if teams.fighting or teams.bailed_out or self.status != CompanyStatus.ON_TABLE:
            return self.status
        return CompanyStatus.DESTROYED

    @property
    def has_attachments(self) -> bool:
        """Whether any team, in any condition, is attached."""
        return self.strength != self.teams

    @property
    def has_fighting_team(self) -> bool:
        """Whether any team is neither bailed out nor destroyed."""
        return self.strength.fighting > 0

    def wiped_out(self, status: CompanyStatus) -> Self:
        """The company with all its teams and attachments destroyed."""
        attached = self.attachments
        return replace(
            self,
            status=status,
            teams=Strength(0, self.teams.total),
            attachments=UNSET if attached is UNSET else Strength(0, attached.total),
        )


def whereabouts(company: AnyCompany) -> str:
    """Say "1st Company is in reserve"."""
    why = "" if company.standing == company.status else "has no team left and "
    return f"{company.id} {why}is {_STATUS_NAME[company.standing]}"


def is_platoon(company: AnyCompany) -> bool:
    """Whether it is neither a headquarters nor independent."""
    return company.role in (UNSET, UnitRole.PLATOON)


def object_to_role(company: AnyCompany, otherwise: str) -> Finding | None:
    """The objection to treating it as a platoon, if it is not one."""
    if is_platoon(company):
        return None
    role = "a headquarters" if company.role is UnitRole.HEADQUARTERS else "independent"
    text = f"{company.id} is {role} and not a platoon, so it {otherwise}."
    return objection(NOT_A_PLATOON, text, ruled=True)


def check_on_table(company: AnyCompany, otherwise: str) -> list[Finding]:
    """Object unless it is on the table, with a team left."""
    if company.standing is ON_TABLE:
        return []
    return [objection(MUST_BE_ON_TABLE, f"{whereabouts(company)}, so {otherwise}.")]


def check_arrival(company: AnyCompany) -> Finding:
    """Whether it may come on from reserve."""
    if company.status == CompanyStatus.IN_RESERVE:
        return Finding(RESERVES, f"{company.id} is in reserve, so it may arrive.")
    return objection(RESERVES, f"{whereabouts(company)}, so it cannot arrive from reserve.")


def check_may_act(company: AnyCompany, now: Moment, otherwise: str) -> list[Finding]:
    """Object unless it is on the table, with a team fighting, and is not a wave just deployed."""
    barred = check_on_table(company, otherwise)
    if not (barred or company.has_fighting_team):
        text = f"Every team that {company.id} has left is bailed out, so {otherwise}."
        barred.append(objection(CREW_OUT, text, ruled=True))
    if is_new_wave(company, now):
        text = f"{company.id} is a new wave of turn {company.arrival_turn}, so {otherwise}."
        barred.append(objection(NEW_ARRIVAL, text))
    return barred


def is_new_wave(company: AnyCompany, now: Moment) -> bool:
    """Whether its side has yet to finish the turn in which its wave deploys."""
    arrival = company.arrival_turn
    return arrival is not UNSET and not now.has_reached(arrival, TurnStep.ENEMY_TURN_AFTER)


def check_holds_objectives(company: AnyCompany, now: Moment) -> Iterator[Finding]:
    """Object if it is independent, or a wave that has not been on the table long enough."""
    if company.role is UnitRole.INDEPENDENT:
        text = f"{company.id} is independent, so it neither takes nor contests an objective."
        yield objection(INDEPENDENT_TEAMS, text)
    yield from _check_wave_contests(company, now)


def _check_wave_contests(company: AnyCompany, now: Moment) -> Iterator[Finding]:
    """Whether its wave, if it came as one, has been on the table long enough to count."""
    if (arrival := company.arrival_turn) is UNSET:
        return
    deployed = f"{company.id} deployed as a new wave in turn {arrival}"
    if now.has_reached(arrival + 1, TurnStep.STARTING):
        yield Finding(NEW_ARRIVAL, f"{deployed}, and its side has started a turn since.")
    else:
        text = f"{deployed}, so it contests no objective until Soviet turn {arrival + 1} starts."
        yield objection(NEW_ARRIVAL, text)


def explain_strength(company: AnyCompany) -> Finding:
    """Why it is below half strength, or is not."""
    teams = company.strength
    attached = ", attachments included" if company.has_attachments else ""
    bailed = f" ({teams.bailed_out} bailed out, not counted)" if teams.bailed_out else ""
    return Finding(
        BELOW_HALF,
        f"{company.id} has {counted(teams.destroyed, 'team')} destroyed against {teams.fighting} "
        f"fighting{attached}{bailed}, so it is {'' if teams.below_half else 'not '}below half "
        "strength.",
        ruled=bool(attached or bailed),
    )
