"""The wave story, against the server whose address is the argument."""

import sys

import umpire_client as umpire

INCHES = umpire.DistanceUnit.INCHES
ENEMY_TURN = umpire.TurnStep.ENEMY_TURN_AFTER
CONFIDENT = umpire.Motivation.CONFIDENT

api = umpire.FlamesOfWarApi(umpire.ApiClient(umpire.Configuration(host=sys.argv[1])))
company = umpire.Company(
    id="1-я рота",
    type=umpire.CompanyType.LIGHT_TANKOVAYA_T26,
    status=umpire.CompanyStatus.ON_TABLE,
    teams=umpire.Strength(fighting=5, destroyed=0),
)

volley = api.fow_damage_outcome(
    umpire.FowDamageOutcomeRequest(
        distance_unit=INCHES,
        range=12,
        shots=4,
        anti_tank=7,
        firepower=4,
        target=umpire.ArmoredTarget(
            skill=umpire.Skill.CONSCRIPT, motivation=CONFIDENT, armor=1, teams=company.teams
        ),
        dice=umpire.FowDice(rolls=[2, 3, 4, 5, 1, 2, 3, 4, 4, 5, 6, 3]),
    )
).result
assert volley
print(f"destroyed {volley.newly_destroyed}, bailed out {volley.newly_bailed_out}")

update = api.fow_company_update(
    umpire.FowCompanyUpdateRequest(company=company, turn=2, step=ENEMY_TURN, changes=volley.changes)
).result
company = update.company
print(f"below half {update.below_half}".lower())

morale = api.fow_platoon_morale_check(
    umpire.FowPlatoonMoraleCheckRequest(
        company=company,
        took_losses_this_step=True,
        motivation=CONFIDENT,
        dice=umpire.FowDice(rolls=[3]),
    )
).result
assert morale
company = morale.company
print(f"morale {morale.outcome.value}, {company.status.value}")


def roll_for_wave(rolls: list[int]) -> umpire.FowWaveReplacementAnswer:
    return api.fow_wave_replacement(
        umpire.FowWaveReplacementRequest(
            company=company,
            turn=2,
            step=ENEMY_TURN,
            distance_unit=INCHES,
            enemy_teams=[
                umpire.EnemyTeam(distance=8.5, form_up_point=umpire.FormUpVisibility.HIDDEN)
            ],
            dice=umpire.FowDice(rolls=rolls),
        )
    )


next_roll = roll_for_wave([]).next_roll
assert next_roll
print(f"roll {next_roll.count}d{next_roll.sides}")
wave = roll_for_wave([4]).result
assert wave
company = wave.company
print(f"wave {wave.outcome.value}, {company.status.value}")

company = api.fow_wave_deployment(
    umpire.FowWaveDeploymentRequest(
        company=company,
        turn=3,
        step=umpire.TurnStep.MOVEMENT,
        distance_unit=INCHES,
        team_distances=[2, 6],
    )
).result.company
print(f"{company.id} {company.status.value}, fighting {company.teams.fighting}")

for turn in (3, 4):
    teams = [umpire.MovedTeam(id="T-26", type=umpire.TeamType.TANK, moved=0)]
    [tank] = api.fow_fire_eligibility(
        umpire.FowFireEligibilityRequest(
            company=company, turn=turn, distance_unit=INCHES, teams=teams
        )
    ).result.teams
    print(f"turn {turn} may shoot {tank.may_shoot} [{','.join(tank.reasons)}]".lower())
