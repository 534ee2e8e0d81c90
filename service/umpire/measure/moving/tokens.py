"""Which tokens are missing, which are gone, and how far each of the others may move."""

from collections.abc import Iterator

from msgspec import UNSET

from umpire.battle.flames_of_war.units import UnitState
from umpire.measure.layout import MAX_SPREAD
from umpire.measure.moving.paths import Paths
from umpire.measure.moving.rulings import PLACING
from umpire.measure.moving.scene import Scene
from umpire.measure.result import Allowance, Token
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.movement import ROUGH, Going
from umpire.rules.prose import team_list
from umpire.rules.values import measured


def check_placed(scene: Scene) -> Iterator[Finding]:
    """Object to each team that has left a vehicle, or been saved, and has no place yet."""
    for unit in scene.units:
        if teams := [team for team in unit.ids_on_table if (unit.id, team) not in scene.tokens]:
            yield objection(PLACING, f"Place {team_list(teams)} of {unit.id} on the table first.")


def gone(scene: Scene) -> tuple[Token, ...]:
    """The layout's teams that neither stand on the table nor ride on it.

    A commander stays while he may be saved, as that is measured from his token.
    """
    present = {(unit.id, team) for unit in scene.units for team in unit.ids_left}
    for side in [each for each in scene.battle.sides if each.may_roll_for_commander]:
        present |= {(unit.id, unit.commander.id) for unit in side.units if unit.commander}
    return tuple([Token(*team) for team in scene.tokens if team not in present])


def allowances(scene: Scene, paths: Paths, unit: UnitState) -> Iterator[Allowance]:
    """What each of a unit's teams that may move has left."""
    if not (movable := set(scene.movable(unit))):
        return
    may_double = paths.may_double(unit)
    dragged = {path.team: path.move for path in paths.unreported(unit)}
    for team, group in unit.on_table:
        if team.bogged or team.id not in movable:
            continue
        if not group.movement:
            yield Allowance(unit.id, team.id)
            continue
        move = dragged.get(team.id)
        so_far, going = (move.distance, move.going) if move else (team.moved or 0, team.going)
        is_rough = going in ROUGH
        going = Going.SLOW if is_rough else Going.CROSS_COUNTRY
        reaches = [min(group.movement.allowance(going, fast), MAX_SPREAD) for fast in (False, True)]
        left, doubled = [measured(max(reach - so_far, 0)) for reach in reaches]
        yield Allowance(unit.id, team.id, left, doubled if may_double and not is_rough else UNSET)
