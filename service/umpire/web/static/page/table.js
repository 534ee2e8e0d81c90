// One open question: its form, its dice, and the answer, which follows every change.

import { addressOf } from "./address.js";
import { answerView, failureView, refusalView } from "./answer.js";
import { post, Refusal } from "./api.js";
import { factsOf } from "./contract.js";
import { freshSeed } from "./dice.js";
import { button, fill, h, notice } from "./dom.js";
import { clearFaults, fields, showFault } from "./form.js";
import { houseRules } from "./house-rules.js";
import { misfits } from "./schema.js";

const TYPING_PAUSE_MS = 200;

export class Table {
  #dice;
  #byHand;
  #asked = 0;
  #timer;

  /**
   * @param {import("./contract.js").Question} question
   * @param {{request?: object, facts: object, message?: string}} start The request in the address,
   *   if any, the facts to fill in, and anything to tell the player.
   * @param {{rules: Map, onEdit: Function, onward: Function}} page
   */
  constructor(question, { request, facts, message }, page) {
    Object.assign(this, { question, page });
    this.#dice = request?.dice ?? {};
    this.#byHand = this.#dice.rolls?.length > 0;

    const notices = h("div", {}, message && notice(message));
    const shared = request && (request.house_rules ?? {});
    this.facts = fields(question.facts, facts);
    this.house =
      question.request.properties.house_rules &&
      houseRules(question, shared, { notices, onSwap: () => this.#edited() });
    this.form = h(
      "form.card",
      { "aria-labelledby": "question" },
      this.facts.node,
      this.house?.node,
    );
    this.form.addEventListener("input", () => this.#edited());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.facts.node.addEventListener("input", () => page.onEdit(this.facts.read()));

    this.heading = h("h2", { id: "question", tabindex: -1 }, question.summary);
    this.line = h("span", { role: "status" });
    this.panel = h("section.answer", { "aria-label": "Answer", tabindex: -1 });
    const jump = button("See the answer", () => {
      this.panel.scrollIntoView();
      this.panel.focus({ preventScroll: true });
    });
    const intro = h("p.intro", {}, question.description);
    const peek = h("div.peek", {}, this.line, jump);
    this.nodes = [h("div.ask", {}, this.heading, intro, notices, this.form, peek), this.panel];
  }

  /** Drop any answer that is still to come. Until the next, the one on show cannot be used. */
  stop() {
    clearTimeout(this.#timer);
    this.panel.inert = true;
    return (this.#asked += 1);
  }

  async ask({ focus = false } = {}) {
    const asked = this.stop();
    const request = this.#request();
    const faults = misfits(this.question.request, request);
    let reply = { faults };
    if (faults.length === 0) {
      history.replaceState(null, "", addressOf(this.question, request));
      reply = await post(this.question.path, request).then(
        (answer) => ({ answer }),
        (error) => (error instanceof Refusal ? { faults: error.faults } : { error }),
      );
    }
    if (asked !== this.#asked) return;
    clearFaults(this.form);
    const { line, content } = this.#view(request, reply);
    fill(this.line, line);
    fill(this.panel, content).inert = false;
    if (focus) (this.panel.querySelector("[data-focus]") ?? this.panel).focus();
  }

  /** A slip of the thumb must not cost a roll, so the Back button returns to it. */
  #putDiceAway() {
    if (this.#dice.rolls?.length > 0) history.pushState(null, "", location.href);
    [this.#dice, this.#byHand] = [{}, false];
  }

  /** Dice belong to the question that they were thrown for. */
  #edited() {
    this.stop();
    this.#putDiceAway();
    this.#timer = setTimeout(() => this.ask(), TYPING_PAUSE_MS);
  }

  #request() {
    const request = this.facts.read();
    const { dice, include_odds: odds } = this.question.request.properties;
    if (this.house?.read()) request.house_rules = this.house.read();
    if (dice) request.dice = { rolls: [], ...this.#dice };
    if (odds) request.include_odds = true;
    return request;
  }

  #view(request, { answer, faults, error }) {
    if (error) return failureView(error, () => this.ask({ focus: true }), Boolean(request.dice));
    if (faults) {
      const root = {
        child: (name) => (name === "house_rules" ? this.house : this.facts.child(name)),
      };
      const placed = faults.map((fault) => ({ ...fault, field: showFault(root, fault) }));
      return refusalView(placed, this.#roller());
    }
    const { question, page } = this;
    if (request.dice?.seed !== undefined) {
      // The faces replay the result just as the seed does, and a reader can check them.
      request.dice = this.#dice = { rolls: answer.rolls };
      history.replaceState(null, "", addressOf(question, request));
    }
    const { result } = answer;
    const onward = result ? page.onward({ question, facts: factsOf(request), result }) : [];
    return answerView({ question, request, answer }, { ...page, roller: this.#roller(), onward });
  }

  /** @returns {import("./dice.js").Roller} */
  #roller() {
    const use = (dice, byHand) => {
      [this.#dice, this.#byHand] = [dice, byHand];
      this.ask({ focus: true });
    };
    return {
      byHand: this.#byHand,
      sides: this.question.request.properties.dice?.properties.rolls.items.maximum,
      enter: (rolls) => use({ rolls }, true),
      rollAfter: (rolls) => use({ rolls, seed: freshSeed() }, false),
      clear: () => {
        this.#putDiceAway();
        this.ask({ focus: true });
      },
    };
  }
}
