// A mortar fires its last round, against the server whose address is the argument.
using System;
using System.Linq;
using System.Threading.Tasks;
using Microsoft.Extensions.DependencyInjection;
using Umpire.Api;
using Umpire.Extensions;
using Umpire.Model;

var services = new ServiceCollection();
services.AddApi(host => host
    .ConfigureJsonOptions(json => json.Converters.RemoveAt(0))
    .AddApiHttpClients(http => http.BaseAddress = new Uri(args[0])));
var api = services.BuildServiceProvider().GetRequiredService<ICommandDecisionApi>();

var weapon = new CdWeapon(Weapon.Mortar, rateOfFire: 1, ammunition: 1);
var battery = new CdUnit("Батарея", morale: 7, [new("Mortar", weapon: weapon)]);
var company = new CdUnit("Company", morale: 8, [new("Rifles", count: 2)]);
var forces = new CdStartBattleRequest([new("Soviets", [battery]), new("Germans", [company])]);
var now = (await api.CdStartBattleAsync(forces)).Ok().Result;

async Task Play(CdAction action, params int[] rolls)
{
    var dice = new CdBattleDice(rolls.ToList());
    var answer = (await api.CdPlayAsync(new(now.Battle, [action], dice))).Ok();
    now = answer.Result ?? now;
    Console.WriteLine(answer.NextRoll is { } roll
        ? $"roll {roll.Count}d{roll.Sides}"
        : string.Join(" ", now.Events.Select(each => each.Type).Concat(now.Reasons)));
}

var fire = new CdFire(battery.Id, Phase.General, FireMode.Direct, true, rangeInches: 8);
await Play(new(fire: fire));
Console.WriteLine($"ammunition {now.Battle.Sides[0].Units[0].Stands[0].Ammunition}");
fire.Phase = Phase.Close;
await Play(new(fire: fire));
var hit = new CdHit(company.Id, "Rifles #1", FireSource.HighExplosive, CdReportedResult.Destroyed);
await Play(new(hit: hit));
await Play(new(endStep: new CdEndStep(CdStep.Fire)));
var check = new CdAction(moraleCheck: new CdMoraleCheck(now.Options[0].Unit));
await Play(check);
await Play(check, 7);
