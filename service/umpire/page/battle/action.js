// One action, from its facts through its dice to what happened.

import { callFor } from "../answer/dice.js";
import { oddsCard } from "../answer/odds.js";
import { failureView, Panel } from "../answer/panel.js";
import { traceCard } from "../answer/rules.js";
import { nextRoll } from "../answer/tray.js";
import { clearFaults, showFaults } from "../form/faults.js";
import { button, buttons, fill, h, PRIMARY } from "../lib/dom.js";
import { isSame } from "../lib/schema.js";
import { pinned, sheet, uncover } from "../lib/sheets.js";
import { label } from "../lib/words.js";
import { faultsIn } from "./asking.js";
import { assaultSummary } from "./due.js";
import { factsForm } from "./facts.js";
import { rememberedLine } from "./first-facts.js";
import { movesSoFar } from "./moves.js";
import { asEntry, factsLine, inBrief, lastToBefall, preview, report } from "./report.js";
import {
  SECOND_CHANCE,
  secondChanceCard,
  trialRequest,
  withoutLapsedChoice,
} from "./second-chance.js";
import { hasDice } from "./stored.js";
import { subjectOf } from "./words.js";

export class ActionSheet {
  #panel = new Panel();
  #assault = h("div");
  #given = h("div");
  /** The facts that the player has said are a correction. */
  #corrected;

