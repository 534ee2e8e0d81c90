"""Whether a battalion holds."""

from functools import partial
from typing import Annotated

from msgspec import Meta

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.faults import refuse_any, repeats
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.questions.flames_of_war.state import ThisStep, example_company
from umpire.rules.dice import Dice
from umpire.rules.findings import allows
from umpire.rules.flames_of_war.company import MAX_WAVES, Company
from umpire.rules.flames_of_war.company_morale import check_company_morale_due, force_holds, tally
from umpire.rules.flames_of_war.motivation import MoraleOutcome, Motivation
from umpire.rules.flames_of_war.platoon_morale import PLATOON_CHECK, check_platoon_morale_due
from umpire.rules.odds import outcome_odds
from umpire.rules.prose import listed
from umpire.rules.trace import Trace
from umpire.rules.values import MAX_ITEMS, Id, Items, Open, doc

_FORCE = "The battalion"


class MoraleCheckRequest(FowDiceRequest, frozen=True):
    """A battalion, as it stands."""

    companies: Annotated[Items[Company], doc("Every company in the battalion, lost ones too.")]
    step: ThisStep
    motivation: Annotated[Motivation, doc("The battalion commander's motivation.")]
    has_commander: Annotated[bool, doc("The battalion still has a commander.")] = True


class MoraleCheckResult(Open, frozen=True):
    """Whether the battalion fights on."""

    outcome: Annotated[MoraleOutcome, doc("How the check went, if one was due.")]
    companies_destroyed: Annotated[
        int, Meta(ge=0, le=MAX_ITEMS * (MAX_WAVES + 1)), doc("Companies lost, every wave included.")
    ]
    companies_on_table: Annotated[int, Meta(ge=0, le=MAX_ITEMS), doc("Companies on the table.")]
    battle_lost: Annotated[bool, doc("Whether the battalion has lost the battle.")]
    below_half_strength: Annotated[
        Items[Id],
        doc(
            "The companies on the table that are below half strength. Each takes its own "
            "`platoon-morale-check` in any step in which it has losses."
        ),
    ]


def morale_check(request: MoraleCheckRequest) -> DiceAnswer[MoraleCheckResult]:
    """Does the battalion hold?

    Counts companies lost and on the table, and takes the Company Morale check if one is due. Ask
    in each starting step. It is the whole battalion's check: for one company that has taken
    losses, ask `platoon-morale-check`.
    """
    ids = [company.id for company in request.companies]
    refuse_any(repeats(ids, "/companies/{}/id", "company"))

    def resolve(dice: Dice, trace: Trace) -> MoraleCheckResult:
        outcome = _decide(request, dice, trace)
        lost, weak = outcome == MoraleOutcome.FAILED, _below_half_strength(request, trace)
        return MoraleCheckResult(outcome, *tally(request.companies), lost, weak)

    return answer_with_dice(request, resolve, lambda: outcome_odds(partial(_decide, request)))


def _below_half_strength(request: MoraleCheckRequest, trace: Trace) -> tuple[str, ...]:
    """The companies that would have to check their own morale after any loss."""
    weak = [
        company.id
        for company in request.companies
        if company.strength.below_half and allows(check_platoon_morale_due(company, True))
    ]
    if weak:
        text = (
            f"{listed(weak)} {'is' if len(weak) == 1 else 'are'} below half strength. Such a "
            "company takes a check of its own (platoon-morale-check) in any step with losses."
        )
        trace.note(PLATOON_CHECK, text)
    return tuple(weak)


def _decide(request: MoraleCheckRequest, dice: Dice, trace: Trace) -> MoraleOutcome:
    findings = list(check_company_morale_due(_FORCE, request.companies, request.step))
    trace.tell(findings)
    if not allows(findings):
        return MoraleOutcome.NOT_REQUIRED
    holds = force_holds(
        _FORCE, request.companies, request.motivation, request.has_commander, dice, trace
    )
    return MoraleOutcome.of(holds)


MORALE_CHECK = Operation(
    "fow_morale_check",
    morale_check,
    {
        "companies": [
            example_company("awaiting_wave", 10, 0, waves_lost=2, arrival_turn=7),
            example_company("on_table", 6, 4) | {"id": "2nd Company"},
        ],
        "step": "starting",
        "motivation": "fearless",
        "dice": {"seed": "9d5c44f8"},
        "include_odds": True,
    },
)
