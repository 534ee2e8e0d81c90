// How a side is asked for: what is folded away, and what must not be left to its default.

import { isEmpty, misfits } from "../lib/schema.js";
import { sideSchema } from "./library.js";

/** The optional ratings that most armies need. The others are folded away. */
const COMMON = `stormtroopers count type weapons weapon crew_quality bands
  hits_to_eliminate`.split(/\s+/);

export const isCommon = (_, name) => COMMON.includes(name);

const unitFields = (side) => side.properties.units.items.properties;

/** Only for a Soviet company does its type matter, and then too much to go by default. */
function needsType(game, soviet, role) {
  const usualRole = unitFields(sideSchema(game)).role?.default;
  return soviet === true && (role ?? usualRole) === usualRole;
}

/** @returns {{schema: object, isAsked: import("../form/fields.js").Extras["isAsked"]}} */
export function sideForm(game) {
  const schema = structuredClone(sideSchema(game));
  const { type, mounted } = unitFields(schema);
  if (mounted) {
    mounted.caption = "Passengers";
    for (const field of Object.values(mounted.items.properties)) field["x-names"] = "team";
  }
  if (type) {
    delete type.default;
    schema.properties.units.items.required = [...schema.properties.units.items.required, "type"];
  }
  const isAsked = (field, scope) =>
    field !== type || needsType(game, scope("soviet"), scope("role"));
  return { schema, isAsked };
}

/** A side, or a part of one, less the optional ratings that were laid out and left blank. */
export function finished(value) {
  if (Array.isArray(value)) return value.map(finished);
  if (!(value instanceof Object)) return value;
  const { movement, bands, ...rest } = value;
  return {
    ...Object.fromEntries(Object.entries(rest).map(([name, part]) => [name, finished(part)])),
    ...(!isEmpty(movement) && { movement }),
    ...(!isEmpty(bands) && { bands: bands.filter((band) => !isEmpty(band)) }),
  };
}

const lacksType = (game, side, unit) => !unit.type && needsType(game, side.soviet, unit.role);

/** @returns {import("../lib/schema.js").Fault[]} */
export function faultsInSide(game, side) {
  const blank = (unit, n) =>
    lacksType(game, side, unit) ? { pointer: `/units/${n}/type`, isBlank: true } : [];
  return [...misfits(sideSchema(game), side), ...(side.units ?? []).flatMap(blank)];
}

/** A finished army leaves a default out. In the form, that would look like no choice yet. */
export function withTypes(game, side) {
  const type = unitFields(sideSchema(game)).type?.default;
  const typed = (unit) => (lacksType(game, side, unit) ? { ...unit, type } : unit);
  return side.units ? { ...side, units: side.units.map(typed) } : side;
}
