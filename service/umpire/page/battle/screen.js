// A battle: the turn at the top, what is due, the two forces, and the way on at the foot.

import { describe } from "../house-rules/store.js";
import { post } from "../lib/api.js";
import { agrees, sheet } from "../lib/dialogs.js";
import { button, buttons, fill, h, named, notice, PRIMARY } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { label, prose, words } from "../lib/words.js";
import { ActionSheet } from "./action.js";
import { board } from "./board.js";
import { entryButton, logOf } from "./report.js";
import { hasDice, SavedBattle } from "./saved.js";
import { clock, titleOf } from "./words.js";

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
  #foot = h("div.foot");
  #tapped = new Map();
  #sheet;
  /** The step and the due options that were last drawn. */
  #moment;

  constructor(saved, rules) {
    Object.assign(this, { saved, rules, title: titleOf(saved.state.battle) });
    this.node = h("div.battle", {}, this.#top, this.#messages, this.#table, this.#foot);
    this.redraw();
    if (saved.state.pending) this.#open(saved.state.pending);
  }

  close() {
    this.#sheet?.close();
  }

  onStorage() {
    if (this.saved.slot.isStale) this.onStale();
  }

  /** Another tab has played on, so whatever this one was about to store is dropped. */
  onStale() {
    this.close();
    this.saved.read();
    if (this.saved.trouble) location.assign("#");
    else
      this.redraw("This battle is also open in another tab, and this one has caught up with it.");
  }

  redraw(message) {
    const { saved } = this;
    const { battle, options } = saved.state;
    const due = options.filter((option) => option.due);
    this.#tapped.clear();
    fill(this.#top, this.#clock());
    fill(this.#messages, message && notice(message));
    const forces = board(saved, this.#tapped, (option) => this.#choose(option));
    fill(this.#table, this.#unfinished(), this.#dueCard(due), this.#latest(), forces);
    fill(this.#foot, this.#bar(due));
    this.#table.inert = false;
    const moment = JSON.stringify([clock(battle), due]);
    if (this.#moment && (message || moment !== this.#moment)) scrollTo(0, 0);
    this.#moment = moment;
  }

  #clock() {
    const { battle } = this.saved.state;
    const { turn, side, step, winner } = battle;
    const who = winner ?? side;
    const index = battle.sides.findIndex(({ id }) => id === who);
    const steps = this.saved.game.play.result.properties.battle.properties.step.enum;
    return [
      h("span.turn", {}, h("small", {}, "Turn "), turn),
      " ",
      who && h("span.side", { "data-side": index }, named(who)),
      " ",
      h("span.step", {}, winner ? "has won" : `${label(step)} step`),
      h("span.steps", {}, !winner && steps.map((each) => h(each === step ? "i.now" : "i"))),
    ];
  }

  #unfinished() {
    const { pending } = this.saved.state;
    const resume = button("Go on with it", () => this.#open(pending));
    return (
      hasDice(pending) && notice(`${pending.option.label}: its dice are not finished.`, resume)
    );
  }

  #dueCard(due) {
    const item = (option) => button(h("b", {}, named(option.label)), () => this.#choose(option));
    return (
      due.length > 0 &&
      h("section.due", { "aria-label": "Due" }, h("h3", {}, "Due now"), due.map(item))
    );
  }

  #latest() {
    const { state } = this.saved;
    const entry = state.log.at(-1);
    if (entry) return !entry.option.step && entryButton(this.saved, entry, this.rules);
    const sample = state.isSample && " This sample’s ratings are illustrative.";
    return h("p.hint", {}, "Tap tokens to see their ratings, or to act with those alone.", sample);
  }

  #bar(due) {
    const { log, options } = this.saved.state;
    const onward = (option) => button(option.label, () => this.#choose(option), PRIMARY);
    return [
      button("Undo", () => this.undo(), { disabled: log.length === 0 }),
      button("Log", () => this.#showLog()),
      options.filter(({ step, due }) => step && !due).map(onward),
      due.length > 0 && button(`Due: ${words(due[0].action)}`, () => this.#choose(due[0]), PRIMARY),
    ];
  }

  #showLog() {
    const { game, state } = this.saved;
    const rules = describe(game, state.battle.house_rules ?? {});
    const exporter = button("Export the battle", () => download(this.title, JSON.stringify(state)));
    const about = h("p.hint", {}, `House rules: ${rules}.`);
    sheet("Log", this.title, about, buttons(exporter), logOf(this.saved, this.rules));
  }

  async #mayDropDice() {
    const { pending } = this.saved.state;
    if (!hasDice(pending)) return true;
    return agrees(
      "Discard the dice?",
      `${pending.option.label}: its dice are not finished.`,
      "Discard them",
    );
  }

  #open(pending) {
    this.#sheet = new ActionSheet(this.saved, pending, this);
    this.#sheet.dialog.addEventListener("close", () => this.#top.focus({ preventScroll: true }));
  }

  /** Hold the table still during a call that changes it. */
  #wait() {
    this.#table.inert = true;
    fill(this.#foot, h("p", { role: "status" }, "Waiting for the answer…"));
  }

  async #choose(option) {
    if (!(await this.#mayDropDice())) return;
    if (option.step) await this.#playAtOnce({ option, facts: {} });
    else this.#open({ option, tapped: Object.fromEntries(this.#tapped) });
  }

  /** A step ends in one tap, unless it turns out to need more. */
  async #playAtOnce(pending) {
    const { saved } = this;
    const { state } = saved;
    this.#wait();
    const { answer, failure } = await post(saved.game.play.path, saved.requestFor(pending));
    if (state !== saved.state || !this.node.isConnected) return;
    const isPlayed = answer?.result?.applied;
    if (isPlayed && !saved.commit(pending, answer)) return this.onStale();
    this.redraw(failure && `Nothing was played. ${failure}`);
    if (isPlayed || failure) this.#top.focus();
    else this.#open({ ...pending, tapped: {} });
  }

  async undo() {
    if (!(await this.#mayDropDice())) return;
    const undone = this.saved.state.log.at(-1).option.label;
    this.#wait();
    const { answer, faults, failure } = await this.saved.undo();
    if (answer === false) this.onStale();
    else if (answer) this.redraw(`Undone: ${undone}.`);
    else this.redraw(`Nothing was undone. ${failure ?? prose(faults[0].detail)}`);
    this.#top.focus();
  }
}
