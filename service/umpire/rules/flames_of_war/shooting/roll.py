"""A volley in four handfuls: to hit, saves, firepower tests, and crews that bail out again."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.dice import Asking, Dice
from umpire.rules.flames_of_war.d6 import FACES, throw_each
from umpire.rules.flames_of_war.motivation import motivation_test
from umpire.rules.flames_of_war.shooting.dealing import Dealer, deal
from umpire.rules.flames_of_war.shooting.hit import (
    BAILED_AGAIN,
    HARMLESS,
    TESTED,
    Blow,
    Effect,
    Exposure,
    Save,
    blow,
    exposure,
    firepower_test,
    take_hit,
)
from umpire.rules.flames_of_war.shooting.to_hit import name_of, roll_to_hit
from umpire.rules.flames_of_war.shooting.volley import Armor, Volley
from umpire.rules.flames_of_war.sources import TRANSLATED_MIXED_WEAPONS
from umpire.rules.flames_of_war.teams import BAILED_OUT, DESTROYED, Condition
from umpire.rules.prose import counted, listed, team_list
from umpire.rules.trace import Trace

ALLOCATION = rule(
    "fow.shooting.allocation",
    "Sharing out the hits",
    "Hits are dealt round the target's teams in turn. Unless the defender of a battle lists them, "
    "the fighting teams come first and then, for armor, those already bailed out. With no team to "
    "hit, nothing is rolled.",
    because("An even spread needs no choice from either player, so the odds have one answer."),
)
MIXED_WEAPONS = rule(
    "fow.shooting.mixed_weapons",
    "Hits from several weapons",
    "Like shots are thrown together, and the hits of each kind are spread over the target as "
    "evenly as they can be.",
    TRANSLATED_MIXED_WEAPONS,
    ruling="Shots are alike if their weapon, score to hit, side of 16 in (40 cm) and facing are. "
    "Each kind is thrown at the place of its first shot, and dealt on from the team where the last "
    "kind stopped.",
)
WITHIN_REACH = rule(
    "fow.shooting.may_hit",
    "Which teams a hit can fall on",
    "A hit falls only on a team that its shot could hit. Shots that may hit fewer teams are thrown "
    "and dealt first. Each hit goes to the team, of those that it may hit, that has taken fewest "
    "in the volley, and to the first in the target's order if several have.",
    because("It spreads the hits as evenly as sight and range allow, with no choice to be made."),
)

_MOST_TOLD = 300
"""How many rolls of a handful are told, so that a step fits its field with the longest names."""

_ROLLED = {
    verdict: [f" needs no roll ({verdict})", *[f" rolled {face} ({verdict})" for face in FACES]]
    for verdict in (*Save, *Effect)
}
"""What is said after a team's name, by what its die came to and then by the face."""

_Told = dict[Blow, list[str]]
"""What is said of each die of a handful."""


class VolleyOutcome(NamedTuple):
    """What a volley did."""

    hits: int
    conditions: list[Condition]
    """Each team's afterwards, in the volley's order."""
    taken: list[int]
    """How many hits each team took, in the same order."""


class _Hit(Struct, frozen=True, gc=False):
    place: int
    """Where its team is in the volley's list."""
    team: str
    blow: Blow


def roll_volley(volley: Volley, dice: Dice, trace: Trace) -> VolleyOutcome:
    """Shoot, and say which team took which hit."""
    if not volley.teams:
        trace.note(ALLOCATION, "There is no team to hit, so nothing is rolled.")
        return VolleyOutcome(0, [], [])
    hits_by_run = roll_to_hit(volley, dice, trace)
    if any(shots.may_hit for shots in volley.shots):
        places = _share_out_within_reach(volley, hits_by_run, trace)
    else:
        places = share_out(hits_by_run, len(volley.teams), trace)
    return resolve_hits(volley, places, dice, trace)


def share_out(hits_by_run: list[int], teams: int, trace: Trace) -> list[list[int]]:
    """For each run, the place of the team that takes each of its hits."""
    if hits := sum(hits_by_run):
        trace.note(ALLOCATION, _spread(hits, teams))
    if len(hits_by_run) - hits_by_run.count(0) > 1:
        text = "Each weapon's hits are dealt on from where the last one's stopped."
        trace.note(MIXED_WEAPONS, text, ruled=True)
    return list(deal(hits_by_run, teams))


