// A battle on its board: what is due, what was done last, and the two forces.

import { button, buttons, fill, h, heldStill } from "../lib/dom.js";
import { isChoice } from "./bars.js";
import { board } from "./board.js";
import { mayDropDice } from "./cautions.js";
import { dueCard } from "./due.js";
import { firstFacts } from "./first-facts.js";
import { findOffer } from "./offers.js";
import { lastPlayed } from "./report.js";
import { hasDice } from "./stored.js";
import { clock } from "./words.js";

/** If there is a map, it plays these, since it has to find places for their teams. */
const COMING_ON = ["arrive", "deploy_wave"];

/** @implements {import("./screen.js").View} */
export class BoardView {
  #notices = h("div", { role: "status" });
  #cards = h("div.table");
  node = h("div.board", {}, this.#notices, this.#cards);
  #tapped = new Map();
  /** The step and the due options that were last drawn. */
  #moment;

  /**
   * @param {import("./saved.js").SavedBattle} saved
   * @param {import("./screen.js").Table} table
   */
  constructor(saved, table) {
    Object.assign(this, { saved, table });
  }

  show([message, unfinished]) {
    const { saved, table } = this;
    const { state } = saved;
    const choose = (option) => this.choose(option);
    const lacksMap = saved.game.measure && !state.layout;
    this.#tapped.clear();
    fill(this.#notices, message);
    fill(
      this.#cards,
      unfinished,
      dueCard(state, choose),
      lastPlayed(saved, table.rules),
      board(saved, this.#tapped, choose),
      lacksMap && buttons(button("Give this battle a map", () => table.giveMap())),
    );
    const moment = JSON.stringify([clock(state.battle), state.options.filter(({ due }) => due)]);
    if (this.#moment && (message || moment !== this.#moment)) scrollTo(0, 0);
    this.#moment = moment;
  }

  during(call) {
    return heldStill(this.#cards, call);
  }

  async choose(option) {
    const { saved, table } = this;
    const { pending } = saved.state;
    if (hasDice(pending) && findOffer([option], pending.option)) return table.goOnWith(pending);
    if (!(await mayDropDice(saved.state))) return undefined;
    if (COMING_ON.includes(option.action) && table.map?.choose(option)) return undefined;
    return table.open({ option, facts: firstFacts(saved, option, this.#tapped) });
  }

  showDue() {
    const { state } = this.saved;
    if (!isChoice(state)) return this.choose(state.options[0]);
    scrollTo(0, 0);
    return this.#cards.querySelector(".due button").focus({ preventScroll: true });
  }
}
