"""Which of a company's teams may shoot, and with how many dice."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.requests import FowRequest
from umpire.rules.findings import Finding, reasons_in
from umpire.rules.flames_of_war.clock import Moment, TurnStep
from umpire.rules.flames_of_war.company import Company, check_may_act
from umpire.rules.flames_of_war.distance import Unit
from umpire.rules.flames_of_war.hen_and_chicks import (
    BOUND,
    HEN_AND_CHICKS,
    check_moves,
    explain_exempt,
)
from umpire.rules.flames_of_war.hindrances import IS_RIDING, Hindrance, explain
from umpire.rules.flames_of_war.movement import AT_THE_DOUBLE
from umpire.rules.flames_of_war.passengers import TANKODESANTNIKI
from umpire.rules.flames_of_war.teams import BAILED_OUT, FIGHTING, TANKS, Condition, TeamType
from umpire.rules.flames_of_war.weapons import (
    MACHINE_GUNS,
    MovingRateOfFire,
    PinnedRateOfFire,
    RateOfFire,
    Stance,
    VehicleMg,
    WeaponRange,
    what_stops_shooting,
)
from umpire.rules.prose import counted, team_list
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Closed, Distance, Id, Items, Open, ThisTurn, doc, is_beyond

_USUALLY_ARMORED = TANKS | {TeamType.ARMORED_TRANSPORTER}
_TAKEN_AS_SOVIET = Finding(
    HEN_AND_CHICKS, "The company is taken to be Soviet, as nothing says otherwise."
)
_NOT_SOVIET = Finding(HEN_AND_CHICKS, "It is not Soviet, so Hen and Chicks does not apply.")

_Shots = Annotated[int, Meta(ge=0, le=40)] | UnsetType


class TeamWeapon(Closed, frozen=True):
    """The weapon that a team would shoot with, rated as in a battle."""

    range: WeaponRange
    rate_of_fire: RateOfFire
    moving_rate_of_fire: MovingRateOfFire = 1
    pinned_rate_of_fire: PinnedRateOfFire = UNSET
    vehicle_mg: VehicleMg = False


class MovedTeam(Closed, frozen=True):
    """One team, how it moved, and what it would shoot with."""

    id: Annotated[Id, doc("Your name for the team.")]
    type: Annotated[TeamType, doc("What kind of team it is.")]
    moved: Annotated[Distance, doc("How far it moved in the movement step, other than by riding.")]
    bailed_out: Annotated[bool, doc("Its crew has bailed out.")] = False
    at_the_double: Annotated[bool, doc("It, or the tank that it rides, moved at the double.")] = (
        False
    )
    bogged: Annotated[bool, doc("It is bogged down.")] = False
    riding: Annotated[bool, doc("It is a passenger in or on a vehicle.")] = False
    alone_on_a_tank: Annotated[
        bool, doc("If `riding`, it is a tank's only passenger. Tankodesantniki may then shoot.")
    ] = False
    counts_as_moved: Annotated[
        bool,
        doc(
            "It has its moving rate of fire, even if `moved` is 0: in this turn it arrived from "
            "reserve, checked for bogging, mounted, dismounted, tried to dig in or rode a tank "
            "that moved, or it is about to assault."
        ),
    ] = False
    armored: Annotated[
        bool | UnsetType,
        doc(
            "It has armor, so a pin does not hinder it. Without this, tanks, assault guns and "
            "armored transporters have."
        ),
    ] = UNSET
    weapon: Annotated[
        TeamWeapon | UnsetType, doc("What it would shoot with. With it, its verdict has `shots`.")
    ] = UNSET
    machine_gun_ranges: Annotated[
        tuple[Distance, ...],
        Meta(max_length=10),
        doc("How far each vehicle machine-gun reaches that would fire beside its `weapon`."),
    ] = ()

    @property
    def condition(self) -> Condition:
        """As a battle keeps it."""
        return BAILED_OUT if self.bailed_out else FIGHTING

    @property
    def doubled(self) -> bool:
        """As a battle keeps it."""
        return self.at_the_double

    @property
    def in_rear(self) -> bool:
        """Nobody asks about a team that has left the table."""
        return False


class FireEligibilityRequest(FowRequest, frozen=True):
    """How one company's teams moved."""

    turn: ThisTurn
    distance_unit: Unit
    teams: Annotated[
        Items[MovedTeam], doc("All the teams of one company, as one tank's move can stop the rest.")
    ]
    company: Annotated[
        Company | UnsetType, doc("Their company, to check also that it may act this turn.")
    ] = UNSET
    soviet: Annotated[
        bool | UnsetType,
        doc("They are Soviet, so Hen and Chicks applies. Without this, they are taken to be."),
    ] = UNSET
    pinned: Annotated[bool, doc("Their company is pinned down.")] = False
    range: Annotated[
        Distance | UnsetType,
        doc("How far away the target is. Without it, every weapon is taken to reach."),
    ] = UNSET
    target_at_the_double: Annotated[
        bool, doc("A team of the target moved at the double in its latest turn.")
    ] = False


