// An action's events, in players' words.

import { counted, label, words } from "../lib/words.js";
import { idsInBrief, membersOf, subjectOf } from "./words.js";

/** @typedef {{what: string, which?: string}} News */

/** Types of event that read well after a number: "2 destroyed", but not "2 morale passed". */
const COUNTABLE = /^([a-z]+ed|hit|shot|shaken|fell|dug|left|fought|sent)(_|$)/;

/** Types of event whose names say too little. */
const WORDING = {
  stormed: "Stormtrooper move made",
  storm_failed: "No Stormtrooper move",
  dig_in_failed: "Not dug in",
  free_failed: "Still bogged",
  commander_saved: "The commander lives",
  commander_roll_failed: "The commander is lost",
};

/** Those whose main fact is in another of their fields. */
const TELLERS = {
  step_began: ({ step, turn }) => ({ what: `${label(step)} step`, which: `Turn ${turn}` }),
  assault_began: ({ target, teams }) => ({ what: `Charged ${target}`, which: idsInBrief(teams) }),
  terrified: ({ target }) => ({ what: `Too terrified to charge ${target}` }),
  mounted: ({ vehicle, teams }) => ({ what: `Mounted ${vehicle}`, which: idsInBrief(teams) }),
  reserve_ready: ({ times }) => ({ what: `${counted(times, "units")} may arrive` }),
  regrouped: ({ stands: [back, gone] }) => [
    { what: "1 stand returned", which: back },
    { what: "1 stand gone for good", which: gone },
  ],
};

/** Rolls with no event for a failure: the event of a success, and what to say without it. */
const FAILURES = {
  platoon_morale: ["held", "Platoon Morale check failed"],
  company_morale: ["held", "Company Morale check failed"],
  bombard: ["ranged_in", "Failed to range in"],
};

/** What a unit does to another, which is no news beside what came of it. */
const ROUTINE = ["shot", "fired", "fought", "ammunition_spent"];

/** @returns {News | News[]} */
function tell(event, { option: { afvs = [] }, facts }) {
  const { type, hits, teams } = event;
  const members = membersOf(event) ?? [];
  const which = idsInBrief(members);
  if (TELLERS[type]) return TELLERS[type](event);
  if (hits) return { what: counted(hits, "hits"), which };
  if (WORDING[type]) return { what: WORDING[type], which };
  if (type === "hit" && afvs.includes(members[0])) {
    return { what: facts.result === "hit" ? "No damage" : "No effect yet", which };
  }
  const many = `${counted(members.length, teams ? "teams" : "stands")} ${words(type)}`;
  return { what: members.length > 0 && COUNTABLE.test(type) ? many : label(type), which };
}

const fireBack = ({ may_fire_back: stands, phase }) =>
  stands ? { what: `May fire back in the ${phase} phase`, which: idsInBrief(stands) } : [];

/** Events that differ only in whom they befell and how often are one piece of news. */
function merged(events) {
  const sums = new Map();
  for (const event of events) {
    const { action, teams, stands, hits, ...rest } = event;
    const key = JSON.stringify([rest, Boolean(hits), Boolean(membersOf(event))]);
    const sum = sums.get(key) ?? { times: 0, hits: 0 };
    const joined = (name) => event[name] && [...new Set([...(sum[name] ?? []), ...event[name]])];
    const counts = { times: sum.times + 1, hits: sum.hits + (hits ?? 0) };
    sums.set(key, { ...rest, ...counts, teams: joined("teams"), stands: joined("stands") });
  }
  return [...sums.values()];
}

/** @returns {{who: string, news: News[]}[]} An action's events, under whom they befell. */
export function newsOf(entry) {
  const { option, events } = entry;
  const befallOthers = events.some(({ unit }) => unit && unit !== option.unit);
  const told = events.filter(({ type }) => !(befallOthers && ROUTINE.includes(type)));
  const [success, what] = FAILURES[option.action] ?? [];
  const hasFailed = what && events.every(({ type }) => type !== success);
  const newsFor = (who) => [
    ...(hasFailed && who === subjectOf(option) ? [{ what }] : []),
    ...merged(told.filter((event) => subjectOf(event) === who)).flatMap((event) =>
      [tell(event, entry), fireBack(event)].flat(),
    ),
  ];
  const subjects = new Set([...(hasFailed ? [option] : []), ...told].map(subjectOf));
  return [...subjects].map((who) => ({ who, news: newsFor(who) }));
}
