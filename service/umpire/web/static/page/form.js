// A form for any schema: a tree of widgets, in the shape of the value that it reads.

import { announceEdit, control } from "./controls.js";
import { button, fill, fold, freshId, h } from "./dom.js";
import { isSet, starter } from "./schema.js";
import { label, prose, singular, words } from "./words.js";

/**
 * @typedef {object} Field
 * @property {import("./schema.js").Schema} schema
 * @property {*} value
 * @property {string} title
 * @property {boolean} required
 *
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {() => *} read Its value, or undefined for one to leave out.
 * @property {(key: string) => Widget | undefined} [child]
 * @property {HTMLElement} [error] Where a fault in it is shown.
 * @property {HTMLElement} [input]
 */

const MOST_FIELDS_UNFOLDED = 4;

/** @returns {Widget} The fields of an object, with the rare ones folded away. */
export function fields(schema, object = {}) {
  const widgets = new Map();
  const [common, rare] = [[], []];
  for (const [name, field] of Object.entries(schema.properties)) {
    const [value, required] = [object[name], schema.required.includes(name)];
    widgets.set(name, widget({ schema: field, value, required, title: label(name) }));
    const isCommon = required || field.type === "boolean" || isSet(field, value);
    const isFew = Object.keys(schema.properties).length <= MOST_FIELDS_UNFOLDED;
    (isCommon || isFew ? common : rare).push(name);
  }
  const nodes = (names) => names.map((name) => widgets.get(name).node);
  const summary = `${common.length > 0 ? "More" : "Set"}: ${rare.map(words).join(", ")}`;
  const node = h("div.fields", {}, nodes(common), rare.length > 0 && fold(summary, nodes(rare)));
  const read = () =>
    Object.fromEntries(
      [...widgets]
        .map(([name, each]) => [name, each.read()])
        .filter(([name, value]) => isSet(schema.properties[name], value)),
    );
  return { node, read, child: (name) => widgets.get(name) };
}

/**
 * Show a fault at the field that it points to, or the nearest round it.
 * @returns {HTMLElement | undefined} That field, if the form has it.
 */
export function showFault(root, { pointer, detail }) {
  let at = root;
  for (const key of pointer.split("/").slice(1)) {
    const child = at.child?.(key);
    if (!child) break;
    at = child;
  }
  if (!at.error) return undefined;
  at.error.append(`${prose(detail)} `);
  at.input?.setAttribute("aria-invalid", "true");
  for (let node = at.node; node; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  return at.node;
}

export function clearFaults(form) {
  for (const error of form.querySelectorAll(".error")) fill(error);
  for (const input of form.querySelectorAll("[aria-invalid]"))
    input.removeAttribute("aria-invalid");
}

export function focusInside(node) {
  (
    node.querySelector("input:not([type=radio]), :checked, select") ?? node.querySelector("button")
  )?.focus();
}

/** @param {Field} field */
function widget(field) {
  if (field.schema.type === "array") return list(field);
  if (field.schema.type === "object") return field.required ? group(field) : optionalGroup(field);
  return single(field);
}

function single(field) {
  const id = freshId();
  const { node: input, read } = control(field, {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-hint ${id}-error`,
  });
  const caption = h(
    "div.caption",
    {},
    h("label", { id: `${id}-label`, for: id }, field.title),
    h("span.hint", { id: `${id}-hint` }, prose(field.schema.description)),
  );
  const error = h("p.error", { id: `${id}-error` });
  const node = h("div.field", {}, caption, input, error);
  return { node, read, error, input: input.querySelector(`#${id}`) ?? input };
}

function frame({ title, schema }, kind, ...content) {
  const error = h("p.error");
  const hint = h("p.hint", {}, prose(schema.description));
  return { node: h(`fieldset.${kind}`, {}, h("legend", {}, title), hint, error, content), error };
}

function group(field) {
  const inner = fields(field.schema, field.value);
  return { ...inner, ...frame(field, "group", inner.node) };
}

function optionalGroup(field) {
  const body = h("div");
  const toggle = button("", () => {
    show(inner ? undefined : starter(field.schema, field.title));
    announceEdit(body);
    focusInside(body);
  });
  let inner;
  function show(value) {
    inner = value && fields(field.schema, value);
    fill(body, inner?.node);
    fill(toggle, `${inner ? "Remove" : "Add"} ${field.title.toLowerCase()}`);
    toggle.className = inner ? "drop" : "add";
  }
  show(field.value);
  const read = () => inner?.read();
  return { ...frame(field, "group", body, toggle), read, child: (name) => inner?.child(name) };
}

function list(field) {
  const { items: schema, minItems, maxItems } = field.schema;
  const noun = singular(field.title);
  const rows = [];
  const body = h("div.rows");
  const add = button(
    `Add ${noun.toLowerCase()}`,
    () => {
      const row = addRow();
      announceEdit(body);
      focusInside(row.node);
    },
    { class: "add" },
  );
  let made = 0;

  function addRow(given) {
    const title = `${noun} ${(made += 1)}`;
    const row = widget({ schema, title, value: given ?? starter(schema, title), required: true });
    const remove = button(
      "×",
      () => {
        rows.splice(rows.indexOf(row), 1);
        node.remove();
        add.disabled = false;
        add.focus();
        announceEdit(body);
      },
      { class: "remove", "aria-label": `Remove ${title}` },
    );
    const node = h("div.row", {}, row.node, remove);
    body.append(node);
    add.disabled = rows.push(row) >= maxItems;
    return row;
  }

  field.value?.forEach((item) => addRow(item));
  const keepsEmpty = field.required || (field.value && !minItems);
  const read = () => (rows.length > 0 || keepsEmpty ? rows.map((row) => row.read()) : undefined);
  return { ...frame(field, "list", body, add), read, child: (index) => rows[index] };
}
