// The wave story, against the server whose address is the argument.
import { type Company, Configuration, FlamesOfWarApi } from "./build/typescript";

async function play(api: FlamesOfWarApi) {
  const distanceUnit = "inches";
  const enemyTurn = { turn: 2, step: "enemy_turn_after" } as const;
  let company: Company = {
    id: "1-я рота",
    type: "light_tankovaya_t26",
    status: "on_table",
    teams: { fighting: 5, destroyed: 0 },
  };

  const volley = await api.fowDamageOutcome({
    body: {
      distanceUnit,
      range: 12,
      shots: 4,
      antiTank: 7,
      firepower: 4,
      target: { skill: "conscript", motivation: "confident", armor: 1, teams: company.teams },
      dice: { rolls: [2, 3, 4, 5, 1, 2, 3, 4, 4, 5, 6, 3] },
    },
  });
  const { newlyDestroyed, newlyBailedOut, changes } = volley.result!;
  console.log(`destroyed ${newlyDestroyed}, bailed out ${newlyBailedOut}`);

  const update = await api.fowCompanyUpdate({
    body: { company, ...enemyTurn, changes },
  });
  company = update.result.company;
  console.log(`below half ${update.result.belowHalf}`);

  const morale = await api.fowPlatoonMoraleCheck({
    body: { company, tookLossesThisStep: true, motivation: "confident", dice: { rolls: [3] } },
  });
  company = morale.result!.company;
  console.log(`morale ${morale.result!.outcome}, ${company.status}`);

  const rollForWave = (rolls: number[]) =>
    api.fowWaveReplacement({
      body: {
        company,
        ...enemyTurn,
        distanceUnit,
        enemyTeams: [{ distance: 8.5, formUpPoint: "hidden" }],
        dice: { rolls },
      },
    });
  const { count, sides } = (await rollForWave([])).nextRoll!;
  console.log(`roll ${count}d${sides}`);
  const wave = await rollForWave([4]);
  company = wave.result!.company;
  console.log(`wave ${wave.result!.outcome}, ${company.status}`);

  const deployment = await api.fowWaveDeployment({
    body: { company, turn: 3, step: "movement", distanceUnit, teamDistances: [2, 6] },
  });
  company = deployment.result.company;
  console.log(`${company.id} ${company.status}, fighting ${company.teams.fighting}`);

  for (const turn of [3, 4]) {
    const fire = await api.fowFireEligibility({
      body: { company, turn, distanceUnit, teams: [{ id: "T-26", type: "tank", moved: 0 }] },
    });
    const [tank] = fire.result.teams;
    console.log(`turn ${turn} may shoot ${tank.mayShoot} [${tank.reasons.join()}]`);
  }
}

play(new FlamesOfWarApi(new Configuration({ basePath: process.argv[2] })));
