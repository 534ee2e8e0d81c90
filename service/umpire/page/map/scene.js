// The picture: the ground, the tokens, and whatever is drawn under and over them for the moment.

import { button, fill, h, svg } from "../lib/dom.js";
import { isSame } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { Counters } from "./counters.js";
import { Gestures } from "./gestures.js";
import { ground, pin } from "./ground.js";
import {
  apart,
  boundsOf,
  figuresOf,
  inchIn,
  isLost,
  middlemost,
  nearest,
  tableOf,
} from "./layout.js";
import { Viewport, ZOOM_STEP } from "./viewport.js";

/** Pixels to the inch, from which units' names, and then teams' numbers, can be read. */
const NAMES_FROM = 9;
const NUMBERS_FROM = 26;
/** Pixels to the inch at which a finger, or a mouse, can pick out one token. */
const HANDY = matchMedia("(pointer: coarse)").matches ? 15 : 9;
/** In inches, from the middle of a unit's main body to its farthest team. */
const CLUSTER = 6;

const around = ({ x, y }, room) => [-room, room].map((by) => ({ x: x + by, y: y + by }));

export class Scene {
  counters = new Counters();
  /** @type {import("./layout.js").Figure[]} Less the wrecks. */
  figures = [];
  inch = 1;
  #ground = svg("g");
  #under = svg("g.aids");
  #names = svg("g.aids.names");
  #over = svg("g.aids");
  #held = svg("g.aids");
  #scenery;

  /** @param {import("./gestures.js").Hand} hand */
  constructor(hand) {
    const layers = [this.#ground, this.#under, this.#names, this.counters.node, this.#over];
    const about = { role: "application", "aria-label": "Map", tabindex: 0 };
    this.chart = svg("svg.chart", about, layers, this.#held);
    this.view = new Viewport(this.chart, () => this.#rescale());
    this.gestures = new Gestures(this.view, hand);
    const control = (sign, name, act) => button(sign, act, { "aria-label": name, title: name });
    this.node = h(
      "div.scene",
      {},
      this.chart,
      h("i.cross-hairs"),
      h(
        "div.zoom",
        {},
        control("+", "Zoom in", () => this.view.zoom(ZOOM_STEP)),
        control("−", "Zoom out", () => this.view.zoom(1 / ZOOM_STEP)),
        control(h("i"), "Show the whole table", () => this.view.showAll()),
      ),
    );
  }

  show(battle, layout) {
    const { teams, ...scenery } = layout;
    [this.inch, this.unit] = [inchIn(battle), battle[UNIT]];
    const table = tableOf(layout, this.inch);
    if (!isSame([scenery, table], this.#scenery)) {
      this.#scenery = [scenery, table];
      this.#draw(this.#ground, ground(battle, layout, this.inch));
      this.view.table = table;
    }
    const figures = figuresOf(battle, layout);
    this.counters.show(figures, this.inch);
    this.figures = figures.filter(({ team }) => !isLost(team));
    const units = new Set(this.figures.map(({ unit }) => unit.id));
    this.#draw(this.#names, [...units].map(this.#nameOf, this));
  }

  figuresIn(unitId) {
    return this.figures.filter(({ unit }) => unit.id === unitId);
  }

  /** @param {import("./gestures.js").Touch} at */
  figureAt(at) {
    const isNear = ({ place, width, depth }) =>
      apart(place, at) <= at.reach + Math.max(width, depth) / 2;
    return nearest(this.figures.filter(isNear), at);
  }

  /** Draw rings, lines and handles, in place of the last ones. */
  aid(under, over) {
    this.#draw(this.#under, under);
    this.#draw(this.#over, over);
    this.hold();
  }

  /** Draw what goes with a drag. With nothing, the drag is over. */
  hold(aids) {
    this.#draw(this.#held, aids);
    this.chart.classList.toggle("holding", Boolean(aids));
  }

  /** Bring some points into view, with room round them. */
  reveal(points, room) {
    const corners = (point) => around(point, room);
    if (points.length > 0) this.view.reveal(points.flatMap(corners), this.inch / HANDY);
  }

  /** It goes under the unit's main body, whatever has strayed from that. */
  #nameOf(unitId) {
    const figures = this.figuresIn(unitId);
    const centre = middlemost(figures).place;
    const body = figures.filter(({ place }) => apart(place, centre) < CLUSTER * this.inch);
    const { x, bottom: y } = boundsOf(body.flatMap(({ place, depth }) => around(place, depth / 2)));
    return pin({ x, y }, svg("text", { y: 12 }, unitId));
  }

  #draw(layer, content) {
    fill(layer, content);
    this.#rescale(layer);
  }

  #rescale(layer = this.chart) {
    const { scale } = this.view;
    for (const each of layer.querySelectorAll(".pin")) {
      each.setAttribute("transform", `scale(${scale})`);
    }
    this.chart.classList.toggle("named", this.inch / scale >= NAMES_FROM);
    this.chart.classList.toggle("numbered", this.inch / scale >= NUMBERS_FROM);
  }
}
