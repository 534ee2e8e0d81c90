// A battle: the turn at the top, its board or its map, and the way on at the foot.

import { post } from "../lib/api.js";
import { button, fill, h, notice } from "../lib/dom.js";
import { inTab } from "../lib/storage.js";
import { prose } from "../lib/words.js";
import { bareLayout } from "../map/layout.js";
import { MapView } from "../map/view.js";
import { ActionSheet } from "./action.js";
import { clockFace, Foot } from "./bars.js";
import { BoardView } from "./board-view.js";
import { mayDropDice, mayEndStep, unfinished } from "./cautions.js";
import { findOffer, onwardIn } from "./offers.js";
import { showLog } from "./report.js";
import { SavedBattle } from "./saved.js";
import { hasDice } from "./stored.js";
import { redo, reopen, undo } from "./undoing.js";

/**
 * @typedef {BattleScreen} Table
 *
 * @typedef {object} View The board, or the map.
 * @property {HTMLElement} node
 * @property {(notices: Node[]) => void} show Draw the battle as it now stands.
 * @property {(call: Promise) => Promise} during Hold still until a call is answered.
 * @property {() => void} showDue
 * @property {string} [objection] Why the step may not end yet.
 * @property {(option: object) => boolean} [rulesOut]
 */

/** Throws why it cannot be opened. */
export function openBattle(game, id, rules) {
  const saved = new SavedBattle(game, id);
  if (saved.trouble) throw new Error(saved.trouble);
  return new BattleScreen(saved, rules);
}

/** @implements {import("../main.js").Screen} */
class BattleScreen {
  #clock = h("h2.clock", { tabindex: -1 });
  #flip = button("", () => this.#turnTo(this.#view === this.map ? "board" : "map"), {
    class: "flip",
  });
  #foot = new Foot({
    undo: () => this.inTurn(() => undo(this)),
    redo: () => this.inTurn(() => redo(this)),
    endStep: () => this.inTurn(() => this.#playOn(false)),
    endTurn: () => this.inTurn(() => this.#playOn(true)),
    showDue: () => this.#view.showDue(),
  });
  #board;
  /** @type {MapView | undefined} */
  map;
  /** @type {View} */
  #view;
  #sheet;
  #queue = Promise.resolve();
  #isClosed = false;

  constructor(saved, rules) {
    Object.assign(this, { saved, rules, title: saved.title });
    this.#view = this.#board = new BoardView(saved, this);
    const log = button("Log", () => showLog(saved, rules));
    const top = h("div.top", {}, this.#clock, this.#flip, log);
    this.node = h("div.battle", {}, top, this.#view.node, this.#foot.node);
    this.redraw();
    this.inTurn(() => this.#resume());
  }

  close() {
    this.#isClosed = true;
    this.#sheet?.close();
  }

  onStorage() {
    if (this.saved.slot.isStale) this.onStale();
  }

  /** Another tab has played on, so whatever this one was about to store is dropped. */
  onStale() {
    this.#sheet?.close();
    this.saved.read();
    if (this.saved.trouble) return location.assign("#");
    this.redraw("This battle is also open in another tab, and this one has caught up with it.");
    return this.inTurn();
  }

  redraw(message, ...remedies) {
    const { saved } = this;
    const { layout, pending } = saved.state;
    this.map = layout && (this.map ?? new MapView(saved, this));
    const view = (inTab.get(saved.id) !== "board" && this.map) || this.#board;
    if (view !== this.#view) this.#view.node.replaceWith((this.#view = view).node);
    fill(this.#clock, clockFace(saved));
    fill(this.#flip, view === this.map ? "Board" : "Map").hidden = !layout;
    const resume = button("Go on with it", () => this.open(saved.state.pending));
    const waiting =
      (view === this.map ? pending : hasDice(pending)) && notice(unfinished(pending), resume);
    view.show([message && notice(message, remedies), waiting]);
    this.#foot.show(saved.state);
  }

  /** Take the latest action back as far as its last die, or its facts if Umpire rolled. */
  correct() {
    this.inTurn(async () => (await undo(this)) && reopen(this));
  }

  /**
   * A tap is meant for the battle as shown. It waits for any call, and lapses if that plays.
   * Whichever view is shown, a map is then measured, since the service may have tokens to move.
   */
  inTurn(task) {
    const { battle, log } = this.saved.state;
    const run = async () => {
      const { state } = this.saved;
      if (this.#isClosed || state?.battle !== battle || state.log.length !== log.length) return;
      await task?.();
      if (!this.#isClosed) await this.map?.catchUp();
    };
    this.#queue = this.#queue.then(run).catch(reportError);
  }

  open(pending) {
    this.#sheet = new ActionSheet(this.saved, pending, this);
    this.#sheet.dialog.addEventListener("close", () => {
      this.#clock.focus({ preventScroll: true });
      if (this.saved.state) this.inTurn();
    });
  }

  /** Play an action whose facts are complete. Only if it needs dice does its sheet open. */
  async play(pending) {
    const { saved } = this;
    const { battle } = saved.state;
    const { answer } = await post(saved.game.play.path, saved.requestFor(pending));
    if (this.#isClosed || saved.state?.battle !== battle) return;
    if (!answer?.result?.applied) this.open(pending);
    else if (saved.commit(pending, answer)) this.redraw();
    else this.onStale();
  }

  /** Change the map, and nothing in the battle. */
  arrange(label, layout, message) {
    this.inTurn(() => (this.saved.arrange(label, layout) ? this.redraw(message) : this.onStale()));
  }

  async giveMap() {
    if (!(await mayDropDice(this.saved.state))) return;
    inTab.set(this.saved.id, "map");
    this.arrange("Give the battle a map", bareLayout(this.saved.state.battle));
  }

  #turnTo(view) {
    inTab.set(this.saved.id, view);
    this.redraw();
  }

  /** @returns {Promise<boolean>} Whether a call did its work. */
  async attempt(call, ifNot) {
    const { answer, faults, failure } = await this.#view.during(call);
    if (this.#isClosed || !this.saved.state) return false;
    if (answer === false) this.onStale();
    else this.redraw(!answer && `${ifNot} ${failure ?? prose(faults[0].detail)}`);
    return Boolean(answer);
  }

  async #resume() {
    const { saved } = this;
    if (!(await this.attempt(saved.refresh(), "The options shown may be out of date."))) return;
    const { remark, pending } = saved.state;
    if (remark && saved.update({ remark: undefined })) this.redraw(remark);
    if (pending) this.goOnWith(pending);
  }

  /** Open an action that was stored, with its option as the battle now gives it. */
  goOnWith({ option, ...pending }) {
    const offer = findOffer(this.saved.state.options, option);
    this.open({ ...pending, option: offer ? { ...offer, label: option.label } : option });
  }

  async #playOn(wholeTurn) {
    const { state } = this.saved;
    const { objection } = this.#view;
    const choose = (option) => this.map?.choose(option) || this.#board.choose(option);
    if (objection) return this.redraw(objection);
    const options = state.options.filter((option) => !this.#view.rulesOut?.(option));
    if (!onwardIn(state.options) || !(await mayEndStep({ ...state, options }, choose)))
      return false;
    return this.attempt(
      this.saved.playOn(wholeTurn, this.map?.onward?.placements),
      "Nothing was played.",
    );
  }
}
