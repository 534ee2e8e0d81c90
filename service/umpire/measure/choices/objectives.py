"""Whether an objective is taken."""

from umpire.battle.flames_of_war.actions.endings import OBJECTIVE, REACH, ClaimObjective, NearbyTeam
from umpire.battle.options import BattleOption
from umpire.measure.geometry.arrays import rounded
from umpire.measure.layout import refuse_crowd
from umpire.measure.rulings import DISTANCE
from umpire.measure.survey import Survey, on_the_table
from umpire.rules.findings import allows, objection, objections_in
from umpire.rules.prose import listed
from umpire.rules.values import MAX_ITEMS


def claim_objective(survey: Survey, option: BattleOption) -> None:
    """A choice for each objective that would win the battle. They are numbered from 1."""
    battle, side = survey.battle, survey.battle.side
    ours = [index for index, each in enumerate(survey.layout.objectives) if each.side == side]
    if not ours:
        survey.refuse(option, objection(OBJECTIVE, f"The layout has no objective for {side}."))
    teams = on_the_table(battle.own) + on_the_table(battle.enemy)
    for index in ours:
        name = f"objective {index + 1}"
        [to_centre] = survey.geometry.distances(survey.objective(index), survey.bases(teams))
        gaps = rounded((to_centre - survey.layout.objectives[index].radius).clip(0)).tolist()
        near = [
            NearbyTeam(*team, gap)
            for team, gap in zip(teams, gaps, strict=True)
            if REACH.covers(gap, survey.scale)
        ]
        refuse_crowd(len(near), MAX_ITEMS, f"near {name}")
        action = ClaimObjective(side, tuple(near))
        if not allows(findings := survey.judge(action)):
            text = f"{side} cannot claim {name}. {objections_in(findings)}"
            survey.refuse(option, objection(OBJECTIVE, text))
        elif survey.offer(option, [action], label=f"Claim {name} for {side}"):
            each = [f"{t.team} of {t.unit} at {survey.length(t.distance)}" for t in near]
            survey.trace.note(DISTANCE, f"Within reach, {name} has {listed(each)}.")
