// The form for an action: what it asks, what it starts with, and who it says is taking part.

import { form, isSwitch } from "../form/fields.js";
import { announceEdit, button, fill, h, named, notice } from "../lib/dom.js";
import { UNIT } from "../lib/units.js";
import { singular } from "../lib/words.js";
import { actionOf, givenBy } from "./offers.js";
import { choicesFor, pickerFor, TAKING_PART } from "./pickers.js";
import { pairIn, rosterFor } from "./roster.js";
import { SECOND_CHANCE } from "./second-chance.js";
import { clock, findUnit, idsInBrief, membersOf } from "./words.js";

/** Facts that seldom change within a step, so each action starts with the last one's. */
const CARRIED_OVER = ["phase"];

/** An action's fields, less those that its option gives or rules out. */
function factsSchema(game, option) {
  const [schema, given] = [actionOf(game, option), givenBy(game, option)];
  const isAsked = ([name, field]) => {
    if (name in given || name === SECOND_CHANCE) return false;
    // What is due is owed by its unit or stand, and by no other.
    if (/^stands?$/.test(name) && option.due) return false;
    if (name === "stand" && schema.properties.stands) return false;
    return choicesFor(option, name, field)?.length !== 0;
  };
  // Lists are long, so those that can be left out come last.
  const isLate = ([name, field]) => Boolean(field.items) && !schema.required.includes(name);
  const asked = Object.entries(schema.properties).filter(isAsked);
  const properties = Object.fromEntries(asked.sort((one, other) => isLate(one) - isLate(other)));
  return { ...schema, properties, required: schema.required.filter((name) => name in properties) };
}

/**
 * The facts that a player has already given: by tapping tokens, by an earlier action, or by having
 * no choice.
 * @param {Map<string, string[]>} tapped
 */
export function firstFacts({ game, state }, option, tapped) {
  const own = tapped.get(option.unit) ?? [];
  const only = (items) => items.length === 1 && items[0];
  const inStep = state.log.filter(({ at }) => clock(at) === clock(state.battle));

  function factOf(name, field, isRequired) {
    if (field["x-names"] === "target") {
      const { targets = [] } = option;
      return only(targets.filter((id) => tapped.get(id)?.length)) || (isRequired && only(targets));
    }
    if (field.items?.properties) return rowsOf(field.items);
    if (TAKING_PART.includes(name)) return field.items ? own : only(own);
    const isCarried = isRequired && CARRIED_OVER.includes(name);
    return isCarried && inStep.findLast(({ facts }) => facts[name])?.facts[name];
  }

  /** A row for each token if the rows name their units, and otherwise one row for them all. */
  function rowsOf(schema) {
    const [unit, team] = pairIn(schema) ?? [];
    if (!unit) return [factsOf(schema)].filter((row) => Object.keys(row).length > 0);
    const units = [...tapped].filter(([id]) => option.targets?.includes(id) ?? true);
    return units.flatMap(([id, members]) => members.map((one) => ({ [unit]: id, [team]: one })));
  }

  function factsOf({ properties, required }) {
    const fact = ([name, field]) => [name, factOf(name, field, required.includes(name))];
    const all = Object.entries(properties).map(fact);
    return Object.fromEntries(all.filter(([, value]) => value?.length > 0));
  }
  return factsOf(factsSchema(game, option));
}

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
function partyBar({ rows, name }, read, write) {
  const text = h("p");
  const without = ({ [name]: ids, ...rest }) => rest;
  const useAll = button("Use all", () => {
    const facts = read();
    if (!rows) return write(without(facts));
    const row = without(facts[rows][0]);
    return write({ ...facts, [rows]: Object.keys(row).length > 0 ? [row] : undefined });
  });
  const node = h("div.party", {}, text, useAll);
  function refresh() {
    const lists = (rows ? (read()[rows] ?? [{}]) : [read()]).map((each) => each[name]);
    const ids = lists.every(Boolean) ? [...new Set(lists.flat())] : [];
    const only = ["Only ", h("b", {}, named(idsInBrief(ids)))];
    fill(text, ids.length > 0 ? only : `Every ${singular(name)} that can`);
    useAll.disabled = ids.length === 0;
    node.classList.toggle("some", ids.length > 0);
  }
  return { node, refresh };
}

/** @returns {import("../form/fields.js").Widget} With a node that is empty if nothing is asked. */
export function factsForm({ game, state: { battle } }, option, facts) {
  const schema = factsSchema(game, option);
  const moves = earlierMoves(battle, option, schema);
  if (moves)
    schema.properties.distance = { ...schema.properties.distance, caption: "Total distance" };
  const { attacker, defender } = battle.assault ?? {};
  const target = option.unit === attacker ? defender : attacker;
  const extras = {
    given: { ...givenBy(game, option), target, [UNIT]: battle[UNIT] },
    picker: pickerFor(battle, option),
    lister: rosterFor(game, battle, option),
    isCommon: (field) =>
      isSwitch(field) || (field["x-names"] && field["x-names"] !== "target_team"),
  };
  const body = h("div");
  let current;
  const read = () => current.read();
  const show = (value) => fill(body, (current = form(schema, value, extras)).node);
  const party = option.unit && partyIn(schema);
  const bar = party && partyBar(party, read, (value) => announceEdit(show(value)));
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
