// The bars above and below the board: where the game has got to, and the ways on and back.

import { button, fill, h, named, PRIMARY } from "../lib/dom.js";
import { label, words } from "../lib/words.js";
import { onwardIn } from "./offers.js";
import { hasDice } from "./stored.js";

export function clockFace({ game, state: { battle } }) {
  const { turn, side, step, winner, drawn } = battle;
  const who = !drawn && (winner ?? side);
  const index = battle.sides.findIndex(({ id }) => id === who);
  const steps = game.play.result.properties.battle.properties.step.enum;
  const ending = (winner && "has won") || (drawn && "Drawn");
  return [
    h("span.turn", {}, h("small", {}, "Turn "), turn),
    " ",
    who && h("span.side", { "data-side": index }, named(who)),
    " ",
    h("span.step", {}, ending || `${label(step)} step`),
    h("span.steps", {}, !ending && steps.map((each) => h(each === step ? "i.now" : "i"))),
  ];
}

/** Its buttons last as long as the screen does, so that they keep the focus. */
export class Foot {
  #state;

  /** @param {Record<"undo" | "redo" | "endStep" | "endTurn" | "showDue", Function>} on */
  constructor(on) {
    this.undo = button("Undo", () => on.undo());
    this.redo = button("Redo", () => on.redo());
    this.turn = button("End turn", () => on.endTurn());
    const goOn = () => (onwardIn(this.#state.options) ? on.endStep() : on.showDue());
    this.main = button("", goOn, PRIMARY);
    this.node = h("div.foot", {}, this.undo, this.redo, this.turn, this.main);
  }

  /** @param {import("./stored.js").State} state */
  show(state) {
    const { options, log, pending, undone = [] } = (this.#state = state);
    const onward = onwardIn(options);
    this.undo.disabled = log.length === 0 && !hasDice(pending);
    this.redo.disabled = undone.length === 0;
    this.turn.disabled = !onward;
    this.turn.hidden = this.main.hidden = options.length === 0;
    // With a new key, a button does not take the second half of a double tap.
    [...this.node.children].forEach((each, n) => {
      each.dataset.key = `foot ${n} ${log.length} ${undone.length}`;
    });
    if (options.length === 0) return;
    const due = isChoice(state) ? "See the choices" : `Due: ${words(options[0].action)}`;
    fill(this.main, onward?.label ?? due);
  }
}

/** In an assault all options are due, but the players take only one of them. */
export const isChoice = ({ battle, options }) => Boolean(battle.assault) && options.length > 1;
