// What is stored of a battle, which is also its file.

import { isObject } from "../lib/schema.js";

/**
 * @typedef {object} State
 * @property {string} [name]
 * @property {string} seed One for the whole game: neither a retry nor an undo changes the dice.
 * @property {object} battle
 * @property {object[]} options
 * @property {object[]} [barred]
 * @property {Entry[]} log
 * @property {Pending} [pending]
 * @property {({entry: Entry, redo: Change[]} | {pending: Pending})[]} [undone] For Redo.
 *
 * @typedef {object} Entry An action that was played.
 * @property {object} option
 * @property {object} facts
 * @property {{turn: number, side?: string, step: string}} at
 * @property {number[]} rolls
 * @property {object[]} events
 * @property {object[]} trace
 * @property {Change[]} undo
 * @property {boolean} [byHand] The player entered all of its dice.
 * @property {number} [decidedAt]
 * @property {string} [seal] Absent if release 1.1 or earlier played it.
 *
 * @typedef {object} Pending An action that is being entered.
 * @property {object} option
 * @property {object} facts
 * @property {{rolls: number[], seed?: string}} [dice] Absent until the player has said who rolls.
 * @property {number} [decidedAt] How many dice had been entered when a second chance was taken.
 *
 * @typedef {import("./changes.js").Change} Change
 */

export const objectOf = (required, optional = {}) => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
});
const listOf = (items) => ({ type: "array", items });

export function stateSchema({ play }) {
  const { battle, options, barred, events } = play.result.properties;
  const { rolls, trace } = play.answer.properties;
  const [text, number, anything] = [{ type: "string" }, { type: "integer" }, objectOf({})];
  const at = objectOf({ turn: number, step: text });
  const undo = listOf(objectOf({ path: listOf(text) }));
  const entry = { option: options.items, facts: anything, at, rolls, events, trace, undo };
  return objectOf(
    { seed: text, playedAt: number, battle, options, log: listOf(objectOf(entry)) },
    { name: text, barred, undone: listOf(anything) },
  );
}

/** Whether an action that is being entered holds dice, which must not be lost. */
export const hasDice = (pending) => Boolean(pending?.dice?.seed ?? pending?.dice?.rolls?.length);

/**
 * A checksum (FNV-1a) that ties an entry to the battles before and after it. It shows an edit, and
 * proves nothing against someone who works it out again.
 */
export function sealOf({ seal, ...entry }, before, after) {
  const inOrder = (_, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  const bytes = new TextEncoder().encode(JSON.stringify([entry, before, after], inOrder));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}
