// The window on the map, which pans and zooms.

import { boundsOf } from "./layout.js";

const MARGIN_PX = 12;
const MOST_ZOOM = 12;
export const ZOOM_STEP = 1.5;

export const within = (value, least, most) => Math.min(Math.max(value, least), most);

export class Viewport {
  /** The middle of the view, and how much of the table a pixel shows. */
  #view = { x: 0, y: 0, scale: 1 };
  #table;
  #isWhole = true;

  /** @param {SVGSVGElement} node */
  constructor(node, onZoom) {
    Object.assign(this, { node, onZoom });
    const keep = () => (this.#isWhole ? this.showAll() : this.#look(this.#view));
    new ResizeObserver(keep).observe(node);
  }

  get scale() {
    return this.#view.scale;
  }

  /** @param {import("./layout.js").Point[]} outline */
  set table(outline) {
    this.#table = boundsOf(outline);
    if (this.#isWhole) this.showAll();
  }

  showAll() {
    if (this.#table) this.#look({ ...this.#table, scale: this.#scaleFor(this.#table) });
    this.#isWhole = true;
  }

  /** Bring some points into view, at a scale no coarser than this if they fit. */
  reveal(points, coarsest) {
    const bounds = boundsOf(points);
    const scale = Math.max(this.#scaleFor(bounds), Math.min(this.scale, coarsest));
    const { x, y, width, height } = this.node.viewBox.baseVal;
    const shows = (at) => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
    if (scale < this.scale || !points.every(shows)) this.#look({ ...bounds, scale });
  }

  zoom(factor, pixel = this.middle) {
    const [held, { x, y }] = [this.pointAt(pixel), this.#view];
    const whole = this.#scaleFor(this.#table);
    const scale = within(this.scale / factor, whole / MOST_ZOOM, whole * ZOOM_STEP);
    const ratio = scale / this.scale;
    this.#look({ x: held.x + (x - held.x) * ratio, y: held.y + (y - held.y) * ratio, scale });
  }

  /** As a pixel of the page. */
  get middle() {
    const { x, y, width, height } = this.node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  #scaleFor({ width, height }) {
    const room = (size) => Math.max(size - 2 * MARGIN_PX, 1);
    const box = this.node.getBoundingClientRect();
    return Math.max(width / room(box.width), height / room(box.height)) || 1;
  }

  #look({ x, y, scale }) {
    const { left, right, top, bottom } = this.#table;
    const hasZoomed = scale !== this.scale;
    const view = { x: within(x, left, right), y: within(y, top, bottom), scale };
    const box = this.node.getBoundingClientRect();
    const [width, height] = [box.width * scale, box.height * scale];
    this.node.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height]);
    [this.#view, this.#isWhole] = [view, false];
    if (hasZoomed) this.onZoom();
  }

  pan(right, down) {
    const { x, y, scale } = this.#view;
    this.#look({ x: x + right * scale, y: y + down * scale, scale });
  }

  /** The place on the table that a pixel of the page shows. */
  pointAt(pixel) {
    const [middle, { x, y, scale }] = [this.middle, this.#view];
    return { x: x + (pixel.x - middle.x) * scale, y: y + (pixel.y - middle.y) * scale };
  }
}
