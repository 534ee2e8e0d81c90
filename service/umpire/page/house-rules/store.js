// A game's house rules, as this browser keeps them.

import { entries, labelled } from "../lib/phrases.js";
import { isDistance, parse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { UNIT } from "../lib/units.js";

/** @returns {{rules: object, slot: Slot, trouble?: string}} */
export function rulesOf({ folder, houseRules: schema }) {
  const slot = new Slot(`${folder}house_rules`);
  const text = slot.read();
  try {
    return { slot, rules: text ? parse(schema, text) : {} };
  } catch (error) {
    const trouble = "Your saved house rules could not be read, so they are not in use.";
    return { slot, rules: {}, trouble: `${trouble} ${error.message}` };
  }
}

export function hasDistance({ houseRules: schema }, rules) {
  return Object.keys(rules).some((name) => isDistance(schema.properties[name]));
}

/** Rules with no defaults in them, and a unit only if they need one: their own, or else `unit`. */
export function withUnit(game, { [UNIT]: own, ...given }, unit) {
  const set = Object.keys(given).length > 0 ? entries(game.houseRules, given) : [];
  const rules = Object.fromEntries(set.map(([name, , value]) => [name, value]));
  return hasDistance(game, rules) && (own ?? unit) ? { ...rules, [UNIT]: own ?? unit } : rules;
}

export function describe({ houseRules: schema }, { [UNIT]: unit, ...rules }) {
  const say = (entry) => labelled(entry) + (unit && isDistance(entry[1]) ? ` ${unit}` : "");
  return entries(schema, rules).map(say).join(" · ") || "none";
}
