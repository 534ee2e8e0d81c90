// Values against schemas. Whatever a schema cannot say is left to the service.

import { figure, listed, placeOf, prose } from "./words.js";

/**
 * @typedef {object} Schema An OpenAPI schema with no references left in it.
 * @typedef {{pointer: string, detail: string, isBlank?: boolean}} Fault
 */

export const isObject = (value) => value instanceof Object && !Array.isArray(value);

const SHAPES = {
  object: [isObject, "This must be a JSON object."],
  array: [Array.isArray, "This must be a list."],
  string: [(value) => typeof value === "string", "This must be text."],
  boolean: [(value) => typeof value === "boolean", "This must be true or false."],
  integer: [Number.isInteger, "Write a whole number, such as 7."],
  number: [Number.isFinite, "Write a plain number, such as 7 or 7.5."],
};

/** What would keep a form from showing a value. */
function misshapen(schema, value) {
  const [fits, advice] = SHAPES[schema.type];
  if (!fits(value)) return advice;
  const isUnknown = schema.enum?.includes(value) === false;
  return isUnknown && `This is not one of the choices, which are ${listed(schema.enum)}.`;
}

function outOfBounds({ minimum, maximum, maxLength, minItems, maxItems }, value) {
  if (value < minimum || value > maximum) {
    return `It must be from ${figure(minimum)} to ${figure(maximum)}, not ${figure(value)}.`;
  }
  if (typeof value === "string" && [...value].length > maxLength) {
    return `Use at most ${maxLength} letters.`;
  }
  if (value.length < minItems) return `There must be at least ${minItems}.`;
  return value.length > maxItems && `There can be at most ${maxItems}.`;
}

/** @returns {Fault[]} */
function walk(schema, value, judge, pointer = "") {
  if (value === undefined || value === null || (value.length === 0 && schema.minItems > 0)) {
    return [{ pointer, detail: "Fill this in.", isBlank: true }];
  }
  const detail = judge(schema, value);
  if (detail) return [{ pointer, detail }];
  return partsOf(schema, value).flatMap(([key, part]) =>
    part
      ? walk(part, value[key], judge, `${pointer}/${key}`)
      : { pointer, detail: `There is no such field as “${key}”.` },
  );
}

/** The key and schema of each item, or of each field that is there or must be. */
function partsOf({ items, properties, required, additionalProperties }, value) {
  if (items) return value.map((_, index) => [index, items]);
  if (!properties) return [];
  const fields = new Map(Object.entries(properties));
  const isClosed = additionalProperties === false;
  const given = Object.keys(value).filter(
    (name) => value[name] !== undefined && (isClosed || fields.has(name)),
  );
  return [...new Set([...required, ...given])].map((name) => [name, fields.get(name)]);
}

/** Each part of a value that its schema refuses. */
export function misfits(schema, value) {
  return walk(schema, value, (...part) => misshapen(...part) || outOfBounds(...part));
}

/** A fault with its place, by the names in the `whole` that it points into, if that is given. */
export function inWords({ pointer, detail, isBlank }, whole) {
  const text = isBlank ? "This is missing." : prose(detail);
  return pointer ? `${placeOf(pointer, whole)}: ${text}` : text;
}

/** Throw the first fault. */
export function refuse([fault], whole) {
  if (fault) throw new Error(inWords(fault, whole));
}

/** JSON from outside the page, where null means "not given". */
export function parseJson(text) {
  const withoutNulls = (_, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).filter(([, v]) => v !== null))
      : value;
  try {
    return JSON.parse(text, withoutNulls);
  } catch {
    throw new Error("It is cut short, or is not JSON.");
  }
}

/** JSON that a form can show, though it may be out of bounds. The error says what is wrong. */
export function parse(schema, text) {
  const value = parseJson(text);
  refuse(walk(schema, value ?? false, misshapen));
  return value;
}

/** Only a distance can have a fraction. */
export const isDistance = (schema) => schema.type === "number";

export const isSet = (schema, value) => value !== undefined && value !== schema.default;

/** Whether nothing at all has been entered in a value. */
export const isEmpty = (value) =>
  value instanceof Object ? Object.values(value).every(isEmpty) : value === undefined;

/** Whether two JSON values are the same, in whatever order their keys are. */
export function isSame(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}
