"""What all shooting shares: rolling to hit, and dealing the hits round the target."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.rules.catalogue import because, rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.changes import TeamChange
from umpire.rules.flames_of_war.d6 import D6, at_least, throw
from umpire.rules.flames_of_war.distance import Limit, Unit, length
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE
from umpire.rules.flames_of_war.teams import MAX_TEAMS, Strength
from umpire.rules.prose import counted, listed
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Distance, Items, doc

TO_HIT = rule(
    "fow.shooting.to_hit",
    "Rolling to hit",
    "The target's skill sets the score to hit: 2+ for conscripts, 3+ for trained troops and 4+ "
    "for veterans.",
    QUICK_REFERENCE,
    ruling="Add 1 beyond 16 in (40 cm), 1 if the target is concealed, and 1 more if it has also "
    "gone to ground. A score of 7+ cannot hit.",
)
ALLOCATION = rule(
    "fow.shooting.allocation",
    "Sharing out the hits",
    "Hits are dealt round the target's teams in turn: fighting teams first and then, for armor, "
    "those already bailed out. With no team to hit, nothing is rolled.",
    because("An even spread needs no choice from either player, so the odds have one answer."),
)

MAX_SHOTS = 200
LONG_RANGE = Limit(inches=16, cm=40)


class Skill(StrEnum):
    """How well troops use the ground: they are hit on 2+, 3+ or 4+."""

    CONSCRIPT = auto()
    TRAINED = auto()
    VETERAN = auto()


_SKILL_SCORE = {Skill.CONSCRIPT: 2, Skill.TRAINED: 3, Skill.VETERAN: 4}


class Effect(StrEnum):
    """What one hit does to the team that it lands on."""

    NOTHING = auto()
    BAILS_OUT = auto()
    DESTROYS = auto()


class Target(Closed, frozen=True, kw_only=True):
    """The teams that are shot at."""

    skill: Annotated[Skill, doc("The target's skill, which sets the score to hit.")]
    concealed: Annotated[bool, doc("The target is concealed.")] = False
    gone_to_ground: Annotated[bool, doc("It has gone to ground; this counts if concealed.")] = False
    teams: Annotated[Strength, doc("The target's teams.")]


class Volley(FowDiceRequest, frozen=True):
    """Shots from one kind of weapon at one kind of target."""

    distance_unit: Unit
    range: Annotated[Distance, doc("How far away the target is.")]
    shots: Annotated[int, Meta(ge=0, le=MAX_SHOTS), doc("How many dice are thrown to hit.")]
    firepower: Annotated[D6, doc("The weapon's firepower: 3 for 3+.")]

    @property
    def is_long_range(self) -> bool:
        """Whether the target is beyond 16 in (40 cm)."""
        return not LONG_RANGE.covers(self.range, self.distance_unit)

    def work_against(self, teams: int) -> int:
        """Up to four dice a shot and, for odds, a sum a shot and team on ever longer numbers."""
        shots, teams = self.shots, min(teams, self.shots)
        odds = 60 + shots * (teams + 8) * (100 + shots) // 130
        return 30 + 3 * shots + odds * self.include_odds


ScoreToHit = Annotated[int, Meta(ge=2, le=7), doc("The score needed to hit; 7 cannot be rolled.")]
Hits = Annotated[int, Meta(ge=0, le=MAX_SHOTS), doc("How many shots hit.")]
NewlyDestroyed = Annotated[int, Meta(ge=0, le=2 * MAX_TEAMS), doc("Teams that this destroyed.")]
Losses = Annotated[
    Items[TeamChange], doc("What happened to the target, ready to send to `company-update`.")
]
TeamsAfterwards = Annotated[Strength, doc("The target's teams as they are now. Store them.")]


def _penalties(volley: Volley, target: Target) -> list[str]:
    penalties = []
    if volley.is_long_range:
        unit = volley.distance_unit
        penalties.append(f"{length(volley.range, unit)} ({LONG_RANGE.compare(volley.range, unit)})")
    if target.concealed:
        penalties.append("concealment")
        if target.gone_to_ground:
            penalties.append("going to ground")
    return penalties


def score_to_hit(volley: Volley, target: Target) -> int:
    """The target's skill, and one more for each thing that makes it harder to hit."""
    return _SKILL_SCORE[target.skill] + len(_penalties(volley, target))


def roll_to_hit(volley: Volley, target: Target, teams: int, dice: Dice, trace: Trace) -> int:
    """Throw every shot at a target that has `teams` to hit, and count the hits."""
    score, penalties = score_to_hit(volley, target), _penalties(volley, target)
    text = f"A {target.skill} target is hit on {_SKILL_SCORE[target.skill]}+"
    if penalties:
        text += f"; {listed(f'+1 for {penalty}' for penalty in penalties)} makes it {score}+"
    trace.note(TO_HIT, f"{text}.", ruled=bool(penalties))
    if target.gone_to_ground and not target.concealed:
        trace.note(TO_HIT, "Going to ground counts only for a concealed target.", ruled=True)
    if not teams:
        trace.note(ALLOCATION, "There is no team to hit, so nothing is rolled.")
        return 0

    shots = throw(dice, at_least(score), volley.shots, f"Roll to hit: each {score}+ is a hit.")
    hits = shots.results.count(True)
    trace.note(
        TO_HIT,
        f"{counted(volley.shots, 'shot')} at {score}+: {shots}, for {counted(hits, 'hit')}.",
        ruled=bool(penalties),
    )
    if hits:
        trace.note(ALLOCATION, _spread(hits, teams))
    return hits


def _spread(hits: int, teams: int) -> str:
    each, extra = divmod(hits, teams)
    shares = [
        f"{counted(count, 'team takes', 'teams take')} {counted(share, 'hit')}"
        f"{' each' if count > 1 else ''}"
        for count, share in ((extra, each + 1), (teams - extra, each))
        if count and share
    ]
    return f"Dealt round in turn, {listed(shares)}."


def deal(effects: list[Effect], teams: int) -> list[list[Effect]]:
    """What lands on each team that is hit at all, in team order."""
    return [effects[team::teams] for team in range(min(teams, len(effects)))]
