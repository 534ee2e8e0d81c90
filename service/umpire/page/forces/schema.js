// How a side is asked for: what is folded away, and what must not be left to its default.

import { sideSchema } from "./library.js";

/** The optional ratings that most armies need. The others are folded away. */
const COMMON =
  `role count type armor top weapons weapon crew_quality bands hits_to_eliminate`.split(" ");

export const isCommon = (_, name) => COMMON.includes(name);

/** A unit's type matters only on a Soviet side, where it matters too much to go by default. */
const typeOf = (game) => sideSchema(game).properties.units.items.properties.type;

export const isAsked = (field, scope) => !field.isSovietOnly || scope("soviet") === true;

/** The schema of a side, in which each Soviet unit must be given its type. */
export function formSchema(game, side) {
  const schema = structuredClone(sideSchema(game));
  const { items: unit } = schema.properties.units;
  if (!typeOf(game)) return schema;
  Object.assign(unit.properties.type, { default: undefined, isSovietOnly: true });
  if (!side || side.soviet) unit.required = [...unit.required, "type"];
  return schema;
}

/** A finished army leaves a default out. In the form, that would look like no choice yet. */
export function withTypes(game, side) {
  const type = typeOf(game)?.default;
  if (!type || !side.soviet || !side.units) return side;
  return { ...side, units: side.units.map((unit) => ({ ...unit, type: unit.type ?? type })) };
}
