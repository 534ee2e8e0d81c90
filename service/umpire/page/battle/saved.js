// A battle in this browser, and the calls that take it forward and back.

import { post } from "../lib/api.js";
import { unpack } from "../lib/files.js";
import { parse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { withPlacements } from "../map/layout.js";
import { changed, changes } from "./changes.js";
import { givenBy, onwardIn, withoutChoices } from "./offers.js";
import { before, sealed, stateSchema } from "./stored.js";
import { titleOf, turnOf } from "./words.js";

/** @typedef {import("../lib/api.js").Reply} Reply */

export function addressOf(game, id) {
  return `#${new URLSearchParams({ game: game.id, ...(id && { battle: id }) })}`;
}

/** @returns {Promise<Reply>} What may be done in a battle, and what may not. */
export const lookAt = (game, battle) =>
  post(game.play.path, { battle, actions: [], include_barred: true });

const positionOf = ({ battle, layout, options, barred }) => ({ battle, layout, options, barred });

export class SavedBattle {
  /** @type {import("./stored.js").State | undefined} Absent if there is `trouble`. */
  state;

  constructor(game, id) {
    Object.assign(this, { game, id, slot: new Slot(`${game.folder}battles/${id}`) });
    this.read();
  }

  static all(game) {
    const ids = Slot.under(`${game.folder}battles/`).map(({ name }) => name.split("/").pop());
    return ids.map((id) => new SavedBattle(game, id));
  }

  get title() {
    if (!this.state) return "A battle that cannot be read";
    return this.state.name ?? titleOf(this.state.battle);
  }

  read() {
    const text = this.slot.read();
    try {
      if (!text) throw new Error("It is not in this browser. Export it there, and import it here.");
      unpack(text, ["battle"], [this.game]);
      [this.state, this.trouble] = [parse(stateSchema(this.game), text), undefined];
    } catch (error) {
      [this.state, this.trouble] = [undefined, error.message];
    }
  }

  /** @returns {boolean} False, with nothing changed, if another tab got there first. */
  update(parts) {
    const state = { ...this.state, playedAt: Date.now(), ...parts };
    if (!this.slot.write(state)) return false;
    this.state = state;
    return true;
  }

  rename(name) {
    this.read();
    if (this.state) this.update({ name, playedAt: this.state.playedAt });
  }

  /** @returns {Promise<Reply>} Another release may have stored it, so its options are asked for. */
  async refresh() {
    const { state } = this;
    const reply = await lookAt(this.game, state.battle);
    const { options, barred } = reply.answer?.result ?? state;
    if (state === this.state) this.state = { ...state, options, barred };
    return reply;
  }

  /** @param {import("./stored.js").Pending} pending */
  requestFor({ option, facts, dice = { rolls: [] }, measured }, battle = this.state.battle) {
    const first = { [option.action]: { ...givenBy(this.game, option), ...facts } };
    const actions = [first, ...(measured?.more ?? [])];
    return { battle, actions, dice, include_odds: dice.seed === undefined, include_barred: true };
  }

  /** Take the answer to an action as played. */
  commit({ option, facts, dice, decidedAt, measured }, { result, rolls, trace }) {
    const byHand = rolls.length > 0 && dice.seed === undefined;
    const played = { option: withoutChoices(option), facts, rolls, byHand, decidedAt, measured };
    const layout = withPlacements(this.state.layout, measured?.placements);
    return this.#enter({ ...played, events: result.events, trace }, { ...result, layout });
  }

  /** Change the map alone. That has an entry in the log, so that it can be undone. */
  arrange(label, layout) {
    const option = { action: "arrange", label, due: false };
    const entry = { option, facts: {}, rolls: [], events: [], trace: [] };
    return this.#enter(entry, { ...this.state, layout });
  }

  /** Count as part of the latest entry what followed from it: a new layout, and any action. */
  amend(layout, { result = this.state, trace = [] } = {}) {
    const { log } = this.state;
    const [entry, now] = [log.at(-1), positionOf({ ...result, layout })];
    if (!entry) return this.update(now);
    const whole = sealed(
      { ...entry, trace: [...entry.trace, ...trace] },
      before(this.state, entry),
      now,
    );
    return this.update({ ...now, log: log.with(-1, whole) });
  }

  #enter(played, after) {
    const { battle, log } = this.state;
    const { turn, side, step } = battle;
    const entry = sealed({ ...played, at: { turn, side, step } }, this.state, after);
    const ended = { pending: undefined, undone: undefined };
    return this.update({ ...positionOf(after), log: [...log, entry], ...ended });
  }

  // In the three calls below, the answer is false if another tab has played in the meantime.

  /** @returns {Promise<Reply>} End the step, or each until the turn ends or something is due. */
  async playOn(wholeTurn, placements) {
    const { state } = this;
    const [option, events, trace] = [onwardIn(state.options), [], []];
    let now = state;
    do {
      const request = this.requestFor({ option: onwardIn(now.options) }, now.battle);
      const reply = await post(this.game.play.path, request);
      if (!reply.answer) return reply;
      now = reply.answer.result;
      if (!now.applied) return { faults: [{ detail: reply.answer.trace.at(-1).text }] };
      events.push(...now.events);
      trace.push(...reply.answer.trace);
    } while (wholeTurn && onwardIn(now.options) && turnOf(now.battle) === turnOf(state.battle));
    const label = wholeTurn ? "End the turn" : option.label;
    const played = {
      option: { ...option, label },
      facts: {},
      measured: placements && { more: [], placements },
    };
    const answer = { result: { ...now, events }, rolls: [], trace };
    return { answer: state === this.state && this.commit(played, answer) };
  }

  /** @returns {Promise<Reply>} */
  async undo() {
    const { battle, layout, log, undone = [] } = this.state;
    const entry = log.at(-1);
    let then;
    try {
      then = before(this.state, entry);
    } catch {
      return { failure: "The log does not belong to this battle." };
    }
    const step = {
      entry,
      redo: changes(then.battle, battle),
      redoMap: changes(then.layout, layout),
    };
    return this.#goTo({ ...then, log: log.slice(0, -1), undone: [...undone, step] });
  }

  /** @returns {Promise<Reply>} */
  async redo() {
    const { battle, layout, log, undone } = this.state;
    const [{ entry, redo, redoMap = [], pending }, rest] = [undone.at(-1), undone.slice(0, -1)];
    if (pending) return { answer: this.update({ pending, undone: rest }) };
    const later = { battle: changed(battle, redo), layout: changed(layout, redoMap) };
    return this.#goTo({ ...later, log: [...log, entry], undone: rest });
  }

  /** Take back the action whose dice are not finished, and nothing that was played. */
  undoPending() {
    const { pending, undone = [] } = this.state;
    return this.update({ pending: undefined, undone: [...undone, { pending }] });
  }

  async #goTo(parts) {
    const { state } = this;
    const reply = await lookAt(this.game, parts.battle);
    if (!reply.answer) return reply;
    const { options, barred } = reply.answer.result;
    const there = { options, barred, pending: undefined, ...parts };
    return { answer: state === this.state && this.update(there) };
  }
}
