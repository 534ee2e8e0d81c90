// A form for any schema: a tree of widgets, in the shape of the value that it reads.

import { announceEdit, button, fill, focusInside, fold, freshId, h } from "../lib/dom.js";
import { isDistance, isEmpty, isSet } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { advice, label, words } from "../lib/words.js";
import { control } from "./controls.js";
import { list } from "./list.js";

/**
 * @typedef {object} Field
 * @property {import("../lib/schema.js").Schema} schema
 * @property {*} value
 * @property {*} example The contract's example for it.
 * @property {string} name
 * @property {string} title
 * @property {boolean} required
 * @property {(name: string) => *} scope The value of the nearest field that has this name.
 * @property {Extras} extras
 *
 * @typedef {object} Extras What one kind of form adds to the plain one.
 * @property {(field: Field, attributes: object) => Widget} [picker] For fields with `x-names`.
 * @property {(field: Field, widget: Function) => Widget | undefined} [lister] For some lists.
 * @property {(schema: object, name: string) => boolean} [isCommon] The optional fields that are not
 *   folded away: by default, switches.
 * @property {(schema: object, scope: Field["scope"]) => boolean} [isAsked] Whether a field is
 *   shown, as the others now stand.
 *
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {() => *} read Its value, or undefined for one to leave out.
 * @property {() => void} [refresh] Follow a change to another field.
 * @property {(key: string) => Widget | undefined} [child]
 * @property {HTMLElement} [error] Where a fault in it is shown.
 * @property {HTMLElement} [input]
 */

const MOST_FIELDS_UNFOLDED = 4;

export const isSwitch = (schema) => schema.default === false;

/**
 * @param {Extras & {example?: object, given?: object}} [options] `given` has facts that are known
 *   already, for the fields that depend on them.
 * @returns {Widget}
 */
export function form(schema, value, { example, given = {}, ...extras } = {}) {
  const root = fields({ schema, value, example, scope: (name) => given[name], extras });
  const node = h("form.card", { oninput: root.refresh }, root.node);
  node.addEventListener("submit", (event) => event.preventDefault());
  root.refresh();
  return { ...root, node };
}

/** The fields of an object, with the rare ones folded away. */
function fields({ schema, value: object, example, scope: outer, extras }) {
  const widgets = new Map();
  const scope = (name) => (name in schema.properties ? widgets.get(name)?.read() : outer(name));
  const [common, rare] = [[], []];
  for (const [name, field] of Object.entries(schema.properties)) {
    const [value, required] = [object?.[name] ?? undefined, schema.required.includes(name)];
    const title = field.caption ?? label(name);
    const about = { name, title, example: example?.[name], scope, extras };
    widgets.set(name, widget({ schema: field, value, required, ...about }));
    const isCommon = required || isSet(field, value) || (extras.isCommon ?? isSwitch)(field, name);
    const isFew = Object.keys(schema.properties).length <= MOST_FIELDS_UNFOLDED;
    (isCommon || isFew ? common : rare).push(name);
  }
  const nodes = (names) => names.map((name) => widgets.get(name).node);
  const titleOf = (name) => schema.properties[name].caption?.toLowerCase() ?? words(name);
  const summary = `${common.length > 0 ? "More" : "Set"}: ${rare.map(titleOf).join(", ")}`;
  const node = h("div.fields", {}, nodes(common), rare.length > 0 && fold(summary, nodes(rare)));
  const read = () =>
    Object.fromEntries(
      [...widgets]
        .map(([name, each]) => [name, each.read()])
        .filter(([name, value]) => isSet(schema.properties[name], value)),
    );
  function refresh() {
    for (const [name, each] of widgets) {
      each.node.hidden = extras.isAsked?.(schema.properties[name], scope) === false;
      each.refresh?.();
    }
  }
  return { node, read, refresh, child: (name) => widgets.get(name) };
}

/** @param {Field} field */
function widget(field) {
  if (field.schema["x-names"] && field.extras.picker) return single(field, field.extras.picker);
  if (field.schema.type === "array") {
    const { node, ...rows } = field.extras.lister?.(field, widget) ?? list(field, widget);
    return { ...rows, ...frame(field, "list", node) };
  }
  if (field.schema.type !== "object") return single(field, control);
  if (!field.required) return optionalGroup(field);
  const inner = fields(field);
  return { ...inner, ...frame(field, "group", inner.node) };
}

function single(field, makeControl) {
  const id = freshId();
  const made = makeControl(field, {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-tags ${id}-hint ${id}-error`,
  });
  const unit = h("span.unit");
  const isExample = isSet(field.schema, field.value) && field.value === field.example;
  const tag = isExample && h("span.example", {}, "example");
  const caption = h(
    "div.caption",
    {},
    h("label", { id: `${id}-label`, for: id }, field.title),
    h("span.tags", { id: `${id}-tags` }, unit, tag),
    h("span.hint", { id: `${id}-hint` }, advice(field.schema.description)),
  );
  const error = h("p.error", { id: `${id}-error` });
  // The tag keeps its room once it is untrue, so that nothing moves under a finger.
  const oninput = () => tag && tag.classList.add("gone");
  const node = h("div.field", { oninput }, caption, made.node, error);
  function refresh() {
    if (isDistance(field.schema)) fill(unit, field.scope(UNIT));
    made.refresh?.();
  }
  return { node, read: made.read, refresh, error, input: made.input ?? made.node };
}

function frame({ title, schema }, kind, ...content) {
  const error = h("p.error");
  const hint = h("p.hint", {}, advice(schema.description));
  return { node: h(`fieldset.${kind}`, {}, h("legend", {}, title), hint, error, content), error };
}

/** One that is removed keeps what it held, to be put back. */
function optionalGroup(field) {
  const body = h("div");
  const toggle = button("", () => {
    show(!isThere);
    announceEdit(body);
    if (isThere) focusInside(body);
  });
  let inner;
  let isThere;
  function show(there) {
    isThere = there;
    if (isThere) inner ??= fields(field.value ? field : { ...field, example: undefined });
    const noun = field.title.toLowerCase();
    const add = isEmpty(inner?.read()) ? `Add ${noun}` : `Put ${noun} back`;
    fill(body, isThere && inner.node);
    fill(toggle, isThere ? `Remove ${noun}` : add);
    toggle.className = isThere ? "drop" : "add";
  }
  show(Boolean(field.value));
  const shown = () => (isThere ? inner : undefined);
  return {
    ...frame(field, "group", body, toggle),
    read: () => shown()?.read(),
    refresh: () => shown()?.refresh(),
    child: (name) => shown()?.child(name),
  };
}
