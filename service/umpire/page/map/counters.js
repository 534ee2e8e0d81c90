// The teams' tokens, as seen from above. One is drawn again only when its look changes.

import { splitId } from "../battle/words.js";
import { fill, svg } from "../lib/dom.js";
import { words } from "../lib/words.js";
import { disc, translation } from "./ground.js";
import { isLost } from "./layout.js";

/** @typedef {import("./layout.js").Figure} Figure */

const GLIDE = { duration: 350, easing: "ease-in-out" };
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

const block = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const MEN = [
  [-48, 18],
  [0, -2],
  [48, 18],
];
const helmet = ([x, y]) => disc(x, y, 13);
const man = ([x, y]) =>
  `M${x - 24} ${y + 4}a24 14 0 1 1 48 0a24 14 0 1 1-48 0z${block(x + 12, y - 38, 6, 38)}`;
const men = (places) => ({ dark: places.map(man).join(""), light: places.map(helmet).join("") });
const SHIELD = "M-30 4l8-16h44l8 16l-6 3l-7-11h-34l-7 11z";
const TRAILS = "M-6 10h12l20 36l-9 4l-17-28l-17 28l-9-4z";
const WHEELS = block(-50, -62, 14, 30) + block(36, -62, 14, 30);
const tracks = (from) => block(-50, from, 20, 76 - from) + block(30, from, 20, 76 - from);

/** Shapes from the bottom up, facing up, on a base whose shorter side is 100. */
const SHAPES = {
  infantry: men(MEN),
  single: men([[0, 8]]),
  gun: {
    dark: block(-42, -10, 13, 34) + block(29, -10, 13, 34) + TRAILS,
    light: block(-4, -52, 8, 44) + block(-8, -8, 16, 28) + SHIELD,
  },
  tank: { dark: tracks(-76), light: disc(0, 8, 25) + block(-5, -92, 10, 78), mid: disc(6, 14, 8) },
  transport: {
    dark: WHEELS + block(-50, 36, 14, 30) + block(36, 36, 14, 30) + block(-28, -16, 56, 90),
    light: block(-28, -60, 56, 34),
  },
  armored_transporter: {
    dark: WHEELS + tracks(-10),
    light: "M-14-72h28l12 44v100h-52v-100z",
    mid: block(-16, -14, 32, 76),
  },
};

function bodyOf({ width, depth, group, team }, inch) {
  const size = Math.min(width, depth);
  const base = (grown) => ({
    x: -width / 2 - grown,
    y: -depth / 2 - grown,
    width: width + 2 * grown,
    height: depth + 2 * grown,
    rx: size / 8 + grown,
  });
  const transform = `scale(${size / 100})`;
  const outline = svg("rect.base", { ...base(0), "stroke-width": 0.09 * inch });
  if (isLost(team))
    return [outline, svg("path.cross", { d: "M-28-28L28 28M28-28L-28 28", transform })];
  const shape = SHAPES[group.type] ?? SHAPES.infantry;
  const layers = shape === SHAPES.infantry && width < 1.4 * depth ? SHAPES.single : shape;
  return [
    team.dug_in && svg("rect.foxhole", { ...base(0.16 * inch), "stroke-width": 0.26 * inch }),
    svg("rect.halo", base(0.2 * inch)),
    outline,
    Object.entries(layers).map(([tone, d]) => svg(`path.${tone}`, { d, transform })),
  ];
}

/** Each sign that a token bears, and what it means. */
function signsOf({ unit, team, group, riders }) {
  const signs = [
    group.commander && ["★", "commander"],
    unit.pinned && ["!", "pinned down"],
    team.condition === "bailed_out" && ["B", "bailed out"],
    team.bogged && ["≈", "bogged down"],
    team.doubled && ["»", "at the double"],
    riders > 0 && [`+${riders}`, `carrying ${riders}`],
  ];
  return isLost(team) ? [] : signs.filter(Boolean);
}

function labelsOf({ team, width, depth }, signs, inch) {
  const corner = (50 * Math.min(width, depth)) / inch;
  const badge = (kind, text, x, y, r) =>
    svg(
      `g.${kind}`,
      { transform: translation({ x, y }) },
      svg("circle", { r }),
      svg("text", {}, text),
    );
  return svg(
    "g",
    { transform: `scale(${inch / 100})` },
    !isLost(team) && badge("number", splitId(team.id).number, -corner, corner, 26),
    signs.map(([sign], n) =>
      badge(sign.length > 1 ? "flag.long" : "flag", sign, corner - 76 * n, -corner, 42),
    ),
  );
}

class Counter {
  #body = svg("g");
  node = svg("g.counter");
  #look;
  #place;

  /** @param {Figure} figure */
  show(figure, inch) {
    const { unit, team, side, width, depth } = figure;
    const signs = signsOf(figure);
    const states = [team.dug_in && "dug in", isLost(team) && words(team.condition)];
    const marks = [...signs.map(([, meaning]) => meaning), ...states.filter(Boolean)];
    const title = [`${team.id} of ${unit.id}`, ...marks].join(", ");
    const look = JSON.stringify([title, width, depth]);
    if (look !== this.#look) {
      const about = { side, unit: unit.id, team: team.id, state: team.condition };
      Object.assign(this.node.dataset, { ...about, pinned: Boolean(unit.pinned) });
      fill(this.#body, bodyOf(figure, inch));
      fill(this.node, svg("title", {}, title), this.#body, labelsOf(figure, signs, inch));
      this.#look = look;
    }
    this.put(figure.place, !CALM.matches);
  }

  put({ x, y, facing = 0 }, glides) {
    const from = this.#place;
    if (from?.x === x && from.y === y && from.facing === facing) return;
    this.#place = { x, y, facing };
    this.node.setAttribute("transform", translation({ x, y }));
    this.#body.setAttribute("transform", `rotate(${facing})`);
    if (!from || !glides) return;
    const turn = facing - from.facing - 360 * Math.round((facing - from.facing) / 360);
    const slide = [from, { x, y }].map((at) => `translate(${at.x}px, ${at.y}px)`);
    const swing = [facing - turn, facing].map((degrees) => `rotate(${degrees}deg)`);
    this.node.animate({ transform: slide }, GLIDE);
    this.#body.animate({ transform: swing }, GLIDE);
  }
}

export class Counters {
  #wrecks = svg("g");
  #living = svg("g");
  node = svg("g", {}, this.#wrecks, this.#living);
  #counters = new Map();

  /** @param {Figure[]} figures */
  show(figures, inch) {
    const keys = new Set(figures.map(({ key }) => key));
    for (const [key, { node }] of this.#counters) {
      if (!keys.has(key) && this.#counters.delete(key)) node.remove();
    }
    for (const figure of figures) {
      const counter = this.#counters.get(figure.key) ?? new Counter();
      const layer = isLost(figure.team) ? this.#wrecks : this.#living;
      this.#counters.set(figure.key, counter);
      counter.show(figure, inch);
      if (counter.node.parentNode !== layer) layer.append(counter.node);
    }
  }

  /** Follow a finger. */
  put(key, place) {
    this.#counters.get(key)?.put(place);
  }

  /** Give a class to some figures' tokens, and take it from the others. */
  mark(name, figures) {
    const keys = new Set(figures.map(({ key }) => key));
    for (const [key, { node }] of this.#counters) node.classList.toggle(name, keys.has(key));
  }
}
