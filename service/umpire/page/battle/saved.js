// A battle as this browser keeps it, which is also its file.

import { freshSeed } from "../answer/dice.js";
import { rulesOf } from "../house-rules/store.js";
import { post } from "../lib/api.js";
import { labelFor, unpack } from "../lib/files.js";
import { misfits, parse, refuse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { changed, changes } from "./changes.js";

/**
 * @typedef {object} State
 * @property {string} seed One for the whole game: neither a retry nor an undo changes the dice.
 * @property {object} battle
 * @property {object[]} options
 * @property {Entry[]} log
 * @property {Pending} [pending]
 *
 * @typedef {object} Entry An action that was played.
 * @property {object} option
 * @property {object} facts
 * @property {{turn: number, side?: string, step: string}} at
 * @property {number[]} rolls
 * @property {object[]} events
 * @property {object[]} trace
 * @property {import("./changes.js").Change[]} undo
 *
 * @typedef {object} Pending An action that is being entered.
 * @property {object} option
 * @property {object} facts
 * @property {Record<string, string[]>} tapped The tokens that were chosen, by unit.
 * @property {{rolls: number[], seed?: string}} [dice] Absent until the player has said who rolls.
 */

/** The fields that an option can fill in for the player. */
const GIVEN = ["side", "unit", "stand", "step"];

const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const listOf = (items) => ({ type: "array", items });

function schemaOf({ play }) {
  const { battle, options, events } = play.result.properties;
  const { rolls, trace } = play.answer.properties;
  const [text, number] = [{ type: "string" }, { type: "integer" }];
  const at = object({ turn: number, step: text });
  const undo = listOf(object({ path: listOf(text) }));
  const entry = object({
    option: options.items,
    facts: object({}),
    at,
    rolls,
    events,
    trace,
    undo,
  });
  const log = listOf(entry);
  return object({ seed: text, playedAt: number, battle, options, log });
}

export function addressOf(game, id) {
  return `#${new URLSearchParams({ game: game.id, ...(id && { battle: id }) })}`;
}

/** The schema of the action that an option offers. */
export const actionOf = ({ play }, { action }) =>
  play.facts.properties.actions.items.properties[action];

/** Whether an action that is being entered holds dice, which must not be lost. */
export const hasDice = (pending) => Boolean(pending?.dice?.seed ?? pending?.dice?.rolls?.length);

export class SavedBattle {
  /** @type {State | undefined} Absent if there is `trouble`. */
  state;

  constructor(game, id) {
    Object.assign(this, { game, id, slot: new Slot(`${game.folder}battles/${id}`) });
    this.read();
  }

  static all(game) {
    const ids = Slot.under(`${game.folder}battles/`).map(({ name }) => name.split("/").pop());
    return ids.map((id) => new SavedBattle(game, id));
  }

  read() {
    const text = this.slot.read();
    try {
      if (!text) throw new Error("It is not in this browser. Export it there, and import it here.");
      unpack(text, ["battle"], [this.game]);
      [this.state, this.trouble] = [parse(schemaOf(this.game), text), undefined];
    } catch (error) {
      [this.state, this.trouble] = [undefined, error.message];
    }
  }

  /** @returns {boolean} False, with nothing changed, if another tab got there first. */
  update(parts) {
    const state = { ...this.state, ...parts, playedAt: Date.now() };
    if (!this.slot.write(state)) return false;
    this.state = state;
    return true;
  }

  /** @param {Pending} pending */
  requestFor({ option, facts, dice = { rolls: [] } }) {
    const actions = [{ [option.action]: { ...givenBy(this.game, option), ...facts } }];
    return { battle: this.state.battle, actions, dice, include_odds: dice.seed === undefined };
  }

  /** @returns {Entry | undefined} The latest action to befall an option's unit, or its stand. */
  lastToBefall({ unit, stand }) {
    const befalls = (event) => event.unit === unit && (!stand || event.stands?.includes(stand));
    return this.state.log.findLast(({ events }) => events.some(befalls));
  }

  /** Take the answer to an action as played. */
  commit({ option, facts }, { result: { battle, options, events }, rolls, trace }) {
    const { battle: before, log } = this.state;
    const { turn, side, step } = before;
    const { teams, stands, targets, weapons, ...offer } = option;
    const undo = changes(battle, before);
    const entry = { option: offer, facts, at: { turn, side, step }, rolls, events, trace, undo };
    return this.update({ battle, options, log: [...log, entry], pending: undefined });
  }

  /** @returns {Promise<import("../lib/api.js").Reply>} Its answer is false if it came too late. */
  async undo() {
    const { state } = this;
    const battle = changed(state.battle, state.log.at(-1).undo);
    const reply = await post(this.game.play.path, { battle, actions: [] });
    if (!reply.answer) return reply;
    const { options } = reply.answer.result;
    const earlier = { battle, options, log: state.log.slice(0, -1), pending: undefined };
    return { answer: state === this.state && this.update(earlier) };
  }
}

/** The fields that an option fills in for the player. */
export function givenBy(game, option) {
  const { properties } = actionOf(game, option);
  const names = GIVEN.filter((name) => name in option && properties[name]);
  return Object.fromEntries(names.map((name) => [name, option[name]]));
}

/** Store a battle under a name of its own, so that it replaces none, and go to it. */
function openAsNew(game, state) {
  const saved = new SavedBattle(game, freshSeed());
  saved.update({ ...labelFor("battle", game), ...state });
  location.assign(addressOf(game, saved.id));
}

/** @returns {Promise<import("../lib/api.js").Reply>} */
export async function beginBattle(game, facts, isSample) {
  const { rules } = rulesOf(game);
  const forces = Object.keys(rules).length > 0 ? { ...facts, house_rules: rules } : facts;
  const reply = await post(game.start.path, forces);
  if (reply.answer) {
    const { battle, options } = reply.answer.result;
    openAsNew(game, { isSample, seed: freshSeed(), battle, options, log: [] });
  }
  return reply;
}

/** The action from a file whose dice are not finished. Throws what is wrong with it. */
function unfinished(game, { option: saved, facts, dice }, options) {
  const isIt = (each) => ["action", ...GIVEN].every((name) => each[name] === saved?.[name]);
  const option = options.find(isIt);
  if (!option) throw new Error("Its unfinished action does not belong to its battle.");
  const properties = { facts: actionOf(game, option), dice: game.play.request.properties.dice };
  const pending = { facts: { ...facts, ...givenBy(game, option) }, dice };
  refuse(misfits(object({ pending: object(properties) }), { pending }));
  return { option, facts, dice: { rolls: [], ...dice }, tapped: {} };
}

/** Throws what is wrong with it. The service judges the battle, and gives its options. */
export async function importBattle(game, text) {
  const { isSample, seed, battle, log, pending: draft } = parse(schemaOf(game), text);
  refuse(misfits(game.play.request.properties.dice, { seed }));
  try {
    log.reduceRight((later, { undo }) => changed(later, undo), battle);
  } catch {
    throw new Error("Its log does not belong to its battle.");
  }
  const { answer, faults, failure } = await post(game.play.path, { battle, actions: [] });
  if (!answer) refuse(faults ?? [{ detail: failure }]);
  const { options } = answer.result;
  const pending = hasDice(draft) ? unfinished(game, draft, options) : undefined;
  openAsNew(game, { isSample, seed, battle, options, log, pending });
}
