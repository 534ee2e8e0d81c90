"""Mounting, dismounting and sending transports away, once the paths concerned are reported."""

from collections import Counter

from msgspec import UNSET

from umpire.battle.flames_of_war.actions.transport import Dismount, Mount, Mounting, SendToRear
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.choices.moves import those_reported, waiting_for
from umpire.measure.geometry import cost
from umpire.measure.layout import Team
from umpire.measure.moving.called_for import GOT_OFF
from umpire.measure.moving.crowd import Figure
from umpire.measure.moving.dashes import gaps_to
from umpire.measure.moving.setting_out import beside
from umpire.measure.rulings import DISTANCE
from umpire.measure.survey import Survey
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.passengers import MOUNTING
from umpire.rules.prose import counted, team_list


def mount(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for the teams that are by a vehicle with room. The nearest get in first."""
    near, reach = list[tuple[float, Figure, Figure]](), survey.leeway.boarding
    for figure in survey.figures(unit, option.teams or ()):
        others = survey.crowd.near(figure, figure.base.centre, reach + survey.leeway.spacing)
        if vehicles := list(filter(survey.paths.room_in, others)):
            cost.spend(cost.FIGURE * len(vehicles))
            gaps = zip(gaps_to(figure, vehicles), vehicles, strict=True)
            near += [(gap, figure, vehicle) for gap, vehicle in gaps if gap <= reach]
    seats, taken, waiting = dict[str, Figure](), Counter[Team](), list[Finding]()
    for _, figure, vehicle in sorted(near, key=_nearest_first):
        if held := [*_waiting(survey, figure), *_waiting(survey, vehicle)]:
            waiting += held
        elif figure.team.id not in seats and taken[vehicle.key] < survey.paths.room_in(vehicle):
            seats[figure.team.id] = vehicle
            taken[vehicle.key] += 1
    if not seats:
        text = f"No team of {unit.id} is within {survey.length(reach)} of a vehicle with room."
        survey.refuse(option, *dict.fromkeys(waiting) or [objection(MOUNTING, text, ruled=True)])
        return
    teams = [team for team in unit.team_ids if team in seats]
    mountings = [_mounting(unit, team, seats[team]) for team in teams]
    label = f"Mount {_who(unit, teams)}, which ends the move"
    if survey.offer(option, [Mount(unit.id, tuple(mountings))], label=label):
        text = f"{team_list(teams)} of {unit.id} may mount within {survey.length(reach)}."
        survey.trace.note(DISTANCE, text)


def dismount(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for the riders whose vehicles have not been dragged."""
    riders, waiting = dict[Team, list[Figure]](), list[Finding]()
    for team, group in map(unit.member, option.teams or ()):
        assert team.riding
        [vehicle] = survey.figures(survey.battle.unit(team.riding.unit), [team.riding.team])
        if held := _waiting(survey, vehicle):
            waiting += held
        else:
            riders.setdefault(vehicle.key, []).append(survey.newcomer(unit, team, group))
    if not riders:
        survey.refuse(option, *dict.fromkeys(waiting))
        return
    leaving = {each.team.id for some in riders.values() for each in some}
    teams, placements = [team for team in unit.team_ids if team in leaving], []
    if survey.placing:
        crowd, mark = survey.crowd.without(), survey.mark(GOT_OFF)
        for key, figures in riders.items():
            for each in beside(survey, crowd, figures, survey.tokens[key]):
                placements.append(each.at(each.base.centre, mark=mark).placement)
    label = f"Dismount {_who(unit, teams)}"
    survey.offer(
        option, [Dismount(unit.id, teams=tuple(teams))], label=label, placements=placements
    )


def send_to_rear(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for the empty transports, less those with a path that is not reported."""
    teams, waiting = those_reported(survey, option, unit)
    if teams:
        survey.offer(option, [SendToRear(unit.id, teams=teams if waiting else UNSET)])
    else:
        survey.refuse(option, *waiting)


def _mounting(unit: UnitState, team: str, vehicle: Figure) -> Mounting:
    return Mounting(team, vehicle.team.id, UNSET if vehicle.unit is unit else vehicle.unit.id)


def _nearest_first(pair: tuple[float, Figure, Figure]) -> tuple[float, float]:
    gap, figure, vehicle = pair
    return gap, round(abs(figure.base.centre - vehicle.base.centre), 3)


def _waiting(survey: Survey, figure: Figure) -> list[Finding]:
    paths = survey.paths.unreported(figure.unit)
    if any(path.team == figure.team.id for path in paths):
        return waiting_for(survey, figure.unit, paths)
    return []


def _who(unit: UnitState, teams: list[str]) -> str:
    return f"{teams[0] if len(teams) == 1 else counted(len(teams), 'team')} of {unit.id}"
