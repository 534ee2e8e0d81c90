"""The table of operations. Routes, batch, spec, command line and page are all made from it."""

from umpire.battle.command_decision import operations as cd_battle
from umpire.battle.flames_of_war import operations as fow_battle
from umpire.measure import operations as measuring
from umpire.questions.command_decision import barrage, damage, fire, morale, passengers, pins
from umpire.questions.flames_of_war import (
    casualties,
    company_morale,
    company_update,
    damage_outcome,
    fire_eligibility,
    platoon_morale,
    wave_moves,
    wave_replacement,
)

_TABLE = (
    fow_battle.START_BATTLE,
    fow_battle.PLAY,
    measuring.MEASURE,
    fire_eligibility.FIRE_ELIGIBILITY,
    damage_outcome.DAMAGE_OUTCOME,
    casualties.CASUALTIES,
    company_update.COMPANY_UPDATE,
    platoon_morale.PLATOON_MORALE_CHECK,
    wave_moves.FORM_UP_POINT,
    wave_moves.VOLUNTARY_DESTRUCTION,
    wave_replacement.WAVE_REPLACEMENT,
    wave_moves.WAVE_DEPLOYMENT,
    company_morale.MORALE_CHECK,
    cd_battle.START_BATTLE,
    cd_battle.PLAY,
    damage.DAMAGE_OUTCOME,
    fire.FIRE_ELIGIBILITY,
    morale.MORALE_CHECK,
    morale.CLOSE_COMBAT_MORALE,
    pins.PIN_STATUS,
    pins.FORCED_BACK,
    passengers.PASSENGER_MODIFIER,
    barrage.MORTAR_BARRAGE,
)

OPERATIONS = {operation.id: operation for operation in _TABLE}