  /**
   * @param {import("./saved.js").SavedBattle} saved
   * @param {import("./stored.js").Pending} pending
   * @param {{rules: Map, redraw: Function, correct: Function, onStale: Function}} table
   */
  constructor(saved, pending, table) {
    const { option, facts, dice, measured } = pending;
    const form = measured ? { node: h("div"), read: () => facts } : factsForm(saved, option, facts);
    Object.assign(this, { saved, table, pending, form });
    this.form.node.addEventListener("input", ({ target }) => {
      const field = target.closest(".field:not(:has(.picker))");
      const ask = () => this.#ask().then(() => uncover(this.dialog, field));
      if (this.#keep({ facts: this.form.read() })) this.#panel.soon(ask);
    });
    fill(this.#assault, assaultSummary(saved.state.battle));
    const { node, line } = this.#panel;
    const parts = [this.#assault, this.form.node, this.#given, node, h("p.unseen", {}, line)];
    const subtitle = measured || saved.state.battle.assault ? option.label : subjectOf(option);
    this.dialog = sheet(label(option.action), subtitle, parts);
    this.dialog.addEventListener("cancel", () => this.#dismissed());
    const now = { facts: dice ? facts : this.form.read() };
    // Opening what is stored already must not disturb another tab.
    if (isSame({ ...pending, ...now }, saved.state.pending)) this.#showFacts();
    else if (!this.#keep(now)) {
      this.close();
      return;
    }
    this.#ask(Boolean(dice));
  }

  close() {
    this.#panel.wait();
    this.dialog.close();
  }

  #dismissed() {
    this.#panel.wait();
    if (this.saved.state.pending && !hasDice(this.pending))
      this.saved.update({ pending: undefined });
    this.table.redraw();
  }

  /** Store the action as it now stands. */
  #keep(changes) {
    this.pending = withoutLapsedChoice({ ...this.pending, ...changes });
    this.#showFacts();
    return this.saved.update({ pending: this.pending }) || this.table.onStale();
  }

  /** Once there are dice, the facts are settled, and a line takes the place of their form. */
  #showFacts() {
    const { dice } = this.pending;
    this.form.node.hidden = Boolean(dice) || !this.form.node.hasChildNodes();
    fill(this.#given, dice && factsLine(this.saved, this.pending));
  }

  async #ask(takesFocus) {
    const { saved, pending } = this;
    const { game } = saved;
    if (this.#asksFirst()) return;
    const send = (request, faults = []) => this.#panel.ask(game.play.path, request, faults);
    const reply = await send(saved.requestFor(pending), faultsIn(game, pending));
    if (!reply) return;
    clearFaults(this.form);
    const { answer } = reply;
    if (pending.dice && answer?.result?.applied) {
      const request = trialRequest(saved, pending, answer);
      const trial = request ? await send(request) : {};
      if (!trial) return;
      if (trial.failure) this.#panel.show(this.#view(trial), true);
      else if (trial.answer?.next_roll) this.#panel.show(this.#secondChance(answer), true);
      else this.#played(answer);
    } else this.#panel.show(this.#view(reply), takesFocus);
    if (pending.dice) this.dialog.scrollTo(0, 0);
  }

  /** A report never takes back part of a move unless the player says that it should. */
  #asksFirst() {
    const { option, facts, dice, measured } = this.pending;
    if (dice || measured || facts === this.#corrected || facts.distance === undefined) return false;
    const correct = () => (this.#corrected = facts) && this.#ask(true);
    const view = movesSoFar(this.saved, option)?.question(facts, {
      correct,
      rewrite: this.form.write,
    });
    if (view) this.#panel.show({ ...view, content: pinned(view.content) });
    return Boolean(view);
  }

  #view({ answer, faults, failure }) {
    const { rules } = this.table;
    const { dice } = this.pending;
    if (failure) return failureView(failure, () => this.#ask(true), Boolean(dice));
    const back = dice && buttons(button("Clear the dice", this.#roller().clear));
    if (faults) return this.#refusal(faults, back);
    const [odds, trace] = [oddsCard(answer), traceCard(answer, rules)];
    if (answer.next_roll) {
      const call = nextRoll(answer, this.#roller(), Boolean(dice));
      if (!dice) call.firstChild.after(rememberedLine(this.saved.game, this.pending));
      const content = dice ? [call, trace, odds] : [odds, trace, pinned(call)];
      return { line: callFor(answer.next_roll), content };
    }
    const onConfirm = () => this.#played(answer);
    const { line, content } = preview(this.saved.state, answer, rules, onConfirm);
    return { line, content: [trace, pinned(h("div.baize", {}, content, back))] };
  }

  /** Until it is filled in, what is due shows why it is: the player may need a failure's margin. */
  #refusal(faults, remedy) {
    const inForm = ({ pointer, ...fault }) => ({
      ...fault,
      pointer: pointer.replace(/^\/actions\/0\/\w+/, ""),
    });
    const view = showFaults(this.form, faults.map(inForm), remedy);
    const { option } = this.pending;
    const cause = option.due && lastToBefall(this.saved.state, option);
    const content = [cause && traceCard(cause, this.table.rules), pinned(view.content)];
    return { ...view, content };
  }

  #secondChance(answer) {
    const { facts, dice: sent } = this.pending;
    const dice = { ...sent, rolls: sent.rolls.slice(0, answer.rolls.length) };
    const choice = (team) => ({ facts: { ...facts, [SECOND_CHANCE]: team }, dice });
    const [sofar, roller] = [asEntry(this.pending, answer), this.#roller()];
    const card = secondChanceCard(this.saved, this.pending, sofar, {
      take: (team) =>
        this.#keep({ ...choice(team), decidedAt: dice.rolls.length }) && this.#ask(true),
      accept: () => this.#played(answer),
      undo: () => (dice.seed ? roller.clear() : roller.enter(dice.rolls.slice(0, -1))),
    });
    return { line: inBrief(sofar), content: [card, traceCard(answer, this.table.rules)] };
  }

  /** Dice get a report. Without them, the player has already seen what happens. */
  #played(answer) {
    const { saved, table } = this;
    if (!saved.commit(this.pending, answer)) return table.onStale();
    table.redraw();
    if (answer.rolls.length === 0) return this.close();
    const entry = saved.state.log.at(-1);
    const undo = () => {
      this.close();
      table.correct();
    };
    const actions = buttons(
      button("Back to the table", () => this.close(), PRIMARY),
      button("Undo", undo),
    );
    fill(this.#given);
    fill(this.#assault, assaultSummary(saved.state.battle));
    const content = report(saved, entry, table.rules, actions);
    return this.#panel.show({ line: inBrief(entry), content }, true);
  }

  /** @returns {import("../answer/dice.js").Roller} */
  #roller() {
    const use = (dice) => this.#keep({ dice }) && this.#ask(true);
    return {
      keep: (rolls) => this.#keep({ dice: { rolls } }),
      enter: (rolls) => use({ rolls }),
      rollAfter: (rolls) => use({ rolls, seed: this.saved.state.seed }),
      clear: () => use(undefined),
    };
  }
}
