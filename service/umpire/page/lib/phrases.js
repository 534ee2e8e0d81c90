// Any value in words, from its schema.

import { isDistance, isSet } from "./schema.js";
import { amount, figure, label, length, statement } from "./words.js";

/**
 * @typedef {[string, import("./schema.js").Schema, *, string?]} Entry A field's name, schema and
 *   value, and the unit that distances are in.
 */

/** @returns {Entry[]} The fields that say something: not a default, nor a margin of nothing. */
export function entries(schema, object, unit) {
  return Object.entries(schema.properties)
    .map(([name, field]) => [name, field, object[name], unit])
    .filter(([name, field, value]) => isSet(field, value) && !(value === 0 && /_by$/.test(name)));
}

export const phrases = (fields) => fields.map(phrase).join(" · ");

/** A field that stands without a label. */
export function phrase([name, schema, value, unit]) {
  if (schema.type === "boolean") return statement(name, value);
  if (name.endsWith("_inches"))
    return phrase([name.replace("_inches", ""), schema, value, "inches"]);
  if (unit && isDistance(schema)) return `${label(name)} ${length(value, unit)}`;
  if (typeof value === "number") return amount(name, value);
  if (typeof value === "string" || schema.properties) return text(schema, value);
  return schema.items.properties && value.length > 0
    ? text(schema, value)
    : `${label(name)}: ${text(schema, value)}`;
}

/** A field with its name, where the value alone would not say what it is. */
export function labelled(entry) {
  const [name, schema, value] = entry;
  const isPlain = ["boolean", "integer", "number"].includes(schema.type);
  return isPlain ? phrase(entry) : `${label(name)}: ${text(schema, value)}`;
}

/** An object in one line. */
export function summary(schema, object, unit) {
  return entries(schema, object, unit).map(labelled).join(" · ");
}

export function text(schema, value) {
  if (schema.items) {
    const joint = schema.items.properties ? "; " : ", ";
    return value.map((item) => text(schema.items, item)).join(joint) || "none";
  }
  if (schema.properties) return phrases(entries(schema, value));
  if (schema.enum) return schema.labels?.[value] ?? label(value);
  if (schema.type === "boolean") return value ? "Yes" : "No";
  return typeof value === "number" ? figure(value) : value;
}
