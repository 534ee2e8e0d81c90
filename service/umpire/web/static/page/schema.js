// Values against schemas. Only their shape is checked here: the service judges the rest.

/**
 * @typedef {object} Schema An OpenAPI schema with no references left in it.
 * @property {string} type
 * @property {string} [component] The shared component that it came from.
 * @typedef {{pointer: string, detail: string}} Fault
 */

const isObject = (value) => value instanceof Object && !Array.isArray(value);
const SHAPES = {
  object: [isObject, "This must be a JSON object."],
  array: [Array.isArray, "This must be a list."],
  string: [(value) => typeof value === "string", "This must be text."],
  boolean: [(value) => typeof value === "boolean", "This must be true or false."],
  integer: [Number.isInteger, "Write a whole number, such as 7."],
  number: [Number.isFinite, "Write a plain number, such as 7 or 7.5."],
};

/**
 * Each part of a value that a form could not show, or could not send.
 * @returns {Fault[]}
 */
export function misfits(schema, value, pointer = "") {
  const fault = (detail) => [{ pointer, detail }];
  if (!schema) return fault("There is no such field.");
  if (value === undefined) return fault("Fill this in.");
  const [fits, advice] = SHAPES[schema.type];
  if (!fits(value)) return fault(advice);
  if (schema.enum?.includes(value) === false) return fault("This is not one of the choices.");
  if (schema.items)
    return value.flatMap((item, n) => misfits(schema.items, item, `${pointer}/${n}`));
  if (!schema.properties) return [];
  const fields = new Map(Object.entries(schema.properties));
  const names = new Set([...schema.required, ...Object.keys(value)]);
  return [...names].flatMap((name) => misfits(fields.get(name), value[name], `${pointer}/${name}`));
}

/** Read JSON from outside the page. The error says what is wrong with it. */
export function parse(schema, text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error("It is cut short, or is not JSON.");
  }
  const [fault] = misfits(schema, value);
  if (fault) throw new Error(fault.pointer ? `${fault.pointer}: ${fault.detail}` : fault.detail);
  return value;
}

export const isSet = (schema, value) => value !== undefined && value !== schema.default;

/** A value to start a new row with. Any text in it is `name`. */
export function starter(schema, name) {
  if (schema.enum) return schema.enum[0];
  switch (schema.type) {
    case "object":
      return Object.fromEntries(
        schema.required.map((field) => [field, starter(schema.properties[field], name)]),
      );
    case "array":
      return Array.from({ length: schema.minItems ?? 0 }, () => starter(schema.items, name));
    case "string":
      return name;
    case "boolean":
      return false;
    default:
      return Math.max(0, schema.minimum ?? 0);
  }
}
