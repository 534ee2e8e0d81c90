// A battle: the turn at the top, what is due, the two forces, and the way on at the foot.

import { button, fill, h, notice } from "../lib/dom.js";
import { prose } from "../lib/words.js";
import { ActionSheet } from "./action.js";
import { firstFacts } from "./asking.js";
import { clockFace, Foot, isChoice } from "./bars.js";
import { board } from "./board.js";
import { mayDropDice, mayEndStep, unfinished } from "./cautions.js";
import { dueCard } from "./due.js";
import { findOffer, onwardIn } from "./offers.js";
import { lastPlayed, showLog } from "./report.js";
import { SavedBattle } from "./saved.js";
import { hasDice } from "./stored.js";
import { clock } from "./words.js";

/** Throws why it cannot be opened. */
export function openBattle(game, id, rules) {
  const saved = new SavedBattle(game, id);
  if (saved.trouble) throw new Error(saved.trouble);
  return new BattleScreen(saved, rules);
}

/** @implements {import("../main.js").Screen} */
class BattleScreen {
  #top = h("h2.clock", { tabindex: -1 });
  #messages = h("div", { role: "status" });
  #table = h("div.table");
  #foot = new Foot({
    undo: () => this.#inTurn(() => this.#undo()),
    redo: () => this.#inTurn(() => this.#redo()),
    endStep: () => this.#inTurn(() => this.#playOn(false)),
    endTurn: () => this.#inTurn(() => this.#playOn(true)),
    showDue: () => this.#showDue(),
  });
  #tapped = new Map();
  #sheet;
  #queue = Promise.resolve();
  #isClosed = false;
  /** The step and the due options that were last drawn. */
  #moment;

  constructor(saved, rules) {
    Object.assign(this, { saved, rules, title: saved.title });
    const log = button("Log", () => showLog(saved, rules));
    const top = h("div.top", {}, this.#top, log);
    this.node = h("div.battle", {}, top, this.#messages, this.#table, this.#foot.node);
    this.redraw();
    this.#inTurn(() => this.#resume());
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
    if (this.saved.trouble) location.assign("#");
    else
      this.redraw("This battle is also open in another tab, and this one has caught up with it.");
  }

  redraw(message, ...remedies) {
    const { saved } = this;
    const { state } = saved;
    const choose = (option) => this.#choose(option);
    const resume = button("Go on with it", () => this.#open(saved.state.pending));
    this.#tapped.clear();
    fill(this.#top, clockFace(saved));
    fill(this.#messages, message && notice(message, remedies));
    fill(
      this.#table,
      hasDice(state.pending) && notice(unfinished(state.pending), resume),
      dueCard(state, choose),
      lastPlayed(saved, this.rules),
      board(saved, this.#tapped, choose),
    );
    this.#foot.show(state);
    this.#table.inert = false;
    const moment = JSON.stringify([clock(state.battle), state.options.filter(({ due }) => due)]);
    if (this.#moment && (message || moment !== this.#moment)) scrollTo(0, 0);
    this.#moment = moment;
  }

  /** Take the latest action back as far as its last die, or its facts if Umpire rolled. */
  correct() {
    this.#inTurn(async () => (await this.#undo()) && this.#reopen());
  }

  /** A tap is meant for the battle as shown. It waits for any call, and lapses if that plays. */
  #inTurn(task) {
    const { log } = this.saved.state;
    const run = () => !this.#isClosed && this.saved.state?.log === log && task();
    this.#queue = this.#queue.then(run).catch(reportError);
  }

  /** Hold the table still during a call. @returns {Promise<boolean>} Whether it did its work. */
  async #during(call, ifNot) {
    this.#table.inert = true;
    const { answer, faults, failure } = await call;
    if (this.#isClosed || !this.saved.state) return false;
    if (answer === false) this.onStale();
    else this.redraw(!answer && `${ifNot} ${failure ?? prose(faults[0].detail)}`);
    return Boolean(answer);
  }

  async #resume() {
    const { saved } = this;
    if (!(await this.#during(saved.refresh(), "The options shown may be out of date."))) return;
    const { remark, pending, options } = saved.state;
    if (remark && saved.update({ remark: undefined })) this.redraw(remark);
    if (!pending) return;
    this.#open({ ...pending, option: findOffer(options, pending.option) ?? pending.option });
  }

  #open(pending) {
    this.#sheet = new ActionSheet(this.saved, pending, this);
    this.#sheet.dialog.addEventListener("close", () => this.#top.focus({ preventScroll: true }));
  }

  async #choose(option) {
    const { pending } = this.saved.state;
    if (hasDice(pending) && findOffer([option], pending.option)) this.#open({ ...pending, option });
    else if (await mayDropDice(this.saved.state)) {
      this.#open({ option, facts: firstFacts(this.saved, option, this.#tapped) });
    }
  }

  #showDue() {
    const { state } = this.saved;
    if (!isChoice(state)) return this.#choose(state.options[0]);
    scrollTo(0, 0);
    return this.#table.querySelector(".due button").focus({ preventScroll: true });
  }

  async #playOn(wholeTurn) {
    const { state } = this.saved;
    if (!onwardIn(state.options) || !(await mayEndStep(state, (each) => this.#choose(each))))
      return;
    await this.#during(this.saved.playOn(wholeTurn), "Nothing was played.");
  }

  /** @returns {Promise<boolean>} Whether an action that had been played was taken back. */
  async #undo() {
    const { saved } = this;
    const { pending, log } = saved.state;
    if (hasDice(pending)) {
      if (!(await mayDropDice(this.saved.state))) return false;
      if (saved.undoPending()) this.redraw(`Discarded: ${pending.option.label}.`);
      else this.onStale();
      return false;
    }
    const entry = log.at(-1);
    if (!entry || !(await this.#during(saved.undo(), "Nothing was undone."))) return false;
    const mend = button(entry.byHand ? "Correct its last die" : "Change it", () => this.#reopen());
    this.redraw(`Undone: ${entry.option.label}.`, !entry.option.step && mend);
    return true;
  }

  async #redo() {
    const { entry, pending } = this.saved.state.undone?.at(-1) ?? {};
    if (!(entry ?? pending) || !(await mayDropDice(this.saved.state))) return;
    const isDone = await this.#during(this.saved.redo(), "Nothing was redone.");
    if (isDone && entry) this.redraw(`Redone: ${entry.option.label}.`);
  }

  /** Enter again the action that has just been undone. */
  #reopen() {
    const { options, undone } = this.saved.state;
    const { option, facts, rolls, byHand, decidedAt } = undone.at(-1).entry;
    const dice = byHand ? { rolls: rolls.slice(0, -1) } : undefined;
    this.#open({ option: findOffer(options, option) ?? option, facts, dice, decidedAt });
  }
}
