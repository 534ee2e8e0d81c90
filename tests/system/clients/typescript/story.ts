// A mortar fires its last round, against the server whose address is the argument.
import { type CdAction, CommandDecisionApi, Configuration } from "./build/typescript";

async function main(api: CommandDecisionApi) {
  const weapon = { type: "mortar", rateOfFire: 1, ammunition: 1 } as const;
  const battery = { id: "Батарея", morale: 7, stands: [{ name: "Mortar", weapon }] };
  const company = { id: "Company", morale: 8, stands: [{ name: "Rifles", count: 2 }] };
  const sides = [{ id: "Soviets", units: [battery] }, { id: "Germans", units: [company] }];
  let now = (await api.cdStartBattle({ body: { sides } })).result;

  async function play(action: CdAction, rolls: number[] = []) {
    const body = { battle: now.battle, actions: [action], dice: { rolls } };
    const { result, nextRoll } = await api.cdPlay({ body });
    if (nextRoll) return console.log(`roll ${nextRoll.count}d${nextRoll.sides}`);
    now = result!;
    console.log(...now.events.map((event) => event.type), ...now.reasons);
  }

  const fire = { unit: battery.id, mode: "direct", targetVisible: true, rangeInches: 8 } as const;
  await play({ fire: { ...fire, phase: "general" } });
  console.log(`ammunition ${now.battle.sides[0].units[0].stands[0].ammunition}`);
  await play({ fire: { ...fire, phase: "close" } });
  await play({
    hit: { unit: company.id, stand: "Rifles #1", source: "high_explosive", result: "destroyed" },
  });
  await play({ endStep: { step: "fire" } });
  const check = { moraleCheck: { unit: now.options[0].unit! } };
  await play(check);
  await play(check, [7]);
}

main(new CommandDecisionApi(new Configuration({ basePath: process.argv[2] })));
