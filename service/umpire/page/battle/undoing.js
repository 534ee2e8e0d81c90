// Undo and Redo, and what the player is told of them.

import { button } from "../lib/dom.js";
import { mayDropDice } from "./cautions.js";
import { hasDice } from "./stored.js";

/** @typedef {import("./screen.js").Table} Table */

/**
 * @param {Table} table
 * @returns {Promise<boolean>} Whether an action that had been played was taken back.
 */
export async function undo(table) {
  const { saved } = table;
  const { pending, log } = saved.state;
  if (hasDice(pending)) {
    if (!(await mayDropDice(saved.state))) return false;
    if (saved.undoPending()) table.redraw(`Discarded: ${pending.option.label}.`);
    else table.onStale();
    return false;
  }
  const entry = log.at(-1);
  if (!entry || !(await table.attempt(saved.undo(), "Nothing was undone."))) return false;
  const { option, byHand, measured } = entry;
  const hadForm = !(option.step || measured || option.action === "arrange");
  const mend = button(byHand ? "Correct its last die" : "Change it", () => reopen(table));
  table.redraw(`Undone: ${option.label}.`, (byHand || hadForm) && mend);
  return true;
}

/** @param {Table} table */
export async function redo(table) {
  const { saved } = table;
  const { entry, pending } = saved.state.undone?.at(-1) ?? {};
  if (!(entry ?? pending) || !(await mayDropDice(saved.state))) return;
  const isDone = await table.attempt(saved.redo(), "Nothing was redone.");
  if (isDone && entry) table.redraw(`Redone: ${entry.option.label}.`);
}

/** @param {Table} table Enter again the action that has just been undone. */
export function reopen(table) {
  const { entry } = table.saved.state.undone.at(-1);
  const { option, facts, rolls, byHand, decidedAt, measured } = entry;
  const dice = byHand ? { rolls: rolls.slice(0, -1) } : undefined;
  table.goOnWith({ option, facts, dice, decidedAt, measured });
}
