"""Shooting and defensive fire: the usual volley at each target, and the others worth having."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property

from msgspec.structs import replace

from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE, Firing, Shooter
from umpire.battle.flames_of_war.forces import Arc
from umpire.battle.flames_of_war.shots import shots_of
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.choices.assaults import could_charge
from umpire.measure.firers import Firer, MeasuredVolley, firers_of, volley_of
from umpire.measure.result import LineOfFire
from umpire.measure.rulings import CONCEALMENT, COVER, DISTANCE, FACING, SIGHT, VOLLEYS
from umpire.measure.survey import Survey, of_unit
from umpire.measure.views import View, views_of
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.shooting.hit import can_harm
from umpire.rules.flames_of_war.teams import VEHICLES, TeamType
from umpire.rules.flames_of_war.weapons import RANGE
from umpire.rules.prose import counted, listed, team_list
from umpire.rules.values import measured
from umpire.rules.work import Work, count


def volleys(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """Choices for each target that some team has a shot at."""
    shooting = _Shooting(survey, option, unit)
    for view in shooting.views():
        shooting.aim(view)


class _Shooting:
    """One unit's option to shoot."""

    def __init__(self, survey: Survey, option: BattleOption, unit: UnitState) -> None:
        self._survey, self._option, self._unit = survey, option, unit
        self._shooter = Shooter(survey.battle, unit)

    def views(self) -> list[View]:
        """What its teams see of each target."""
        survey, option, shooter = self._survey, self._option, self._shooter
        reach = {
            team: measured(max(map(shooter.reach, weapons)))
            for alike, weapons in shooter.ready
            for team in alike.ids
        }
        targets = [
            Target.of(enemy, option.target_teams or enemy.ids_on_table)
            for enemy in map(survey.battle.unit, option.targets or ())
        ]
        return views_of(survey, self._unit, reach, targets)

    def aim(self, view: View) -> None:
        """Offer the volleys at one target, the usual one first."""
        survey, shooter, enemy = self._survey, self._shooter, view.target.unit.id
        if not (view.seen and (usual := firers_of(shooter, view))):
            survey.refuse(self._option, _why_not(survey, shooter, view), target=enemy)
            return
        usual = self._without_harmless_guns(view, usual)
        volley, slowed = self._offer(view, usual)
        survey.trace.tell(_explain(survey, shooter, view, volley))
        loses_charge = slowed and not slowed.keys().isdisjoint(self._chargers.get(enemy, ()))
        if loses_charge and (able := [each for each in usual if slowed.get(each.team) != 0]):
            self._offer(view, able, ", at moving rates so as to charge", before_assault=True)
        for firers, how in self._other_volleys(view, usual):
            other, _ = self._offer(view, firers, how)
            if other.action.concealed != volley.action.concealed:
                opening = f'For "{how.removeprefix(", ")}", terrain'
                survey.trace.tell([_concealment(other, enemy, opening)])

    def _other_volleys(self, view: View, usual: list[Firer]) -> Iterator[tuple[list[Firer], str]]:
        """Each other way to fire, with the end of its label."""
        shooter = self._shooter
        groups = [each.group for firer in usual for each in firer.aims + firer.machine_gun_aims]
        has_guns = any(w.vehicle_mg for _, weapons in shooter.ready for w in weapons[1:])
        if has_guns and any(not e.group.armor for seen in view.seen.values() for e in seen):
            firers = firers_of(shooter, view, machine_guns_first=True)
            if [each.weapon for each in firers] != [each.weapon for each in usual]:
                only = all(each.weapon.vehicle_mg for each in firers)
                yield firers, ", machine-guns only" if only else ", machine-guns where they reach"
        if len({group.type in VEHICLES for group in groups}) > 1:
            vehicles = firers_of(shooter, view, at=lambda each: each.group.type in VEHICLES)
            others = firers_of(shooter, view, at=lambda each: each.group.type not in VEHICLES)
            if vehicles and others:
                yield vehicles, ", at vehicles only"
                yield others, ", at infantry and guns only"

    def _offer(
        self, view: View, firers: list[Firer], how: str = "", *, before_assault: bool = False
    ) -> tuple[MeasuredVolley, dict[str, int]]:
        """Offer one volley.

        Returns:
            It, and each team that would have fewer shots before an assault, with how many.
        """
        count(Work.ACTION)
        survey, unit, enemy = self._survey, self._unit, view.target.unit.id
        volley = volley_of(self._shooter, view, firers)
        action = replace(volley.action, before_assault=True) if before_assault else volley.action
        shooter = copy(self._shooter)
        firings = () if shooter.defending else action.aim(survey.battle, shooter).firings
        slowed = _shots_before_an_assault(firings)
        label = self._option.label if shooter.defending else f"Shoot at {enemy} with {unit.id}"
        survey.offer(
            self._option,
            [action],
            label=label + how + self._cost_to_the_charge(slowed),
            target=enemy,
            actor=shooter,
            placements=survey.turned(
                unit, {each.team: (enemy, each.nearest.team) for each in firers if _turns(each)}
            ),
            lines=self._lines(enemy, firers),
        )
        return volley, slowed

    def _without_harmless_guns(self, view: View, firers: list[Firer]) -> list[Firer]:
        """The same teams, less any added machine-guns that could neither harm nor pin anyone."""
        battle, enemy = self._survey.battle, view.target.unit
        if not any(each.machine_gun_aims for each in firers) or enemy.has_unarmored_team:
            return firers
        if any(vehicle.unit == enemy.id for vehicle in battle.side_of(enemy).loads):
            return firers
        count(Work.ACTION, 2)
        shooter = copy(self._shooter)
        plan = volley_of(shooter, view, firers).action.aim(battle, shooter)
        harmful = {
            team
            for each in plan.firings
            if any(can_harm(plan.volley, mg) for mg in shots_of(shooter, [each], plan.target)[1:])
            for team in each.alike.ids
        }
        return [
            replace(each, machine_gun_aims=[], holds_machine_guns=True)
            if each.machine_gun_aims and each.team not in harmful
            else each
            for each in firers
        ]

    @cached_property
    def _chargers(self) -> dict[str, list[str]]:
        return could_charge(self._survey, self._unit)

    def _cost_to_the_charge(self, slowed: dict[str, int]) -> str:
        """The end of a volley's label, if some teams that could charge then cannot."""
        chargers = set[str]().union(*self._chargers.values()) if slowed else set()
        if not (lost := chargers.intersection(slowed)):
            return ""
        some = "" if lost == chargers else f" for {len(lost)} of {len(chargers)} teams"
        return f", giving up the charge{some}"

    def _lines(self, enemy: str, firers: Sequence[Firer]) -> list[LineOfFire]:
        return self._survey.lines_of_fire(
            of_unit(self._unit, [each.team for each in firers]),
            [(enemy, each.nearest.team) for each in firers],
            [each.nearest.line for each in firers],
        )