def _share_out_within_reach(
    volley: Volley, hits_by_run: list[int], trace: Trace
) -> list[list[int]]:
    """The same, where some shots may hit only some teams."""
    runs = list(zip(map(volley.places_for, volley.shots), hits_by_run, strict=True))
    dealer, filled, places_by_run = Dealer(runs, len(volley.teams)), 0, []
    dealer.count_dealing(sum(hits_by_run))
    names = [team.id for team in volley.teams]
    for run, (shots, hits) in enumerate(zip(volley.shots, hits_by_run, strict=True)):
        places, [*_, filled] = dealer.deal(run, hits, filled)
        places_by_run.append(places)
        within_reach = [names[place] for place in shots.may_hit or ()]
        whom = f"only {team_list(within_reach)}" if within_reach else "any team of the target"
        trace.note(WITHIN_REACH, f"{name_of(shots)} may hit {whom}: {_who_takes(places, names)}.")
    return places_by_run


def _who_takes(places: list[int], names: list[str]) -> str:
    """Say "#1 takes 2 hits, and #2 and #3 take 1 hit each"."""
    by_share: dict[int, list[str]] = defaultdict(list)
    for place, share in Counter(places).items():
        by_share[share].append(names[place])
    shares = [_take(team_list(teams), len(teams), share) for share, teams in by_share.items()]
    return ", and ".join(shares) or "there is no hit to deal"


def _take(who: str, teams: int, share: int) -> str:
    hits = counted(share, "hit")
    return f"{who} takes {hits}" if teams == 1 else f"{who} take {hits} each"


def resolve_hits(
    volley: Volley, places_by_run: list[list[int]], dice: Dice, trace: Trace
) -> VolleyOutcome:
    """Roll the saves, firepower tests and crews' tests for hits that have found their teams."""
    conditions = [team.condition for team in volley.teams]
    taken = [0] * len(conditions)
    if not (hits := _hits(volley, places_by_run)):
        return VolleyOutcome(0, conditions, taken)
    for hit in hits:
        taken[hit.place] += 1
    shaken, harm = [], _test_firepower(_roll_saves(hits, dice, trace), dice, trace)
    for hit, effect in harm:
        conditions[hit.place], again = take_hit(conditions[hit.place], effect)
        if again:
            shaken.append(hit.place)
    testing = sorted([place for place in shaken if conditions[place] is not DESTROYED])
    for place in _test_crews(volley, testing, dice, trace):
        conditions[place] = DESTROYED
    _sum_up(volley, conditions, [hit for hit, _ in harm], trace)
    return VolleyOutcome(len(hits), conditions, taken)


def _hits(volley: Volley, places_by_run: list[list[int]]) -> list[_Hit]:
    hits: list[_Hit] = []
    teams = volley.teams
    for shots, places in zip(volley.shots, places_by_run, strict=True):
        blows: dict[Exposure, Blow] = {}
        of_team = {}
        for place in set(places):
            team = teams[place]
            if not (struck := blows.get(exposed := exposure(team, shots))):
                struck = blows[exposed] = blow(volley, shots, exposed)
            of_team[place] = _Hit(place, team.id, struck)
        hits += map(of_team.__getitem__, places)
    return hits


def _spread(hits: int, teams: int) -> str:
    each, extra = divmod(hits, teams)
    shares = [
        _take(counted(count, "team"), count, share)
        for count, share in ((extra, each + 1), (teams - extra, each))
        if count and share
    ]
    return f"Dealt round in turn, {listed(shares)}."


def _roll_saves(hits: list[_Hit], dice: Dice, trace: Trace) -> list[tuple[_Hit, Save]]:
    """The hits that may still do harm, each with how its save went."""
    faces = throw_each(dice, [hit.blow.save for hit in hits], lambda: _ask_for_saves(hits))
    told: _Told = defaultdict(list)
    unsaved = []
    for hit, face in zip(hits, faces, strict=True):
        save = hit.blow.save[face - 1]
        told[hit.blow].append(hit.team + _ROLLED[save][face])
        if save not in HARMLESS:
            unsaved.append((hit, save))
    _tell(trace, told, lambda struck: (struck.save_rule, f"saves {struck.terms}"))
    return unsaved


def _ask_for_saves(hits: list[_Hit]) -> Asking:
    """Firepower tests follow in hit order, so a save that may call for one names its hit."""
    whose = [
        hit.team if TESTED.isdisjoint(hit.blow.save) else f"{hit.team}, hit {number}"
        for number, hit in enumerate(hits, 1)
    ]
    return _asking("Roll saves", whose, [_what_saves(hit.blow) for hit in hits])


