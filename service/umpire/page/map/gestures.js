// Turning fingers, a mouse and keys into taps, drags, pans and zooms.

import { apart, boundsOf } from "./layout.js";
import { within, ZOOM_STEP } from "./viewport.js";

/**
 * @typedef {import("./layout.js").Point} Point
 * @typedef {Point & {reach: number, target: Element}} Touch A point on the
 *   table, how far from it a finger may have meant, and what is drawn there.
 * @typedef {{move: (to: Point) => void, drop: () => void, cancel: () => void}} Drag
 *
 * @typedef {object} Hand What becomes of a player's gestures.
 * @property {(at: Touch) => void} tap
 * @property {(at: Touch, byKey?: boolean) => Drag | undefined} grab Without one, the map pans.
 * @property {() => void} escape
 */

const REACH_PX = { touch: 14, mouse: 3 };
const WOBBLE_PX = { touch: 8, mouse: 4 };
const KEY_STEP_PX = 24;
const WHEEL_PX_TO_DOUBLE = 350;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const LETTING_GO = { Enter: "drop", " ": "drop", Escape: "cancel" };

const pixelOf = ({ clientX: x, clientY: y }) => ({ x, y });
const kindOf = ({ pointerType }) => (pointerType === "touch" ? "touch" : "mouse");

export class Gestures {
  #fingers = new Map();
  /** Where a lone finger came down, until it has moved too far to be a tap. */
  #press;
  /** @type {Drag | undefined} */
  #drag;

  /**
   * @param {import("./viewport.js").Viewport} view
   * @param {Hand} hand
   */
  constructor(view, hand) {
    Object.assign(this, { view, hand });
    const on = (type, listener) => view.node.addEventListener(type, listener, { passive: false });
    on("pointerdown", (event) => event.button === 0 && this.#down(event));
    on("pointermove", (event) => this.#fingers.has(event.pointerId) && this.#move(event));
    on("pointerup", ({ pointerId }) => this.#fingers.delete(pointerId) && this.#up());
    on("pointercancel", ({ pointerId }) => this.#fingers.delete(pointerId) && this.cancel());
    on("wheel", (event) => this.#wheel(event));
    on("keydown", (event) => this.#key(event));
    on("blur", () => this.cancel());
  }

  get isDragging() {
    return Boolean(this.#drag);
  }

  cancel() {
    this.#letGo("cancel");
  }

  /** @returns {Touch} */
  #touchAt(pixel, kind) {
    const target = document.elementFromPoint(pixel.x, pixel.y) ?? this.view.node;
    return { ...this.view.pointAt(pixel), reach: REACH_PX[kind] * this.view.scale, target };
  }

  #down(event) {
    this.cancel();
    this.view.node.setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    this.#fingers.set(event.pointerId, pixel);
    if (this.#fingers.size === 1) this.#press = { pixel, at: this.#touchAt(pixel, kindOf(event)) };
  }

  #move(event) {
    const [from, to] = [this.#fingers.get(event.pointerId), pixelOf(event)];
    if (this.#press) {
      if (apart(this.#press.pixel, to) < WOBBLE_PX[kindOf(event)]) return;
      [this.#drag, this.#press] = [this.hand.grab(this.#press.at), undefined];
    }
    const [, other] = [...this.#fingers].find(([id]) => id !== event.pointerId) ?? [];
    this.#fingers.set(event.pointerId, to);
    if (this.#drag) this.#drag.move(this.view.pointAt(to));
    else if (!other) this.view.pan(from.x - to.x, from.y - to.y);
    else {
      this.view.pan((from.x - to.x) / 2, (from.y - to.y) / 2);
      this.view.zoom((apart(to, other) || 1) / (apart(from, other) || 1), boundsOf([to, other]));
    }
  }

  #up() {
    const press = this.#press;
    this.#letGo("drop");
    if (press) this.hand.tap(press.at);
  }

  /** @param {"drop" | "cancel"} how */
  #letGo(how) {
    const drag = this.#drag;
    this.#drag = this.#press = undefined;
    drag?.[how]();
  }

  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Control held, in much smaller steps.
    const pixels = event.deltaY * (event.ctrlKey ? 4 : 1);
    this.view.zoom(2 ** within(-pixels / WHEEL_PX_TO_DOUBLE, -0.5, 0.5), pixelOf(event));
  }

  /** The middle of the view, where the cross-hairs are, stands for the finger. */
  #key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const at = () => this.#touchAt(this.view.middle, "touch");
    const step = shiftKey ? KEY_STEP_PX / 6 : KEY_STEP_PX;
    if (key in ARROWS) this.view.pan(...ARROWS[key].map((way) => way * step));
    else if (key in ZOOMS) this.view.zoom(ZOOMS[key]);
    else if (this.#drag && key in LETTING_GO) this.#letGo(LETTING_GO[key]);
    else if (key === "Enter") this.hand.tap(at());
    else if (key === " ") this.#drag = this.hand.grab(at(), true);
    else if (key === "Escape") this.hand.escape();
    else return;
    this.#drag?.move(at());
    event.preventDefault();
  }
}
