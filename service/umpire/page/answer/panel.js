// Where an answer is shown. Only the latest call fills it, and until then it cannot be used,
// unless it is collecting dice: a quick player's next ones must not be lost.

import { post } from "../lib/api.js";
import { button, buttons, fill, h, PRIMARY } from "../lib/dom.js";

const TYPING_PAUSE_MS = 200;

export class Panel {
  node = h("section.answer", { "aria-label": "Answer", tabindex: -1 });
  /** The whole of it in a few words. */
  line = h("span", { role: "status" });
  #turn = 0;
  #timer;

  /** Drop any answer that is still to come. */
  wait(takesDice) {
    clearTimeout(this.#timer);
    this.node.ariaBusy = "true";
    this.node.inert = !takesDice;
    fill(this.line, "Waiting for the answer…");
    return (this.#turn += 1);
  }

  /** Call `ask` once the typing stops. */
  soon(ask) {
    this.wait();
    this.#timer = setTimeout(ask, TYPING_PAUSE_MS);
  }

  /**
   * Send a request, unless it has faults already.
   * @returns {Promise<import("../lib/api.js").Reply | undefined>} Nothing, if it is out of date.
   */
  async ask(path, request, faults) {
    const turn = this.wait(!this.node.inert && this.node.querySelector(".tray[data-sent]"));
    const reply = faults.length > 0 ? { faults } : await post(path, request);
    return turn === this.#turn ? reply : undefined;
  }

  /** @param {import("../form/faults.js").View} view */
  show({ line, content }, takesFocus) {
    fill(this.line, line);
    const hadTray = this.node.querySelector(".tray");
    Object.assign(fill(this.node, content), { inert: false, ariaBusy: "false" });
    const preventScroll = Boolean(hadTray && this.node.querySelector(".tray"));
    if (takesFocus) (this.node.querySelector("[data-focus]") ?? this.node).focus({ preventScroll });
  }
}

/** @returns {import("../form/faults.js").View} */
export function failureView(failure, retry, hasDice) {
  const line = "Umpire did not answer";
  const content = h(
    "div.card.trouble",
    {},
    h("h3", {}, line),
    h("p", {}, failure, " Nothing is lost.", hasDice && " Trying again uses the same dice."),
    buttons(button("Try again", retry, { ...PRIMARY, "data-focus": true })),
  );
  return { line, content };
}
