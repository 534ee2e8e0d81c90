// Reading a battle's state and events, and putting them in players' words.

import { counted, label, words } from "../lib/words.js";

export const titleOf = ({ sides }) => sides.map(({ id }) => id).join(" v ");

/** What tells one side's turn from every other. */
export const turnOf = ({ turn, side }) => `${turn} ${side}`;

export function clock({ turn, side, step, winner, drawn }) {
  if (drawn) return `Drawn in turn ${turn}`;
  if (winner) return `${winner} won in turn ${turn}`;
  return [`Turn ${turn}`, side, `${words(step)} step`].filter(Boolean).join(", ");
}

/** Whom an option or an event is about. */
export function subjectOf({ side, unit, stand }) {
  return [unit ?? side, stand].filter(Boolean).join(", ");
}

/** The teams or stands of a unit, an option or an event. */
export const membersOf = ({ teams, stands }) => teams ?? stands;

export const unitsOf = ({ sides }) => sides.flatMap(({ units }) => units);
export const findUnit = (battle, id) => unitsOf(battle).find((unit) => unit.id === id);
export const isAway = ({ status = "on_table" }) => status !== "on_table";

/** Which side a unit is on: 0 or 1. */
export function sideOf({ sides }, id) {
  return sides.findIndex(({ units }) => units.some((unit) => unit.id === id));
}

/** The ratings of a team or stand. */
export const groupOf = ({ groups }, { id }) =>
  groups.find(({ name }) => name === splitId(id).group);

/** "T-26 #3" is the third of the group "T-26". */
export function splitId(id) {
  const [, group = id, number] = id.match(/^(.*) #(\d+)$/s) ?? [];
  return { group, number };
}

/** Things by the group that their id belongs to, in order. */
export function byGroup(things, idOf = (id) => id) {
  const groups = new Map();
  for (const thing of things) {
    const { group } = splitId(idOf(thing));
    groups.set(group, [...(groups.get(group) ?? []), thing]);
  }
  return [...groups];
}

/** "#1–4, #7", for ids of one group. */
export function numbersOf(ids) {
  const numbers = ids.map((id) => Number(splitId(id).number)).sort((a, b) => a - b);
  const isInside = (number) => numbers.includes(number - 1) && numbers.includes(number + 1);
  return numbers
    .map((number) => (isInside(number) ? "–" : `#${number}`))
    .join(", ")
    .replace(/(, –)+, #/g, "–");
}

/** "T-26 #1, #3; KV-1 #1". */
export function idsInBrief(ids) {
  return byGroup(ids)
    .map(([group, some]) => `${group} ${numbersOf(some)}`)
    .join("; ");
}

/** Types of event that read well after a number: "2 destroyed", but not "2 morale passed". */
const COUNTABLE = /^([a-z]+ed|hit|shot|shaken|fell|dug|left|fought)(_|$)/;

/** Types of event whose names say too little. */
const WORDING = {
  terrified: "Too terrified to charge",
  stormed: "Stormtrooper move made",
  storm_failed: "No Stormtrooper move",
  dig_in_failed: "Not dug in",
  free_failed: "Still bogged",
};
/** What a unit does to another, which is no news beside what came of it. */
const ROUTINE = ["shot", "fired", "fought", "ammunition_spent"];

/** @returns {{what: string, which?: string}} */
function tell({ type, step, turn, hits, teams, stands }) {
  const members = teams ?? stands ?? [];
  if (step) return { what: `${label(step)} step`, which: `Turn ${turn}` };
  if (hits) return { what: counted(hits, "hits"), which: idsInBrief(members) };
  if (WORDING[type]) return { what: WORDING[type], which: idsInBrief(members) };
  if (members.length === 0) return { what: label(type) };
  const many = `${counted(members.length, teams ? "teams" : "stands")} ${words(type)}`;
  return { what: COUNTABLE.test(type) ? many : label(type), which: idsInBrief(members) };
}

/** Hits that come stand by stand are one piece of news. */
function withHitsSummed(events) {
  const [first, ...more] = events.filter(({ hits, stands }) => hits && stands);
  const add = (sum, { hits, stands }) => ({
    ...sum,
    hits: sum.hits + hits,
    stands: [...sum.stands, ...stands],
  });
  return events
    .filter((event) => !more.includes(event))
    .map((event) => (event === first ? more.reduce(add, first) : event));
}

/**
 * An action's events, under whom they befell.
 * @returns {{who: string, news: {what: string, which?: string}[]}[]}
 */
export function newsOf({ option, events }) {
  const befallOthers = events.some(({ unit }) => unit && unit !== option.unit);
  const told = events.filter(({ type }) => !(befallOthers && ROUTINE.includes(type)));
  return [...new Set(told.map(subjectOf))].map((who) => ({
    who,
    news: withHitsSummed(told.filter((event) => subjectOf(event) === who)).map(tell),
  }));
}
