// Taking in a battle from a file.

import { isSame, misfits, parse, refuse } from "../lib/schema.js";
import { changed } from "./changes.js";
import { isUntouched } from "./marks.js";
import { actionOf, findOffer, givenBy } from "./offers.js";
import { lookAt, storeAsNew } from "./saved.js";
import { hasDice, objectOf, sealOf, stateSchema } from "./stored.js";
import { clock } from "./words.js";

const LOG_DROPPED =
  "This file’s log does not lead to its battle, so it was left out. " +
  "The battle stands as it was saved, and Undo goes back no further than this.";

/**
 * Throws what is wrong with it. The service judges the battle, and gives its options.
 * @returns {Promise<string>} Its address.
 */
export async function importBattle(game, text) {
  const { name, isSample, seed, battle, log, pending: draft } = parse(stateSchema(game), text);
  refuse(misfits(game.play.request.properties.dice, { seed }));
  const { answer, faults, failure } = await lookAt(game, battle);
  if (!answer) refuse(faults ?? [{ detail: failure }]);
  const { options } = answer.result;
  const pending = hasDice(draft) ? unfinished(game, draft, options) : undefined;
  const past = leadsTo(game, log, battle) ? { log } : { log: [], remark: LOG_DROPPED };
  return storeAsNew(game, { name, isSample, seed, battle, options, pending, ...past });
}

/** The action from a file whose dice are not finished. Throws what is wrong with it. */
function unfinished(game, { option: stored, facts, dice, decidedAt }, options) {
  const option = findOffer(options, stored);
  if (!option) throw new Error("Its unfinished action does not belong to its battle.");
  const parts = { facts: actionOf(game, option), dice: game.play.request.properties.dice };
  const pending = { facts: { ...facts, ...givenBy(game, option) }, dice };
  refuse(misfits(objectOf({ unfinished_action: objectOf(parts) }), { unfinished_action: pending }));
  return { option, facts, dice: { rolls: [], ...dice }, decidedAt };
}

/**
 * Whether undoing a log gives the battles that it was played in. It is not played again to find
 * out, since a corrected ruling would then cost an honest log.
 */
function leadsTo(game, log, battle) {
  let after = battle;
  try {
    for (const entry of log.toReversed()) {
      const before = changed(after, entry.undo);
      const fits = entry.seal
        ? entry.seal === sealOf(entry, before, after)
        : isPlausible(game, entry, before, after);
      if (!fits) return false;
      after = before;
    }
  } catch {
    return false;
  }
  return log.length === 0 || Boolean(log[0].seal) || isUntouched(game, after);
}

/** An entry with no seal must at least have the clock, the dice and the effect that it claims. */
function isPlausible(game, { at, rolls, undo }, before, after) {
  return (
    misfits(game.play.result.properties.battle, before).length === 0 &&
    clock(at) === clock(before) &&
    (after.dice_thrown ?? 0) - (before.dice_thrown ?? 0) === rolls.length &&
    undo.every((change) => !isSame(changed(after, [change]), after))
  );
}
