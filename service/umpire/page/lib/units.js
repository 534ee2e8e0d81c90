// Inches or centimetres: the player's choice, which outlasts the question that it was made in.

import { isDistance } from "./schema.js";
import { Slot } from "./storage.js";

export const UNIT = "distance_unit";

/** Facts in the unit that the player last chose, if they have a unit. */
export function inChosenUnit(schema, facts) {
  const stored = new Slot(UNIT).read();
  const unit = schema.properties[UNIT]?.enum.find((each) => JSON.stringify(each) === stored);
  return unit ? { ...facts, [UNIT]: unit } : facts;
}

/** Remember the unit if an edit has changed it. */
export function noteUnit(before, after) {
  if (after[UNIT] && after[UNIT] !== before[UNIT]) new Slot(UNIT).overwrite(after[UNIT]);
}

/** As the games' own printed distances have it: 6 in is 15 cm. */
const CM_AN_INCH = 2.5;

/** A value with each of its distances in another unit. Whatever is not yet a number stays. */
export function converted(schema, value, from, to) {
  if (from === to || !schema) return value;
  if (Array.isArray(value)) return value.map((item) => converted(schema.items, item, from, to));
  if (value instanceof Object) {
    const part = ([name, each]) => [name, converted(schema.properties?.[name], each, from, to)];
    return Object.fromEntries(Object.entries(value).map(part));
  }
  if (!isDistance(schema) || typeof value !== "number") return value;
  return Number((to === "cm" ? value * CM_AN_INCH : value / CM_AN_INCH).toPrecision(12));
}

export const conversion = (from, to) =>
  `Distances were converted from ${from} to ${to}, at ${CM_AN_INCH} cm an inch.`;
