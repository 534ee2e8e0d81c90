// One action, from its facts through its dice to what happened.

import { callFor } from "../answer/dice.js";
import { oddsCard } from "../answer/odds.js";
import { failureView, Panel } from "../answer/panel.js";
import { forbiddenBy, traceCard } from "../answer/rules.js";
import { nextRoll } from "../answer/tray.js";
import { clearFaults, showFaults } from "../form/faults.js";
import { form, isSwitch } from "../form/fields.js";
import { sheet } from "../lib/dialogs.js";
import { button, buttons, fill, h, PRIMARY } from "../lib/dom.js";
import { misfits } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { hasChoices, pickerFor, prefill } from "./pickers.js";
import { factsLine, inBrief, outcome, report } from "./report.js";
import { actionOf, givenBy, hasDice } from "./saved.js";
import { subjectOf } from "./words.js";

/** What the player is asked: an action's fields, less those that its option gives or rules out. */
function factsSchema(game, option) {
  const [schema, given] = [actionOf(game, option), givenBy(game, option)];
  const isAsked = (entry) => !(entry[0] in given) && hasChoices(entry, option);
  const properties = Object.fromEntries(Object.entries(schema.properties).filter(isAsked));
  return { ...schema, properties, required: schema.required.filter((name) => name in properties) };
}

export class ActionSheet {
  #panel = new Panel();
  #given = h("div");

  /**
   * @param {import("./saved.js").SavedBattle} saved
   * @param {import("./saved.js").Pending} pending With no facts, it is a new one.
   * @param {{rules: Map, redraw: Function, undo: Function, onStale: Function}} table
   */
  constructor(saved, pending, table) {
    const { game, state } = saved;
    const { option } = pending;
    this.schema = factsSchema(game, option);
    this.form = form(this.schema, pending.facts ?? prefill(this.schema, pending), {
      given: { ...givenBy(game, option), [UNIT]: state.battle[UNIT] },
      picker: pickerFor(state.battle, pending),
      isCommon: (field) => isSwitch(field) || ["team", "weapon"].includes(field["x-names"]),
    });
    Object.assign(this, { saved, table, pending: { ...pending, facts: this.form.read() } });
    this.form.node.addEventListener("input", () => {
      if (this.#keep({ facts: this.form.read() })) this.#panel.soon(() => this.#ask());
    });
    const { node, line } = this.#panel;
    const status = h("p.unseen", {}, line);
    this.dialog = sheet(
      label(option.action),
      subjectOf(option),
      this.form.node,
      this.#given,
      node,
      status,
    );
    this.dialog.addEventListener("cancel", () => this.#dismissed());
    this.#showFacts();
    if (pending.facts || this.#keep()) this.#ask(Boolean(pending.dice));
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
    this.pending = { ...this.pending, ...changes };
    this.#showFacts();
    return this.saved.update({ pending: this.pending }) || this.table.onStale();
  }

  /** Once there are dice, the facts are settled, and a line takes the place of their form. */
  #showFacts() {
    const { dice } = this.pending;
    this.form.node.hidden = Boolean(dice) || Object.keys(this.schema.properties).length === 0;
    fill(this.#given, dice && factsLine(this.saved, this.pending));
  }

  async #ask(takesFocus) {
    const { saved, pending } = this;
    const faults = misfits(this.schema, pending.facts);
    const reply = await this.#panel.ask(saved.game.play.path, saved.requestFor(pending), faults);
    if (!reply) return;
    clearFaults(this.form);
    if (pending.dice && reply.answer?.result?.applied) this.#played(reply.answer);
    else this.#panel.show(this.#view(reply), takesFocus);
    if (pending.dice) this.dialog.scrollTo(0, 0);
  }

  #view({ answer, faults, failure }) {
    const { rules } = this.table;
    const { dice } = this.pending;
    if (failure) return failureView(failure, () => this.#ask(true), Boolean(dice));
    if (faults) return this.#refusal(faults);
    const [odds, trace] = [oddsCard(answer), traceCard(answer, rules)];
    if (answer.next_roll) {
      const call = nextRoll(answer, this.#roller(), Boolean(dice));
      const content = dice ? [call, trace, odds] : [odds, trace, pinned(call)];
      return { line: callFor(answer.next_roll), content };
    }
    const { result } = answer;
    if (!result.applied) {
      const lead = h("p.lead", { "data-tone": "no" }, "Not allowed");
      const verdict = h("div.baize", {}, h("div.verdict", {}, lead), forbiddenBy(result, rules));
      return { line: "Not allowed", content: [trace, pinned(verdict)] };
    }
    const preview = { option: this.pending.option, events: result.events, trace: answer.trace };
    const confirm = buttons(button("Confirm", () => this.#played(answer), PRIMARY));
    const verdict = h("div.baize", {}, outcome(preview), confirm);
    return { line: inBrief(preview), content: [trace, pinned(verdict)] };
  }

  /** Until it is filled in, what is due shows why it is: the player may need a failure's margin. */
  #refusal(faults) {
    const inForm = ({ pointer, ...fault }) => ({
      ...fault,
      pointer: pointer.replace(/^\/actions\/0\/\w+/, ""),
    });
    const back = this.pending.dice && buttons(button("Clear the dice", this.#roller().clear));
    const view = showFaults(this.form, faults.map(inForm), back);
    const cause = this.pending.option.due && this.saved.lastToBefall(this.pending.option);
    return {
      ...view,
      content: [cause && traceCard(cause, this.table.rules), pinned(view.content)],
    };
  }

  /** Dice get a report. Without them, the player has already seen what happens. */
  #played(answer) {
    const { saved, table } = this;
    if (!saved.commit(this.pending, answer)) return table.onStale();
    table.redraw();
    if (answer.rolls.length === 0) return this.close();
    const undo = () => {
      this.close();
      table.undo();
    };
    const actions = buttons(
      button("Back to the table", () => this.close(), PRIMARY),
      button("Undo", undo),
    );
    const entry = saved.state.log.at(-1);
    fill(this.#given);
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

/** Keep it in sight at the foot of the screen, under the form. */
function pinned(node) {
  node.classList.add("pinned");
  return node;
}