def _what_saves(struck: Blow) -> str:
    if not struck.armored:
        return struck.terms
    stopping = struck.save.count(Save.STOPPED)
    stops = f"{7 - stopping}+ stops the hit" if stopping else "nothing stops the hit"
    if Save.EQUAL in struck.save:
        return f"{struck.terms}: {struck.save.index(Save.EQUAL) + 1} equals it, and {stops}"
    return f"{struck.terms}: {stops}"


def _test_firepower(
    unsaved: list[tuple[_Hit, Save]], dice: Dice, trace: Trace
) -> list[tuple[_Hit, Effect]]:
    def ask() -> Asking:
        whose = [f"{hit.team} (save {save})" for hit, save in unsaved]
        return _asking(
            "Roll firepower tests", whose, [_what_passes(hit.blow) for hit, _ in unsaved]
        )

    tests = [firepower_test(save, hit.blow.shots.firepower) for hit, save in unsaved]
    told: _Told = defaultdict(list)
    effects = []
    for (hit, save), test, face in zip(unsaved, tests, throw_each(dice, tests, ask), strict=True):
        effect = test[face - 1]
        effects.append((hit, effect))
        if save in TESTED:
            told[hit.blow].append(hit.team + _ROLLED[effect][face])
    _tell(trace, told, lambda struck: (struck.result_rule, f"firepower {_what_passes(struck)}"))
    return effects


def _what_passes(struck: Blow) -> str:
    return f"at {struck.shots.firepower}+"


def _test_crews(volley: Volley, places: list[int], dice: Dice, trace: Trace) -> list[int]:
    """Take a motivation test for each place, and return those that fail."""
    if not places:
        return []
    crews = [volley.teams[place] for place in places]
    teams, scores = (
        [crew.id for crew in crews],
        [motivation_test(c.motivation).score for c in crews],
    )
    asking = partial(_asking, "Roll motivation for crews bailed out again,", teams)
    faces = dice.throw_asking(FACES, len(crews), lambda: asking([f"at {n}+" for n in scores]))
    holds = [face >= score for face, score in zip(faces, scores, strict=True)]
    told = [
        f"{team} rolled {face} ({'holds' if held else 'destroyed'})"
        for team, face, held in zip(teams[:_MOST_TOLD], faces, holds, strict=False)
    ]
    needs = " or ".join([f"{score}+" for score in dict.fromkeys(scores)])
    text = f"For bailing out again, motivation at {needs}: {', '.join(told)}."
    trace.note(BAILED_AGAIN, text + _untold(len(places)))
    return [place for place, held in zip(places, holds, strict=True) if not held]


def _asking(roll: str, whose: list[str], needs: list[str]) -> Asking:
    """What the dice need goes in the purpose if they all need the same, or else in each label."""
    if len(set(needs)) == 1:
        return f"{roll} {needs[0]}.", whose
    labels = [f"{who}, {need}" for who, need in zip(whose, needs, strict=True)]
    return f"{roll}, each as its label says.", labels


def _tell(trace: Trace, told: _Told, needs: Callable[[Blow], tuple[Rule, str]]) -> None:
    """Say who rolled what and to what end, in one step for each rule that applies."""
    steps: dict[tuple[Rule, bool], dict[str, list[str]]] = defaultdict(dict)
    rolls = 0
    for struck, teams in told.items():
        if rolls < _MOST_TOLD:
            (applied, need), source = needs(struck), struck.shots.label
            opening = f"For hits from {source}, {need}" if source else need.capitalize()
            alike = steps[applied, struck.armored].setdefault(opening, [])
            alike += teams[: _MOST_TOLD - rolls]
        rolls += len(teams)
    for (applied, armored), openings in steps.items():
        text = " ".join([f"{opening}: {', '.join(who)}." for opening, who in openings.items()])
        trace.note(applied, text + _untold(rolls), ruled=armored)


def _untold(rolls: int) -> str:
    return f" The handful has {rolls - _MOST_TOLD} more." if rolls > _MOST_TOLD else ""


def _sum_up(
    volley: Volley, conditions: Iterable[Condition], harmful: list[_Hit], trace: Trace
) -> None:
    changed = [
        (team, now)
        for team, now in zip(volley.teams, conditions, strict=True)
        if now is not team.condition
    ]
    deeds = [
        f"{verb} {listed(teams)}"
        for verb, end in (("destroys", DESTROYED), ("bails out", BAILED_OUT))
        if (teams := [team.id for team, now in changed if now is end])
    ]
    if deeds:
        armored = any(isinstance(team.protection, Armor) for team, _ in changed)
        applied = next(hit.blow.result_rule for hit in harmful if hit.blow.armored == armored)
        text = f"In all, that {', and '.join(deeds)}."
        trace.note(applied, text, ruled=armored)
