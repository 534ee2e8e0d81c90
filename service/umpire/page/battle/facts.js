// The form for an action: its fields, under a line that says who is taking part.

import { form, isSwitch } from "../form/fields.js";
import { announceEdit, button, fill, h, named, notice } from "../lib/dom.js";
import { UNIT } from "../lib/units.js";
import { singular } from "../lib/words.js";
import { askedSchema } from "./asking.js";
import { givenBy } from "./offers.js";
import { ownChoices, pickerFor, TAKING_PART } from "./pickers.js";
import { rosterFor } from "./roster.js";
import { findUnit, idsInBrief, membersOf } from "./words.js";

/** A move is reported as a total, so the form shows what has been reported already. */
function earlierMoves(battle, option, schema) {
  const members = membersOf(findUnit(battle, option.unit) ?? {}) ?? [];
  const moved = members.filter((each) => each.moved && membersOf(option)?.includes(each.id));
  if (!schema.properties.distance || moved.length === 0) return undefined;
  const line = (distance) => {
    const ids = moved.filter((each) => each.moved === distance).map(({ id }) => id);
    return `${distance}\u00a0${battle[UNIT]} (${idsInBrief(ids)})`;
  };
  const lines = [...new Set(moved.map((each) => each.moved))].map(line).join(", ");
  return notice(`Already moved in this turn: ${lines}. Give the total, with that included.`);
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

/** Says whether all take part, or only some. It never changes size, so nothing under it moves. */
function partyBar(option, { rows, name }, read, write) {
  const text = h("p");
  // If the option lists more than those who act unasked, then all must be named.
  const all = ownChoices(option, name);
  const usual = all && option[name];
  const useAll = button("Use all", () => {
    const facts = read();
    if (!rows) return write({ ...facts, [name]: all });
    const { [name]: ids, ...row } = facts[rows][0];
    return write({ ...facts, [rows]: Object.keys(row).length > 0 ? [row] : undefined });
  });
  const node = h("div.party", {}, text, useAll);
  function refresh() {
    const lists = (rows ? (read()[rows] ?? [{}]) : [read()]).map((each) => each[name] ?? usual);
    const isAll = lists.some((list) => !list || all?.every((id) => list.includes(id)));
    const ids = isAll ? [] : [...new Set(lists.flat())];
    const only = ["Only ", h("b", {}, named(idsInBrief(ids)))];
    fill(text, ids.length > 0 ? only : `Every ${singular(name)} that can`);
    // A second row was entered on purpose, and one tap must not wipe it.
    useAll.disabled = ids.length === 0 || lists.length > 1;
    node.classList.toggle("some", ids.length > 0);
  }
  return { node, refresh };
}

/** @returns {import("../form/fields.js").Widget} With a node that is empty if nothing is asked. */
export function factsForm({ game, state: { battle } }, option, facts) {
  const schema = askedSchema(game, option);
  const moves = earlierMoves(battle, option, schema);
  if (moves) schema.properties.distance.caption = "Total distance";
  const { attacker, defender } = battle.assault ?? {};
  const target = option.unit === attacker ? defender : attacker;
  const extras = {
    given: { ...givenBy(game, option), target, [UNIT]: battle[UNIT] },
    picker: pickerFor(battle, option),
    lister: rosterFor(game, battle, option),
    isAsked: (field, scope) => !field.needsTarget || Boolean(scope("target")),
    isCommon: (field) =>
      isSwitch(field) || (field["x-names"] && field["x-names"] !== "target_team"),
  };
  const body = h("div");
  let current;
  function read() {
    const all = current.read();
    const counts = ([name]) => extras.isAsked(schema.properties[name], () => all.target ?? target);
    return Object.fromEntries(Object.entries(all).filter(counts));
  }
  const show = (value) => fill(body, (current = form(schema, value, extras)).node);
  const party = option.unit && partyIn(schema);
  const bar = party && partyBar(option, party, read, (value) => announceEdit(show(value)));
  const isEmpty = Object.keys(schema.properties).length === 0;
  const node = h(
    "div.asked",
    { oninput: () => bar?.refresh() },
    !isEmpty && [moves, bar?.node, body],
  );
  show(facts);
  bar?.refresh();
  return { node, read, child: (name) => current.child(name) };
}
