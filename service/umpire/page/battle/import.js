// Taking in a battle from a file.

import { isSame, misfits, parse, refuse } from "../lib/schema.js";
import { storeAsNew } from "./begin.js";
import { changed } from "./changes.js";
import { isUntouched } from "./marks.js";
import { actionOf, findOffer, givenBy } from "./offers.js";
import { lookAt } from "./saved.js";
import { before, hasDice, measuredSchema, objectOf, sealOf, stateSchema } from "./stored.js";
import { clock } from "./words.js";

const LOG_DROPPED =
  "This file’s log does not lead to its battle, so it was left out. " +
  "The battle stands as it was saved, and Undo goes back no further than this.";

/**
 * Throws what is wrong with it. The service judges the battle, and gives its options.
 * @returns {Promise<string>} Its address.
 */
export async function importBattle(game, text) {
  const file = parse(stateSchema(game), text);
  const { name, isSample, seed, battle, layout, log, pending: draft } = file;
  refuse(misfits(game.play.request.properties.dice, { seed }));
  if (layout)
    refuse(misfits(objectOf({ layout: game.measure.facts.properties.layout }), { layout }));
  const { answer, faults, failure } = await lookAt(game, battle);
  if (!answer) refuse(faults ?? [{ detail: failure }]);
  const { options } = answer.result;
  const pending = hasDice(draft) ? unfinished(game, draft, options) : undefined;
  const past = leadsTo(game, log, { battle, layout }) ? { log } : { log: [], remark: LOG_DROPPED };
  return storeAsNew(game, { name, isSample, seed, battle, layout, options, pending, ...past });
}

/** The action from a file whose dice are not finished. Throws what is wrong with it. */
function unfinished(game, { option: stored, facts, dice, decidedAt, measured }, options) {
  const option = findOffer(options, stored);
  if (!option) throw new Error("Its unfinished action does not belong to its battle.");
  const parts = { facts: actionOf(game, option), dice: game.play.request.properties.dice };
  const pending = { facts: { ...facts, ...givenBy(game, option) }, dice };
  const schema = objectOf({
    unfinished_action: objectOf(parts, { measured: measuredSchema(game) }),
  });
  refuse(misfits(schema, { unfinished_action: { ...pending, measured } }));
  return { option, facts, dice: { rolls: [], ...dice }, decidedAt, measured };
}

/**
 * Whether undoing a log gives the battles that it was played in. It is not played again to find
 * out, since a corrected ruling would then cost an honest log.
 */
function leadsTo(game, log, position) {
  let now = position;
  try {
    for (const entry of log.toReversed()) {
      const then = before(now, entry);
      const fits = entry.seal
        ? entry.seal === sealOf(entry, then, now)
        : isPlausible(game, entry, then.battle, now.battle);
      if (!fits) return false;
      now = then;
    }
  } catch {
    return false;
  }
  return log.length === 0 || Boolean(log[0].seal) || isUntouched(game, now.battle);
}

/** An entry with no seal must at least have the clock, the dice and the effect that it claims. */
function isPlausible(game, { at, rolls, undo }, then, now) {
  return (
    misfits(game.play.result.properties.battle, then).length === 0 &&
    clock(at) === clock(then) &&
    (now.dice_thrown ?? 0) - (then.dice_thrown ?? 0) === rolls.length &&
    undo.every((change) => !isSame(changed(now, [change]), now))
  );
}
