// Reading a battle's state, and putting them in players' words.

import { words } from "../lib/words.js";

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
