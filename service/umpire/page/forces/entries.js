// A list of units, teams or weapons: started by their kind, or added ready-made. Of those that
// hold others, one is open at a time, and the rest are folded to a line.

import { membersOf } from "../battle/words.js";
import { removeButton, Rows } from "../form/list.js";
import { agrees } from "../lib/dialogs.js";
import { button, buttons, fill, focusInside, fold, freshId, h, named } from "../lib/dom.js";
import { isSame, misfits } from "../lib/schema.js";
import { counted, label } from "../lib/words.js";
import { finished } from "./schema.js";
import { isUnwritten, standsIn, startersFor } from "./starters.js";

const nameOf = ({ id, name, count }) => id ?? (name && count ? `${count} × ${name}` : name);

/** How many of the fields that a row asks for are still to be filled in. */
function blanksIn(schema, { read, child }) {
  const isAsked = ({ pointer, isBlank }) => isBlank && !child(pointer.split("/")[1]).node.hidden;
  return misfits(schema, finished(read())).filter(isAsked).length;
}

/** What a folded row says of itself: its name, what it holds, and whether it is complete. */
function caption({ title, read }, blanks) {
  const item = read();
  const ratings = label([item.motivation, item.skill].filter(Boolean).join(" "));
  const groups = (membersOf(item) ?? []).flatMap((group) => nameOf(group) ?? []).join(", ");
  const about = [ratings, groups].filter(Boolean).join(" · ");
  return [
    h("b", {}, named(nameOf(item) ?? title)),
    " ",
    blanks > 0 && h("span.blanks", {}, counted(blanks, "blanks")),
    h("span.hint", {}, named(about)),
  ];
}

/**
 * @param {(list: string) => {title: string, item: object}[]} stock
 * @returns {import("../form/fields.js").Extras["lister"]}
 */
export const entriesFrom = (stock) => (field, widget) => {
  const { id, name } = field.schema.items.properties ?? {};
  return (id ?? name) && entries(field, widget, stock);
};

function entries(field, widget, stock) {
  const { items: schema } = field.schema;
  const { id, count } = schema.properties;
  // Among `details` of one name, the browser keeps one open: one unit, and one team in each.
  const group = id ? "units" : freshId();
  const rows = new Rows(field, widget, (id ?? count) ? folded : plain);
  const noun = rows.noun.toLowerCase();
  const kinds = h("div.starters", { role: "group", "aria-label": `Add a ${noun}` });
  const offers = h("div.stock");
  const drawn = new Map();

  function plain(row) {
    return h(
      "div.row",
      {},
      row.node,
      removeButton(row, () => drop(row)),
    );
  }

  function folded(row) {
    const line = h("span");
    const details = Object.assign(fold(line, row.node), { name: group });
    // The one that this closes may have been above it.
    line.parentNode.addEventListener("click", () =>
      requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" })),
    );
    const { refresh } = row;
    row.refresh = () => {
      refresh();
      const blanks = blanksIn(schema, row);
      if (!line.hasChildNodes()) details.open = blanks > 0;
      fill(line, caption(row, blanks));
    };
    return h(
      "div.entry",
      {},
      details,
      removeButton(row, () => drop(row)),
    );
  }

  async function drop(row) {
    const text = `${nameOf(row.read()) ?? row.title} will be taken out.`;
    if (!isUnwritten(row.read()) && !(await agrees("Remove it?", text, "Remove it"))) return;
    rows.splice(rows.all.indexOf(row), 1);
    kinds.querySelector("button").focus();
  }

  function start(make) {
    const { node } = rows.append(make(rows.all.at(-1)?.read()));
    if (node.parentNode.matches("details")) node.parentNode.open = true;
    focusInside(node);
  }

  function take(item) {
    const place = rows.all.findLastIndex((row) => standsIn(item, row.read()));
    if (place < 0) rows.append(item);
    else rows.splice(place, 1, item);
  }

  /** Buttons are made afresh only when they change, so that they keep their focus and fold. */
  function redraw(node, basis, content) {
    if (!isSame(drawn.get(node), basis)) fill(node, basis.length > 0 && content());
    drawn.set(node, basis);
  }

  function refresh() {
    const starters = rows.isFull ? [] : startersFor(field);
    const starter = ([kind, make]) => button(kind, () => start(make), { class: "add" });
    redraw(
      kinds,
      starters.map(([kind]) => kind),
      () => [h("span.hint", {}, `Add a ${noun}`), starters.map(starter)],
    );
    const held = rows.all.map((row) => row.read()).filter((item) => !isUnwritten(item));
    const isNew = ({ item }) => held.every(({ name }) => name !== item.name);
    const kept = rows.isFull ? [] : stock(field.name).filter(isNew);
    const offer = ({ title, item }) => button(named(title), () => take(item), { class: "add" });
    redraw(offers, kept, () => fold(`Add a kept ${noun}`, buttons(kept.map(offer))));
  }

  return rows.asWidget([kinds, offers], refresh);
}
