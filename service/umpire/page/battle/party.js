// The lines above an action's form that say who takes part, and who can be hit: all, or only some.

import { button, fill, h, named } from "../lib/dom.js";
import { singular } from "../lib/words.js";
import { AIMED_AT, ownChoices, TAKING_PART } from "./pickers.js";
import { idsInBrief } from "./words.js";

/** It never changes size, so nothing under it moves. */
function bar(selector, ifAll, widen, onWiden) {
  const [text, all] = [h("p"), button(widen, onWiden)];
  const node = h(selector, {}, text, all);
  function show(ids, mayWiden = true) {
    fill(text, ids.length > 0 ? ["Only ", h("b", {}, named(idsInBrief(ids)))] : ifAll);
    all.disabled = ids.length === 0 || !mayWiden;
    node.classList.toggle("some", ids.length > 0);
  }
  return { node, show };
}

/** Where an action may name some of its unit: `teams`, or the `teams` in each row of a list. */
function partyIn({ properties, required }) {
  const listIn = (fields = {}) =>
    TAKING_PART.find((name) => fields[name]?.["x-names"] && fields[name].items);
  const name = listIn(properties);
  if (name) return required.includes(name) ? undefined : { name };
  const rows = Object.keys(properties).find((each) => listIn(properties[each].items?.properties));
  return rows && { rows, name: listIn(properties[rows].items.properties) };
}

function partyBar(option, { rows, name }, { read, write }) {
  // If the option lists more than those who act unasked, then all must be named.
  const all = ownChoices(option, name);
  const usual = all && option[name];
  const { node, show } = bar("div.party", `Every ${singular(name)} that can`, "Use all", () => {
    const facts = read();
    if (!rows) return write({ ...facts, [name]: all });
    const { [name]: ids, ...row } = facts[rows][0];
    return write({ ...facts, [rows]: Object.keys(row).length > 0 ? [row] : undefined });
  });
  function refresh() {
    const lists = (rows ? (read()[rows] ?? [{}]) : [read()]).map((each) => each[name] ?? usual);
    const isAll = lists.some((list) => !list || all?.every((id) => list.includes(id)));
    // A second row was entered on purpose, and one tap must not wipe it.
    show(isAll ? [] : [...new Set(lists.flat())], lists.length === 1);
  }
  return { node, refresh };
}

function aimBar(name, { read, write }) {
  const { node, show } = bar("div.aim", "Hits go round the enemy unit", "Aim at all", () =>
    write({ ...read(), [name]: undefined }),
  );
  return { node, refresh: () => show(read()[name] ?? []) };
}

/**
 * @param {{read: () => object, write: (facts: object) => void}} form
 * @returns {{node: HTMLElement, refresh: () => void}[]}
 */
export function barsFor(option, schema, form) {
  const party = option.unit && partyIn(schema);
  const aim = AIMED_AT.find((name) => schema.properties[name]);
  return [party && partyBar(option, party, form), aim && aimBar(aim, form)].filter(Boolean);
}
