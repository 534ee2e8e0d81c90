// What is stored of a battle, which is also its file.

import { isObject } from "../lib/schema.js";
import { changed, changes } from "./changes.js";

/**
 * @typedef {object} State
 * @property {string} [name]
 * @property {string} seed One for the whole game: neither a retry nor an undo changes the dice.
 * @property {object} battle
 * @property {object} [layout] Its map, as `measure` takes it.
 * @property {object[]} options
 * @property {object[]} [barred]
 * @property {Entry[]} log
 * @property {Pending} [pending]
 * @property {({entry: Entry, redo: Change[], redoMap?: Change[]} | {pending: Pending})[]} [undone]
 *
 * @typedef {object} Entry An action that was played, or an edit of the map.
 * @property {object} option
 * @property {object} facts
 * @property {{turn: number, side?: string, step: string}} at
 * @property {number[]} rolls
 * @property {object[]} events
 * @property {object[]} trace
 * @property {Change[]} undo
 * @property {Change[]} [undoMap] The same for the layout, if that changed.
 * @property {Measured} [measured]
 * @property {boolean} [byHand] The player entered all of its dice.
 * @property {number} [decidedAt]
 * @property {string} [seal] Absent if release 1.1 or earlier played it.
 *
 * @typedef {object} Pending An action that is being entered.
 * @property {object} option
 * @property {object} facts
 * @property {{rolls: number[], seed?: string}} [dice] Absent until the player has said who rolls.
 * @property {number} [decidedAt] How many dice had been entered when a second chance was taken.
 * @property {Measured} [measured]
 *
 * @typedef {object} Measured What goes with facts that came from the map.
 * @property {object[]} more The actions that are played after the first.
 * @property {object[]} placements Where tokens go as it is played.
 *
 * @typedef {import("./changes.js").Change} Change
 */

export const objectOf = (required, optional = {}) => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
});
const listOf = (items) => ({ type: "array", items });

export function stateSchema({ play, measure }) {
  const { battle, options, barred, events } = play.result.properties;
  const { rolls, trace } = play.answer.properties;
  const [text, number, anything] = [{ type: "string" }, { type: "integer" }, objectOf({})];
  const at = objectOf({ turn: number, step: text });
  const undo = listOf(objectOf({ path: listOf(text) }));
  const entry = { option: options.items, facts: anything, at, rolls, events, trace, undo };
  return objectOf(
    { seed: text, playedAt: number, battle, options, log: listOf(objectOf(entry)) },
    { name: text, barred, undone: listOf(anything), layout: measure?.facts.properties.layout },
  );
}

export function measuredSchema({ play, measure }) {
  const more = listOf(play.facts.properties.actions.items);
  return measure && objectOf({ more, placements: measure.result.properties.placements });
}

/** Whether an action that is being entered holds dice, which must not be lost. */
export const hasDice = (pending) => Boolean(pending?.dice?.seed ?? pending?.dice?.rolls?.length);

/** The battle and its layout as they were before the latest entry. Throws if it does not fit. */
export const before = ({ battle, layout }, { undo, undoMap = [] }) => ({
  battle: changed(battle, undo),
  layout: changed(layout, undoMap),
});

/** An entry, with the way back from the battle and layout after it to those before. */
export function sealed(played, then, now) {
  const moves = changes(now.layout, then.layout);
  const undoMap = moves.length > 0 ? moves : undefined;
  const entry = { ...played, undo: changes(now.battle, then.battle), undoMap };
  return { ...entry, seal: sealOf(entry, then, now) };
}

/**
 * A checksum (FNV-1a) that ties an entry to the battles and maps before and after it. It shows an
 * edit, and proves nothing against someone who works it out again.
 */
export function sealOf({ seal, ...entry }, then, now) {
  const inOrder = (_, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  const parts = [entry, then.battle, now.battle, then.layout, now.layout].filter(Boolean);
  const bytes = new TextEncoder().encode(JSON.stringify(parts, inOrder));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}
