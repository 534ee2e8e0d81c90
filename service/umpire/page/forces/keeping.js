// Keeping an army, which never replaces a different one unasked.

import { changes } from "../battle/changes.js";
import { choice } from "../lib/dialogs.js";
import { inWords, isObject, parseJson } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { UNIT } from "../lib/units.js";
import { label, placeOf } from "../lib/words.js";
import { faultsInArmy } from "./checks.js";
import {
  checkArmy,
  isSameArmy,
  keptAs,
  plainSide,
  sampleArmies,
  shelve,
  sideIn,
} from "./library.js";
import { finished, withTypes } from "./schema.js";

/** @typedef {import("./library.js").Army} Army */

const MOST_DIFFERENCES = 4;

const nameOf = ({ army }) => army.id;

/** The forces that are being entered. */
export const draftSlot = (game) => new Slot(`${game.folder}forces`);

/** @returns {string} How an army differs from the kept one, in sentences. */
export function differences(game, army, kept) {
  const [here, there] = [army, kept].map((each) => plainSide(game, each, army[UNIT]));
  const say = (value) => {
    if (Array.isArray(value)) return value.map(say).join(", ");
    if (isObject(value)) return value.id ?? value.name ?? "given";
    if (value === undefined) return "not given";
    return typeof value === "boolean" ? (value ? "yes" : "no") : label(String(value));
  };
  const sentence = ({ path, value }) => {
    const now = path.reduce((part, key) => part[key], here);
    return `${placeOf(`/${path.join("/")}`, here)}: ${say(now)} here, and ${say(value)} as kept.`;
  };
  const all = changes(here, there).map(sentence);
  const more = all.length - MOST_DIFFERENCES;
  return [...all.slice(0, MOST_DIFFERENCES), ...(more > 0 ? [`And ${more} more.`] : [])].join(" ");
}

/** Whether keeping it would replace a different army, or one that cannot be read. */
export function wouldReplace(game, army) {
  const other = keptAs(game, army.army.id);
  return Boolean(other) && !(other.value && isSameArmy(game, other.value, army));
}

/** @returns {Promise<boolean | undefined>} Whether it was kept, or nothing if the player left. */
export async function keepArmy(game, army) {
  if (wouldReplace(game, army)) {
    const { title, value } = keptAs(game, army.army.id);
    const how = value ? differences(game, army, value) : "";
    const text = `You already keep an army named ${title}, and this one is different. ${how}`;
    const [no, yes] = ["Keep the old one", "Replace it"];
    const answer = await choice("Replace the kept army?", text, no, yes);
    if (answer !== yes) return answer === no ? false : undefined;
  }
  shelve(game, army);
  return true;
}

/**
 * Keep the two armies of a battle, and first any that needs no question. A sample that is unchanged
 * is always on offer, and a kept army that takes the field stays as it is, whatever it meets.
 * @param {Army[]} armies
 * @returns {Promise<boolean>} False if the player left a question unanswered.
 */
export async function keepArmies(game, armies) {
  const isSample = (army) => sampleArmies(game).some((each) => isSameArmy(game, each, army));
  const own = armies.filter((army) => !isSample(army));
  for (const army of own) if (!wouldReplace(game, army)) shelve(game, army);
  const settled = new Set(own.filter((army) => !wouldReplace(game, army)).map(nameOf));
  for (const army of own) {
    if (settled.has(nameOf(army))) continue;
    const isKept = await keepArmy(game, army);
    if (isKept === undefined) return false;
    if (isKept) settled.add(nameOf(army));
  }
  return true;
}

/** @returns {Promise<string>} What became of the army in a file. Or throws what is wrong. */
export async function importArmy(game, content) {
  const army = checkArmy(game, content);
  const { id } = army.army;
  const [fault] = await faultsInArmy(game, army);
  const older = keptAs(game, id)?.value;
  if (!(await keepArmy(game, army))) return `The ${id} that you keep is as it was.`;
  if (older) replaceInDraft(game, older, army);
  const kept = `${id} is now among your ${game.name} armies, under Enter forces.`;
  if (!fault) return kept;
  return `${kept} It cannot begin a battle until you put this right. ${inWords(fault, army.army)}`;
}

/** A side that is only a copy of an army follows it. One with changes of its own is left. */
function replaceInDraft(game, older, newer) {
  const slot = draftSlot(game);
  try {
    const { sides, ...draft } = parseJson(slot.read());
    const follow = (side) =>
      isSameArmy(game, older, { ...draft, army: finished(side) })
        ? withTypes(game, sideIn(game, newer, draft[UNIT]))
        : side;
    slot.write({ ...draft, sides: sides.map(follow) });
  } catch {
    // There is no draft, or it is for its own screen to say that it cannot be read.
  }
}