class TeamVerdict(Open, frozen=True):
    """Whether one team may shoot."""

    id: Annotated[Id, doc("Your name for the team.")]
    may_shoot: Annotated[bool, doc("Whether it may shoot in this shooting step.")]
    reasons: Reasons
    shots: Annotated[
        _Shots,
        doc(
            "The dice of its `weapon`, if it gave one, and 0 if it may not shoot. Add them up for "
            "the `shots` of `damage-outcome` or `casualties`."
        ),
    ] = UNSET
    machine_gun_shots: Annotated[
        _Shots, doc("The further dice of its `machine_gun_ranges`, to send in `other_weapons`.")
    ] = UNSET


class FireEligibilityResult(Open, frozen=True):
    """Who may shoot."""

    teams: Annotated[Items[TeamVerdict], doc("A verdict for each team, in the order sent.")]
    triggered_by: Annotated[
        Items[Id], doc("The tank and transport teams that moved too far for Hen and Chicks.")
    ]


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """Who may shoot?

    Checks each team of one company in its shooting step, for Hen and Chicks, a pin, the double,
    and being bailed out, bogged down or a passenger. A team that gives its `weapon` is also told
    how many dice it throws. The company is taken to be Soviet, unless `soviet` is false.
    """
    of_company, (of_moves, triggers) = _check_company(request), _hen_and_chicks(request)
    for_all = reasons_in(of_company) if of_company else ()
    for_bound = (*for_all, HEN_AND_CHICKS.id) if triggers else for_all
    judge, verdicts, pinned = None, [], request.pinned
    for team in request.teams:
        reasons = for_bound if team.type in BOUND else for_all
        # Most teams say only how far they moved, and then there is no more to check.
        in_doubt = pinned or team.bailed_out or team.bogged or team.riding or team.at_the_double
        if in_doubt or team.weapon or team.machine_gun_ranges:
            judge = judge or _Judge(request)
            verdicts.append(judge.verdict(team, reasons))
        else:
            verdicts.append(TeamVerdict(team.id, not reasons, reasons))
    trace = Trace()
    trace.tell([*of_company, *of_moves, *(judge.explain() if judge else ())])
    return trace.answer(FireEligibilityResult(tuple(verdicts), triggers))


def _check_company(request: FireEligibilityRequest) -> list[Finding]:
    if request.company is UNSET:
        return []
    now = Moment(request.turn, TurnStep.SHOOTING)
    return list(check_may_act(request.company, now, "none of its teams may shoot"))


def _hen_and_chicks(request: FireEligibilityRequest) -> tuple[list[Finding], tuple[str, ...]]:
    """What it makes of the moves, and the teams that set it off."""
    if request.soviet is False:
        return [_NOT_SOVIET], ()
    finding, too_far = check_moves(request.teams, request.distance_unit, request.house_rules)
    assumed = [] if request.soviet else [_TAKEN_AS_SOVIET]
    return [*assumed, finding, *explain_exempt(request.teams)], tuple([t.id for t in too_far])


