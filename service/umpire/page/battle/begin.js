// Beginning a battle in this browser.

import { freshSeed } from "../answer/dice.js";
import { rulesOf } from "../house-rules/store.js";
import { post } from "../lib/api.js";
import { labelFor } from "../lib/files.js";
import { addressOf, SavedBattle } from "./saved.js";
import { titleOf } from "./words.js";

/**
 * Store a battle in a slot of its own, and under a name that no other has.
 * @returns {string} Its address.
 */
export function storeAsNew(game, state) {
  const taken = new Set(SavedBattle.all(game).map(({ title }) => title));
  const stem = state.name ?? titleOf(state.battle);
  let name = stem;
  for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
  const saved = new SavedBattle(game, freshSeed());
  saved.update({ ...labelFor("battle", game), seed: freshSeed(), log: [], ...state, name });
  return addressOf(game, saved.id);
}

/** @returns {Promise<import("../lib/api.js").Reply>} Its answer is the new battle's address. */
export async function beginBattle(game, facts, { isSample, layout } = {}) {
  const { rules } = rulesOf(game);
  const forces = Object.keys(rules).length > 0 ? { ...facts, house_rules: rules } : facts;
  const reply = await post(game.start.path, forces);
  if (!reply.answer) return reply;
  const { battle, options } = reply.answer.result;
  return { answer: storeAsNew(game, { isSample, battle, layout, options }) };
}
