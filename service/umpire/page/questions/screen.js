// One open question: its form, its dice, and the answer, which follows every change.

import { freshSeed } from "../answer/dice.js";
import { failureView, Panel } from "../answer/panel.js";
import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { houseRulesBar } from "../house-rules/bar.js";
import { rulesOf } from "../house-rules/store.js";
import { button, buttons, fill, h, notice } from "../lib/dom.js";
import { misfits } from "../lib/schema.js";
import { noteUnit, UNIT } from "../lib/units.js";
import { advice } from "../lib/words.js";
import { readAddress } from "./address.js";
import { answerView } from "./answer.js";
import { emptyDraft, exampleDraft, openDraft, saveDraft } from "./draft.js";
import { navigation } from "./nav.js";

/** @implements {import("../main.js").Screen} */
export class QuestionScreen {
  #panel = new Panel();
  #body = h("div");
  #house = h("div");
  /** @type {import("./draft.js").Draft} */
  #draft;
  #form;

  constructor(parts, { games, rules }) {
    const questions = games.flatMap((game) => game.questions);
    const { question, request, trouble } = readAddress(parts, questions);
    const game = games.find((each) => each.questions.includes(question));
    Object.assign(this, { question, game, rules, title: question.summary });

    const { node: panel, line } = this.#panel;
    const jump = button("See the answer", () => {
      panel.scrollIntoView();
      panel.focus({ preventScroll: true });
    });
    const resets = buttons(
      button("Clear the form", () => this.#reset(emptyDraft(this.#draft.facts[UNIT]))),
      button("Reset to the example", () => this.#reset(exampleDraft(question))),
    );
    const ask = h(
      "div.ask",
      {},
      h("h2", { tabindex: -1 }, question.summary),
      h("p.intro", {}, advice(question.description)),
      trouble && notice(trouble),
      this.#house,
      this.#body,
      resets,
      h("div.peek", {}, line, jump),
    );
    this.node = h("div.question", {}, navigation(games, question), ask, panel);
    this.#open(openDraft(game, question, request));
  }

  close() {
    this.#panel.wait();
  }

  onStorage(key) {
    if (key && key !== rulesOf(this.game).slot.key) return;
    this.#showHouseRules();
    if (!this.#draft.rules) this.#ask();
  }

  #open(draft) {
    const { facts, example } = this.question;
    this.#draft = draft;
    this.#form = form(facts, draft.facts, { example: { ...example, [UNIT]: undefined } });
    this.#form.node.addEventListener("input", () => this.#edited());
    fill(this.#body, this.#form.node);
    this.#showHouseRules();
    this.#ask();
  }

  /** The Back button returns to what was there. */
  #reset(draft) {
    history.pushState(null, "");
    this.#open(draft);
  }

  #showHouseRules() {
    const useMine = () => {
      this.#putDiceAway({ isShared: false });
      this.#ask();
    };
    fill(this.#house, houseRulesBar(this.game, useMine, this.#draft.rules));
  }

  /** Dice belong to what they were thrown for. A slip must not cost a roll: Back returns to it. */
  #putDiceAway(changes) {
    const { dice, byHand, rules, ...rest } = this.#draft;
    if (dice?.rolls?.length > 0) history.pushState(null, "");
    this.#draft = { ...rest, ...changes };
    if (this.#draft.isShared) this.#draft.rules = rules;
    if (rules) this.#showHouseRules();
    this.#save();
  }

  #edited() {
    const facts = this.#form.read();
    noteUnit(this.#draft.facts, facts);
    this.#putDiceAway({ facts, isExample: false });
    this.#panel.soon(() => this.#ask());
  }

  /** Store the draft, and give its request. */
  #save() {
    const { question } = this;
    const { rules = rulesOf(this.game).rules, dice } = this.#draft;
    const request = this.#form.read();
    const faults = misfits(question.facts, request);
    if (Object.keys(rules).length > 0) request.house_rules = rules;
    if (question.request.properties.dice) request.dice = { rolls: [], ...dice };
    if (question.request.properties.include_odds) request.include_odds = true;
    saveDraft(question, this.#draft, faults.length === 0 && request);
    return { request, faults };
  }

  async #ask(takesFocus) {
    const { request, faults } = this.#save();
    const reply = await this.#panel.ask(this.question.path, request, faults);
    if (!reply) return;
    clearFaults(this.#form);
    this.#panel.show(this.#view(request, reply), takesFocus);
  }

  #view(request, { answer, faults, failure }) {
    const { question, rules } = this;
    const roller = this.#roller();
    if (failure) return failureView(failure, () => this.#ask(true), Boolean(this.#draft.dice));
    if (faults) {
      const blamesDice = faults.some(({ pointer }) => pointer.startsWith("/dice"));
      const clear = blamesDice && buttons(button("Clear the dice", roller.clear));
      return showFaults(this.#form, faults, clear);
    }
    if (request.dice?.seed !== undefined) {
      // The faces replay the result just as the seed does, and a reader can check them.
      request.dice = this.#draft.dice = { rolls: answer.rolls };
      this.#save();
    }
    return answerView({ question, request, answer }, { rules, roller, byHand: this.#draft.byHand });
  }

  /** @returns {import("../answer/dice.js").Roller} */
  #roller() {
    const hold = (dice, byHand) => {
      const { rules = rulesOf(this.game).rules } = this.#draft;
      this.#draft = { ...this.#draft, dice, byHand, rules, isExample: false };
      this.#save();
    };
    const andAsk = (change) => (rolls) => {
      change(rolls);
      this.#ask(true);
    };
    const keep = (rolls) => hold({ rolls }, true);
    return {
      keep,
      enter: andAsk(keep),
      rollAfter: andAsk((rolls) => hold({ rolls, seed: freshSeed() }, false)),
      clear: andAsk(() => this.#putDiceAway()),
    };
  }
}