class _Judge:
    """Puts each team to a battle's own checks, and gathers those that fare alike for the trace."""

    def __init__(self, request: FireEligibilityRequest) -> None:
        self._request = request
        self._hindered: dict[Hindrance, list[str]] = defaultdict(list)
        self._rates: dict[tuple[Stance, bool, int], list[str]] = defaultdict(list)
        self._machine_guns: dict[int, list[str]] = defaultdict(list)

    def verdict(self, team: MovedTeam, reasons: tuple[str, ...]) -> TeamVerdict:
        """For one team, given any reasons that its company has already."""
        request, weapon = self._request, team.weapon
        armored = team.type in _USUALLY_ARMORED if team.armored is UNSET else team.armored
        stance = Stance(bool(team.moved) or team.counts_as_moved, request.pinned and not armored)
        distance = request.range or 0
        hindrance = what_stops_shooting(
            team,
            moved_while_pinned=stance.pinned and bool(team.moved),
            under_hen_and_chicks=False,  # It is among the reasons already.
            from_a_tank=team.alone_on_a_tank and team.type is TeamType.TANKODESANTNIKI,
        )
        if weapon and not (hindrance or reasons):
            hindrance = stance.what_stops(weapon, distance)
        if hindrance:
            self._hindered[hindrance].append(team.id)
            reasons = tuple(dict.fromkeys([*reasons, hindrance.rule.id]))
        verdict = TeamVerdict(team.id, not reasons, reasons)
        times = 0 if reasons else 2 if request.target_at_the_double else 1
        if weapon:
            verdict = replace(verdict, shots=(rate := stance.rate(weapon)) * times)
            if times:
                self._rates[stance, weapon.vehicle_mg, rate].append(team.id)
        if team.machine_gun_ranges:
            extra = sum([not is_beyond(distance, each) for each in team.machine_gun_ranges])
            verdict = replace(verdict, machine_gun_shots=extra * times)
            if extra * times:
                self._machine_guns[extra].append(team.id)
        return verdict

    def explain(self) -> Iterator[Finding]:
        """Say who cannot shoot, and why the others have the dice that they do."""
        yield from explain(self._hindered, "shoot", forbids=True)
        if IS_RIDING in self._hindered and any(map(_may_be_alone, self._request.teams)):
            text = "Tankodesantniki shoot as they ride only if they are alone on a tank."
            yield Finding(TANKODESANTNIKI, text)
        for (stance, vehicle_mg, rate), teams in self._rates.items():
            text = f"{stance.in_words.capitalize()}, {_have(teams, counted(rate, 'shot'))}."
            yield Finding(stance.rule_of_rate(vehicle_mg=vehicle_mg), text)
        for extra, teams in self._machine_guns.items():
            text = f"From machine-guns in range, {_have(teams, counted(extra, 'more shot'))}."
            yield Finding(MACHINE_GUNS, text)
        if self._rates and self._request.target_at_the_double:
            text = "The target moved at the double, so each team has twice those dice."
            yield Finding(AT_THE_DOUBLE, text)


def _have(teams: list[str], shots: str) -> str:
    return f"{teams[0]} has {shots}" if len(teams) == 1 else f"{team_list(teams)} have {shots} each"


def _may_be_alone(team: MovedTeam) -> bool:
    return team.riding and team.type is TeamType.TANKODESANTNIKI and not team.alone_on_a_tank


FIRE_ELIGIBILITY = Operation(
    "fow_fire_eligibility",
    fire_eligibility,
    {
        "turn": 2,
        "distance_unit": "inches",
        "soviet": True,
        "teams": [
            {"id": "T-26 #1", "type": "tank", "moved": 4},
            {"id": "T-26 #3", "type": "tank", "moved": 7},
            {"id": "Riders", "type": "tankodesantniki", "moved": 7},
        ],
    },
)
