// A list in a form: numbered rows, to add and to remove.

import { announceEdit, button, fill, focusInside, h } from "../lib/dom.js";
import { isEmpty } from "../lib/schema.js";
import { singular } from "../lib/words.js";

/** @typedef {import("./fields.js").Widget & {title: string, example: *}} Row */

/** The rows of a list, however they are shown. */
export class Rows {
  body = h("div.rows");
  /** @type {Row[]} */
  all = [];

  /**
   * @param {import("./fields.js").Field} field
   * @param {Function} widget Makes the widget for one item.
   * @param {(row: Row) => HTMLElement} dress Puts a row in its frame.
   */
  constructor(field, widget, dress) {
    Object.assign(this, { field, widget, dress, noun: singular(field.title) });
    (field.value ?? []).forEach((value, n) => this.#add({ value, example: field.example?.[n] }));
  }

  get isFull() {
    return this.all.length >= this.field.schema.maxItems;
  }

  #add({ value, example }) {
    const { field, all } = this;
    const title = `${this.noun} ${all.length + 1}`;
    const about = { schema: field.schema.items, title, value, example, required: true };
    const row = { ...this.widget({ ...field, ...about }), title, example };
    all.push(row);
    this.body.append(this.dress(row));
    return row;
  }

  append(value) {
    const row = this.#add({ value });
    announceEdit(this.body);
    return row;
  }

  /** As an array's. Rows are made afresh, so that their numbers are always their places. */
  splice(start, count, ...values) {
    const items = this.all.splice(0).map(({ read, example }) => ({ value: read(), example }));
    items.splice(start, count, ...values.map((value) => ({ value })));
    fill(this.body);
    items.forEach((item) => this.#add(item));
    announceEdit(this.body);
  }

  /** @returns {import("./fields.js").Widget} With `controls` under the rows. */
  asWidget(controls, refreshControls) {
    const { all, field } = this;
    const keepsEmpty = field.required || (field.value && !field.schema.minItems);
    function refresh() {
      all.forEach((row) => row.refresh?.());
      refreshControls();
    }
    const read = () => (all.length > 0 || keepsEmpty ? all.map((row) => row.read()) : undefined);
    return { node: [this.body, controls], read, refresh, child: (index) => all[index] };
  }
}

export const removeButton = ({ title }, onclick) =>
  button("×", onclick, { class: "remove", "aria-label": `Remove ${title}` });

/** @returns {import("./fields.js").Widget} */
export function list(field, widget) {
  const dress = (row) =>
    h(
      "div.row",
      {},
      row.node,
      removeButton(row, () => drop(row)),
    );
  const rows = new Rows(field, widget, dress);
  const { noun } = rows;
  const add = button(`Add ${noun.toLowerCase()}`, () => focusInside(rows.append(blank()).node), {
    class: "add",
  });
  const remedy = h("span");

  /** A new row states no facts. It only has a name, if it needs one, that no other row has. */
  function blank() {
    if (!field.schema.items.required?.includes("id")) return undefined;
    const taken = new Set(rows.all.map((row) => row.read().id));
    let number = rows.all.length + 1;
    while (taken.has(`${noun} ${number}`)) number += 1;
    return { id: `${noun} ${number}` };
  }

  function drop(row) {
    const [place, value] = [rows.all.indexOf(row), row.read()];
    const putBack = () => {
      fill(remedy);
      rows.splice(place, 0, value);
      add.focus();
    };
    rows.splice(place, 1);
    fill(remedy, !isEmpty(value) && button(`Put ${row.title} back`, putBack, { class: "drop" }));
    add.focus();
  }

  return rows.asWidget([add, " ", remedy], () => (add.disabled = rows.isFull));
}
