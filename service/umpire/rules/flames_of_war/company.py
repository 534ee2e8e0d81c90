"""A company, the state that an app keeps, and what can be read from it."""

from enum import StrEnum, auto
from typing import Annotated, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.faults import at_most
from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.sources import RULES_QUESTIONS, SHEET_WAVES
from umpire.rules.prose import counted
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, Turn, doc

MAX_TEAMS = 100
MAX_WAVES = 1000

Teams = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]

ON_TABLE = rule(
    "fow.company.on_table",
    "On the table",
    "Only a company on the table acts or takes losses. One with no fighting or bailed-out team "
    "left, attachments included, counts as destroyed whatever its status says.",
    because("The sheet takes it for granted, and does not say when a company is destroyed."),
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


class TurnStep(StrEnum):
    """The four Soviet steps, and the enemy's half of the game turn before or after them."""

    ENEMY_TURN_BEFORE = auto()
    STARTING = auto()
    MOVEMENT = auto()
    SHOOTING = auto()
    ASSAULT = auto()
    ENEMY_TURN_AFTER = auto()


ThisStep = Annotated[TurnStep, doc("The step now being played.")]

STEP_NAME = {step: f"the {step} step" for step in TurnStep} | {
    TurnStep.ENEMY_TURN_BEFORE: "the enemy's turn",
    TurnStep.ENEMY_TURN_AFTER: "the enemy's turn",
}
_STEP_ORDER = {step: place for place, step in enumerate(TurnStep)}


def moment(turn: int, step: TurnStep) -> tuple[int, int]:
    """A point in the game, comparable with any other."""
    return turn, _STEP_ORDER[step]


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


class CompanyStatus(StrEnum):
    """Where a company is. A `destroyed` one may yet be replaced, and is then `awaiting_wave`."""

    ON_TABLE = auto()
    IN_RESERVE = auto()
    DESTROYED = auto()
    AWAITING_WAVE = auto()
    PERMANENTLY_DESTROYED = auto()


STATUS_NAME = {
    CompanyStatus.ON_TABLE: "on the table",
    CompanyStatus.IN_RESERVE: "in reserve",
    CompanyStatus.DESTROYED: "destroyed",
    CompanyStatus.AWAITING_WAVE: "waiting for its next wave to deploy",
    CompanyStatus.PERMANENTLY_DESTROYED: "permanently destroyed",
}


class Strength(Closed, frozen=True):
    """State: how many teams are in each condition. Store it as it is returned."""

    fighting: Annotated[Teams, doc("Teams still fighting.")]
    destroyed: Annotated[Teams, doc("Teams destroyed.")]
    bailed_out: Annotated[Teams, doc("Vehicles whose crews have bailed out.")] = 0

    @property
    def total(self) -> int:
        """The original strength."""
        return self.fighting + self.destroyed + self.bailed_out

    def storable(self, pointer: str) -> Self:
        """Itself, unless a count has outgrown its field."""
        if self.total > MAX_TEAMS:
            for name in self.__struct_fields__:
                at_most(MAX_TEAMS, getattr(self, name), f"{pointer}/{name}")
        return self


NO_TEAMS = Strength(0, 0)


class Company(Closed, frozen=True):
    """State: one Soviet company. Store it as it is returned, and send it back unchanged."""

    id: Annotated[Id, doc("Your name for the company.")]
    type: Annotated[CompanyType, doc("What kind of company it is.")]
    status: Annotated[CompanyStatus, doc("Where it is.")]
    teams: Annotated[Strength, doc("The company's own teams.")]
    attachments: Annotated[Strength | UnsetType, doc("Teams attached from elsewhere.")] = UNSET
    waves_lost: Annotated[
        int, Meta(ge=0, le=MAX_WAVES), doc("Earlier waves, lost and replaced.")
    ] = 0
    wave_roll_turn: Annotated[
        Turn | UnsetType, doc("The turn whose starting step its wave roll waits for.")
    ] = UNSET
    arrival_turn: Annotated[
        Turn | UnsetType, doc("The turn in which its latest wave deployed, or is due to.")
    ] = UNSET

    @property
    def all_teams(self) -> Strength:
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
        teams = self.all_teams
        if teams.fighting or teams.bailed_out or self.status != CompanyStatus.ON_TABLE:
            return self.status
        return CompanyStatus.DESTROYED

    @property
    def on_table(self) -> bool:
        """Whether it is on the table, with a team left."""
        return self.standing == CompanyStatus.ON_TABLE

    @property
    def whereabouts(self) -> str:
        """Say "1st Company is in reserve"."""
        standing = self.standing
        why = "" if standing == self.status else "has no team left and "
        return f"{self.id} {why}is {STATUS_NAME[standing]}"

    def wiped_out(self, status: CompanyStatus) -> Self:
        """The company with all its teams and attachments destroyed."""
        attached = self.attachments
        return replace(
            self,
            status=status,
            teams=Strength(0, self.teams.total),
            attachments=UNSET if attached is UNSET else Strength(0, attached.total),
        )

    def storable(self) -> Self:
        """Itself, unless a count has outgrown its field."""
        self.teams.storable("/company/teams")
        (self.attachments or NO_TEAMS).storable("/company/attachments")
        at_most(MAX_WAVES, self.waves_lost, "/company/waves_lost")
        return self


StoredCompany = Annotated[Company, doc("The company, as it was last returned.")]
ReturnedCompany = Annotated[Company, doc("The company as it is now. Store it.")]


def is_below_half(company: Company, trace: Trace) -> bool:
    """More teams destroyed than fighting."""
    teams = company.all_teams
    below = teams.destroyed > teams.fighting
    attached = ", attachments included" if teams.total > company.teams.total else ""
    bailed = f" ({teams.bailed_out} bailed out, not counted)" if teams.bailed_out else ""
    trace.note(
        BELOW_HALF,
        f"{company.id} has {counted(teams.destroyed, 'team')} destroyed against {teams.fighting} "
        f"fighting{attached}{bailed}, so it is {'' if below else 'not '}below half strength.",
        ruled=bool(attached or bailed),
    )
    return below


def is_newly_arrived(company: Company, turn: int, step: TurnStep) -> bool:
    """Whether the Soviet steps of the turn in which its wave arrives are not yet over."""
    arrival = company.arrival_turn
    return arrival is not UNSET and moment(turn, step) <= moment(arrival, TurnStep.ASSAULT)
