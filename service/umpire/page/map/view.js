// A battle on its map: the picture, and a panel beside it.

import { button, fill, h, notice } from "../lib/dom.js";
import { unplaced, withPlacements } from "./layout.js";
import { isFresh, kindOf, settle, troubleIn } from "./measuring.js";
import { Playing } from "./playing.js";
import { Scene } from "./scene.js";
import { Setup } from "./setup.js";

/**
 * @typedef {import("./gestures.js").Hand & {draw: () => *}} Mode Playing, or setting up. `draw`
 *   draws its aids on the map, and gives what goes in the panel.
 */

/** @implements {import("../battle/screen.js").View} */
export class MapView {
  /** What the service last said of the battle and its layout. */
  found;
  #notices = h("div", { role: "status" });
  #content = h("div.choices", { tabindex: -1 });
  #switch = button("", () => this.#setUp(!this.#isSetup), { class: "switch" });
  #playing;
  /** @type {Mode} */
  #mode;
  /** How many answers are awaited, and how many of those will change the battle or the map. */
  #waits = 0;
  #holds = 0;
  /** The panel had the focus when it was made inert, which takes that away. */
  #hadFocus = false;

  /**
   * @param {import("../battle/saved.js").SavedBattle} saved
   * @param {import("../battle/screen.js").Table} table
   */
  constructor(saved, table) {
    Object.assign(this, { saved, table });
    const hand =
      (gesture) =>
      (...parts) =>
        this.#isReady ? this.#mode[gesture](...parts) : undefined;
    this.scene = new Scene({ tap: hand("tap"), grab: hand("grab"), escape: hand("escape") });
    this.scene.node.append(this.#switch);
    this.panel = h("section.panel", { "aria-label": "Choices" }, this.#notices, this.#content);
    this.node = h("div.map", {}, this.scene.node, this.panel);
    this.#playing = new Playing(this);
    const { battle, layout } = saved.state;
    this.#mode = unplaced(battle, layout).length > 0 ? new Setup(this) : this.#playing;
  }

  get #isSetup() {
    return this.#mode !== this.#playing;
  }

  /** Whether what is shown is what the service has measured, so that a gesture can be read. */
  get #isReady() {
    if (this.#holds > 0 || this.saved.state.pending) return false;
    return this.#isSetup || (isFresh(this.found, this.saved) && Boolean(this.found.answer));
  }

  /** The choice that ends the step, which may have tokens to move. */
  get onward() {
    return this.#choiceFor({ action: "end_step" });
  }

  /** Why the step may not end yet, if the map knows a reason. */
  get objection() {
    const refused = this.found?.answer?.result.refused ?? [];
    return refused.find(({ action }) => action === "end_step")?.text;
  }

  /** Whether measuring has ruled out one of the battle's options. */
  rulesOut(option) {
    return Boolean(this.found?.answer) && !this.#choiceFor(option);
  }

  show(notices) {
    fill(this.#notices, notices);
    this.scene.gestures.cancel();
    this.draw();
    this.panel.scrollTo(0, 0);
  }

  /** Until the service has measured a change, the panel keeps what it had. */
  draw() {
    const { scene, saved } = this;
    if (!saved.state?.layout) return;
    const { battle, layout, pending } = saved.state;
    scene.show(battle, withPlacements(layout, pending?.measured?.placements));
    fill(this.#switch, this.#isSetup ? "Play on" : "Set up");
    this.#switch.classList.toggle("primary", this.#isSetup);
    if (this.#isReady) return this.#fill(this.#mode.draw());
    scene.aid();
    if (pending) return this.#fill();
    const trouble = isFresh(this.found, saved) && troubleIn(this.found);
    const retry = this.found?.failure && button("Try again", () => this.inTurn(() => {}));
    return trouble && this.#fill(notice(trouble, retry));
  }

  async during(call) {
    this.#holds += 1;
    this.#hadFocus ||= this.#content.contains(document.activeElement);
    this.#content.inert = true;
    try {
      return await this.awaiting(() => call);
    } finally {
      this.#holds -= 1;
      this.#content.inert = this.#holds > 0;
    }
  }

  async awaiting(task) {
    this.node.ariaBusy = String((this.#waits += 1) > 0);
    try {
      return await task();
    } finally {
      this.node.ariaBusy = String((this.#waits -= 1) > 0);
    }
  }

  /** @returns {boolean} Whether one of the battle's options has a choice here, to be played. */
  choose(option) {
    const choice = this.#choiceFor(option);
    if (choice) this.#playing.play(choice);
    return Boolean(choice);
  }

  showDue() {
    this.#setUp(false);
    this.#playing.pick();
    const [first, second] = this.#content.querySelectorAll(".due button");
    if (second) first.focus();
    else first?.click();
  }

  /** Have the battle measured, if it or its layout has changed. */
  async catchUp() {
    const { saved, found } = this;
    if (!saved.state?.layout) return;
    if (!isFresh(found, saved) || found.failure) {
      this.found = await this.during(settle(saved));
      const { battle } = this.found;
      if (battle.step !== found?.battle.step) this.#playing.selection.choose();
      if (battle.side !== found?.battle.side) this.scene.view.showAll();
    }
    if (!this.scene.gestures.isDragging) this.draw();
  }

  /** Do something that the map has to hold still for. */
  inTurn(task) {
    this.table.inTurn(() => this.during(task()));
  }

  arrange(label, layout, remark) {
    this.table.arrange(label, layout, remark);
  }

  place(label, places) {
    this.arrange(label, withPlacements(this.saved.state.layout, places));
  }

  #choiceFor({ action, unit }) {
    const isIt = (each) => kindOf(each) === action && each.unit === unit;
    return this.found?.answer?.result.choices.find(isIt);
  }

  #setUp(isSetup) {
    this.#mode = isSetup ? new Setup(this) : this.#playing;
    this.draw();
  }

  /** The keyboard's place in the panel outlasts what it was on. */
  #fill(content) {
    const hadFocus = this.#hadFocus || this.#content.contains(document.activeElement);
    this.#hadFocus = false;
    fill(this.#content, content);
    if (hadFocus) this.#content.focus({ preventScroll: true });
  }
}
