"""The moves that a battle calls for, which players would otherwise have to know to make."""

from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.movement import Move
from umpire.battle.flames_of_war.assault import CHARGE_REACH, helpless, opponent
from umpire.battle.flames_of_war.melee import Melee
from umpire.battle.flames_of_war.state import Stage, Step
from umpire.battle.flames_of_war.units import UnitState
from umpire.measure.layout import PlacedTeam, Team
from umpire.measure.moving import dashes
from umpire.measure.moving.crowd import Crowd, Figure, base_of
from umpire.measure.moving.ground import JUST_SHORT
from umpire.measure.moving.paths import Paths
from umpire.measure.moving.rulings import BOGGED_AT_THE_EDGE, CLEAR_OF_THE_ENEMY, PLACING
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.setting_out import beside
from umpire.measure.moving.stopping import Pace, back_along, limit_of
from umpire.measure.rulings import SIZES
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.movement import BOGGY, Going
from umpire.rules.flames_of_war.teams import FIGHTING
from umpire.rules.prose import team_list
from umpire.rules.values import measured

GOT_OFF = "left a vehicle"


class CalledFor:
    """Where the battle has sent teams since their tokens were last placed."""

    def __init__(self, scene: Scene, paths: Paths, asked: Sequence[UnitState]) -> None:
        """Paths that are barred from the start are looked for only in the `asked` units."""
        self._scene, battle = scene, scene.battle
        self.places: dict[Team, PlacedTeam] = {}
        """The new place of each team that has one."""
        self.findings: list[Finding] = []
        self.sent_back: dict[str, list[Finding]] = {}
        """By unit, why teams that have been dragged cannot go anywhere."""
        if battle.step is Step.STARTING:
            self._clear_last_turn()
        for unit in scene.units:
            self._get_off(unit)
            self._stand_in(unit)
        if battle.step is Step.MOVEMENT:
            for unit in battle.own.on_table:
                self._hold_back(paths, unit)
            paths.read(asked)
            for unit in asked:
                self._turn_back(paths, unit)
        if battle.assault and battle.assault.stage in (Stage.CHARGE, Stage.COUNTERATTACK):
            self._close_in(battle.unit(battle.assault.acting))
        for unit in scene.units:
            if unit.fell_back_from is not UNSET:
                self._withdraw(unit, unit.fell_back_from, CLEAR_OF_THE_ENEMY, "falls back")
            if unit.broke_off_from is not UNSET:
                self._withdraw(unit, unit.broke_off_from, CHARGE_REACH, "breaks off")
        self._seat_riders()

    @cached_property
    def _crowd(self) -> Crowd:
        """Everyone, as they are placed one after another."""
        return self._scene.crowd.without()

    def _figures(self, unit: UnitState, ids: Collection[str]) -> list[Figure]:
        return [each for each in self._crowd.figures if each.unit is unit and each.team.id in ids]

    def _put(self, figure: Figure, mark: str | None = None) -> None:
        figure = figure._replace(place=replace(figure.place, mark=mark)) if mark else figure
        self._crowd.put(figure)
        self.places[figure.key] = figure.place

    def _clear_last_turn(self) -> None:
        this_step = self._scene.mark("")
        for figure in self._scene.crowd.figures:
            place = figure.place
            mark = place.mark if place.mark and place.mark.startswith(this_step) else UNSET
            if place.path is not UNSET or place.mark != mark:
                self._put(figure.at(figure.base.centre, mark=mark))

    def _get_off(self, unit: UnitState) -> None:
        """Place those that have left a vehicle. Riders bear no mark, so any mark means placed."""
        scene, by_vehicle = self._scene, dict[PlacedTeam, list[Figure]]()
        for team, group in unit.on_table:
            if team.left_vehicle and not (figure := scene.newcomer(unit, team, group)).place.mark:
                vehicle = team.left_vehicle.unit, team.left_vehicle.team
                if place := scene.tokens.get(vehicle) or scene.tokens.get(figure.key):
                    by_vehicle.setdefault(place, []).append(figure)
        for place, figures in by_vehicle.items():
            crowd = self._crowd.without(figures)
            # A wreck is not among the crowd, but they do not stand on it.
            crowd.put(figures[0]._replace(place=place, base=base_of(place, SIZES[scene.scale])))
            for figure in beside(scene, crowd, figures, place):
                self._put(figure, scene.mark(GOT_OFF))
            self._note(unit, figures, "beside the vehicle")

    def _stand_in(self, unit: UnitState) -> None:
        scene = self._scene
        for team, group in unit.on_table:
            if not team.substitute:
                continue
            figure, mark = scene.newcomer(unit, team, group), scene.mark("saved")
            place = scene.tokens.get((team.substitute.unit, team.substitute.team))
            if place and figure.place.mark != mark:
                figure = figure.at(place.position, facing=place.facing)
                if self._crowd.overlapping(figure):
                    [figure] = beside(scene, self._crowd, [figure], place)
                self._put(figure, mark)
                self._note(unit, [figure], f"where {place.team} of {place.unit} stood")

    def _hold_back(self, paths: Paths, unit: UnitState) -> None:
        """Put back the vehicles that have just bogged down, and any team that cannot move."""
        scene, mark = self._scene, self._scene.mark("bogged")
        movable = set(scene.movable(unit))
        stuck = [team.id for team, _ in unit.on_table if team.bogged or team.id not in movable]
        if not stuck:
            return
        dragged = [each for each in scene.figures(unit, stuck) if each.place.path]
        refused = []
        for trip in scene.ground.trips(dragged):
            figure, team = trip.figure, trip.figure.team
            limit = team.moved or 0
            boggy = [at for at, going in trip.course.goings if going in BOGGY and at < limit]
            if boggy and team.bogged and figure.place.mark != mark:
                self._put(back_along(scene, self._crowd, trip, boggy[-1] - JUST_SHORT), mark)
                text = f"{team.id} of {unit.id} goes back to where it met that going."
                self.findings.append(Finding(BOGGED_AT_THE_EDGE, text))
            elif paths.counted(trip, trip.length) > limit:
                # Only a bogged vehicle's move can still be lowered, if that place has been taken.
                fixed = limit and not team.bogged
                self._put(trip.cut(limit) if fixed else back_along(scene, self._crowd, trip, limit))
                refused.append(trip)
        if refused:
            teams = tuple([trip.figure.team.id for trip in refused])
            distance = measured(max([trip.length for trip in refused]))
            self.sent_back[unit.id] = scene.judge(Move(unit.id, teams=teams, distance=distance))

    def _turn_back(self, paths: Paths, unit: UnitState) -> None:
        """Put back the teams that are barred from the start, as they have nothing to report."""
        scene = self._scene
        barred = [
            path
            for path in paths.unreported(unit)
            if not (path.allowed or path.trip.figure.team.moved)
            if path.trip.figure.key not in self.places
            if limit_of(paths, path, Pace.ORDINARY) <= scene.leeway.overshoot
        ]
        for path in barred:
            self._put(back_along(scene, self._crowd, path.trip, 0))
        if barred:
            self.sent_back.setdefault(unit.id, []).extend(paths.why_not(barred, stopping=True))

    def _close_in(self, unit: UnitState) -> None:
        scene, battle = self._scene, self._scene.battle
        if battle.ongoing.stage is Stage.CHARGE:
            mark, ids = scene.mark("charged"), battle.ongoing.chargers
        else:
            # Each fight throws dice, so their count tells one round from the next.
            mark = scene.mark(f"counterattacked after {battle.dice_thrown} dice")
            ids = Melee(battle, unit, unit.team_ids).strikers.ids
        going = [each for each in self._figures(unit, ids) if each.place.mark != mark]
        going = [each for each in going if each.team.is_fighting]
        # A defender keeps its foxholes in a fight, so it strikes from them.
        going = [each for each in going if not (each.team.bogged or each.team.dug_in)]
        enemy = opponent(battle, unit)
        if not (going and (foes := self._figures(enemy, enemy.ids_in(FIGHTING)))):
            return
        gaps = {each.key: dashes.gap_to(each, foes) for each in going}
        going = [each for each in going if CHARGE_REACH.covers(gaps[each.key], scene.scale)]
        ways = dashes.ways_in(scene, going, foes)
        for figure in sorted(going, key=lambda each: gaps[each.key]):
            worst = ways.get(figure.team.id, Going.CROSS_COUNTRY)
            self._put(dashes.into_contact(scene, self._crowd, figure, foes, worst), mark)
        self._note(unit, going, f"as near to {enemy.id} as there is room")

    def _withdraw(self, unit: UnitState, enemy_id: str, gap: Limit, how: str) -> None:
        """Move a beaten unit away. All are marked, so none goes again if the winner follows."""
        scene, enemy = self._scene, self._scene.battle.find(enemy_id)
        if not enemy:
            return
        mark = scene.mark(f"{how} from unit {scene.battle.units.index(enemy) + 1}")
        ids = [team.id for team in unit.teams if not team.substitute]
        going = [each for each in self._figures(unit, ids) if each.place.mark != mark]
        foes, stuck, moved = self._figures(enemy, enemy.team_ids), helpless(unit), []
        for figure in sorted(going, key=lambda each: -dashes.gap_to(each, foes)):
            after = figure
            if figure.team.id not in stuck:
                after = dashes.away(scene, self._crowd, figure, foes, gap.on(scene.scale))
            self._put(after, mark)
            if after.base != figure.base:
                moved.append(after)
        self._note(unit, moved, f"up to {scene.length(gap.on(scene.scale))} from {enemy.id}")

    def _seat_riders(self) -> None:
        scene = self._scene
        passengers = [each for side in scene.battle.sides for each in side.passengers]
        for unit, team, group, vehicle in passengers:
            key = vehicle.unit, vehicle.team
            seat = self.places.get(key) or scene.tokens.get(key)
            if seat and unit.status is ON_TABLE:
                rider = replace(scene.newcomer(unit, team, group).place, path=UNSET, mark=UNSET)
                rider = replace(rider, x=seat.x, y=seat.y, facing=seat.facing)
                if rider != scene.tokens.get((unit.id, team.id)):
                    self.places[unit.id, team.id] = rider

    def _note(self, unit: UnitState, figures: list[Figure], where: str) -> None:
        if figures:
            teams = team_list([each.team.id for each in figures])
            self.findings.append(Finding(PLACING, f"Put {teams} of {unit.id} {where}."))
