// A list in a form: numbered rows, to add and to remove.

import { agrees } from "../lib/dialogs.js";
import { announceEdit, button, buttons, fill, focusInside, fold, h } from "../lib/dom.js";
import { isSame } from "../lib/schema.js";
import { singular } from "../lib/words.js";

/**
 * @param {import("./fields.js").Field} field
 * @param {Function} widget Makes the widget for one item.
 * @returns {import("./fields.js").Widget}
 */
export function list(field, widget) {
  const { items: schema, minItems, maxItems } = field.schema;
  const { caption, stock } = field.extras;
  const noun = singular(field.title);
  const body = h("div.rows");
  const offers = h("div.stock");
  const add = button(`Add ${noun.toLowerCase()}`, () => open(append(blank())), { class: "add" });
  const isFolded = Boolean(caption && (schema.properties?.id ?? schema.properties?.name));
  let rows = [];
  let stocked = new Map();

  /** A new row states no facts. It only has a name, if it needs one, that no other row has. */
  function blank() {
    if (!schema.required?.includes("id") || isFolded) return undefined;
    const taken = new Set(rows.map((row) => row.read().id));
    let number = rows.length + 1;
    while (taken.has(`${noun} ${number}`)) number += 1;
    return { id: `${noun} ${number}` };
  }

  function addRow({ value, example }) {
    const title = `${noun} ${rows.length + 1}`;
    const inner = widget({ ...field, schema, title, value, example, required: true });
    const summary = h("span");
    const content = isFolded ? fold(summary, inner.node) : inner.node;
    const remove = button("×", () => drop(row), {
      class: "remove",
      "aria-label": `Remove ${title}`,
    });
    function refresh() {
      inner.refresh?.();
      if (isFolded) fill(summary, caption(inner.read()) || title);
    }
    const row = { ...inner, example, content, refresh };
    body.append(h(isFolded ? "div.entry" : "div.row", {}, content, remove));
    rows.push(row);
    return row;
  }

  /** Rows are made afresh, so that their numbers are always their places. */
  function show(items) {
    rows = [];
    fill(body);
    items.forEach(addRow);
  }

  function append(value) {
    const row = addRow({ value });
    announceEdit(body);
    return row;
  }

  function open({ content }) {
    if (isFolded) content.open = true;
    focusInside(content);
  }

  /** A folded row can hold a great deal that is out of sight. */
  async function drop(row) {
    const name = isFolded && caption(row.read());
    if (name && !(await agrees("Remove it?", `${name} will be taken out.`, "Remove it"))) return;
    const others = rows.filter((each) => each !== row);
    show(others.map(({ read, example }) => ({ value: read(), example })));
    announceEdit(body);
    add.focus();
  }

  function refresh() {
    rows.forEach((row) => row.refresh());
    add.disabled = rows.length >= maxItems;
    if (isFolded) showStock();
  }

  /** The buttons are made afresh only when their titles change, so that they stay unfolded. */
  function showStock() {
    const held = new Set(rows.map((row) => row.read().name));
    const items = add.disabled ? [] : stock(field.title).filter(({ item }) => !held.has(item.name));
    const titles = items.map(({ title }) => title);
    const isUnchanged = isSame(titles, [...stocked.keys()]);
    stocked = new Map(items.map(({ title, item }) => [title, item]));
    if (isUnchanged) return;
    const offer = (title) => button(title, () => append(stocked.get(title)), { class: "add" });
    const summary = `Add a kept ${noun.toLowerCase()}`;
    fill(offers, titles.length > 0 && fold(summary, buttons(titles.map(offer))));
  }

  show((field.value ?? []).map((value, n) => ({ value, example: field.example?.[n] })));
  const keepsEmpty = field.required || (field.value && !minItems);
  const read = () => (rows.length > 0 || keepsEmpty ? rows.map((row) => row.read()) : undefined);
  return { node: [body, add, offers], read, refresh, child: (index) => rows[index] };
}