def _shots_before_an_assault(firings: Sequence[Firing]) -> dict[str, int]:
    """How many shots each team would have at its moving rate, if that is fewer than now."""
    slowed = {}
    for each in firings:
        rate = replace(each.stance, moving=True).rate(each.weapon)
        if rate < each.stance.rate(each.weapon):
            slowed.update(dict.fromkeys(each.alike.ids, rate))
    return slowed


def _turns(firer: Firer) -> bool:
    """Whether it has to face what it shoots at. A rider faces as its tank does."""
    must_face = firer.alike.group.type is TeamType.GUN or firer.weapon.arc is Arc.FRONT
    return must_face and not firer.alike.team.riding


def _why_not(survey: Survey, shooter: Shooter, view: View) -> Finding:
    unit, enemy, nearest = shooter.unit.id, view.target.unit.id, survey.length(view.nearest)
    if not view.seen:
        text = f"{enemy} is {nearest} away, and out of range of each team that {unit} could fire."
        return objection(DEFENSIVE_FIRE if shooter.defending else RANGE, text)
    if any(view.seen.values()):
        return objection(NO_HE, f"{unit} has no high explosive for what it sees of {enemy}.")
    return objection(SIGHT, f"{enemy} is {nearest} away, but {unit} sees none of it within range.")


def _explain(
    survey: Survey, shooter: Shooter, view: View, volley: MeasuredVolley
) -> Iterator[Finding]:
    action, firers, enemy = volley.action, volley.firers, view.target.unit.id
    hit, teams = action.target_teams or (), view.target.teams
    of_all = f"{len(hit)} of the {counted(len(teams), 'team')} that it may shoot at"
    yield Finding(SIGHT, f"In {enemy}, {action.unit} sees and reaches {of_all}.")
    ranges = [
        f"{each.team} is {survey.length(each.nearest.distance)} from {each.nearest.team}"
        for each in firers
    ]
    yield Finding(DISTANCE, f"{listed(ranges)}.")
    yield from _explain_idle(shooter, view, {each.team for each in firers})
    if holding := [each.team for each in firers if each.holds_machine_guns]:
        text = f"The machine-guns of {team_list(holding)} could do nothing to {enemy}"
        yield Finding(VOLLEYS, f"{text}, and are left out.")
    if volley.concealed:
        yield _concealment(volley, enemy)
    if action.teams_in_cover:
        yield Finding(COVER, f"Bulletproof terrain covers {team_list(action.teams_in_cover)}.")
    flanking: dict[tuple[str, ...], list[str]] = {}
    for entry in action.fire:
        if entry.flanked:
            flanking.setdefault(entry.flanked, []).extend(entry.teams or ())
    for flanked, shooters in flanking.items():
        yield Finding(FACING, f"The side of {listed(flanked)} shows to {listed(shooters)}.")


def _explain_idle(shooter: Shooter, view: View, firing: set[str]) -> Iterator[Finding]:
    """Say why each of the other teams that are ready has no shot."""
    enemy, seen = view.target.unit.id, view.seen
    idle = [team for alike, _ in shooter.ready for team in alike.ids if team not in firing]
    if teams := [team for team in idle if team not in seen]:
        yield Finding(RANGE, f"{enemy} is out of range of {team_list(teams)}.")
    if teams := [team for team in idle if seen.get(team) == []]:
        yield Finding(SIGHT, f"All of {enemy} that is in range is hidden from {team_list(teams)}.")
    if teams := [team for team in idle if seen.get(team)]:
        yield Finding(NO_HE, f"No vehicle of {enemy} is in sight and range of {team_list(teams)}.")


def _concealment(volley: MeasuredVolley, enemy: str, opening: str = "Terrain") -> Finding:
    text = f"{opening} conceals {team_list(volley.concealed or ['no team'])}. That is"
    if volley.action.concealed:
        return Finding(CONCEALMENT, f"{text} half or more, so {enemy} is concealed.")
    return Finding(CONCEALMENT, f"{text} less than half, so {enemy} is not concealed.")
