// Inches or centimetres: the player's choice, which outlasts the question that it was made in.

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
  if (!after[UNIT] || after[UNIT] === before[UNIT]) return;
  const slot = new Slot(UNIT);
  slot.read();
  slot.write(after[UNIT]);
}
