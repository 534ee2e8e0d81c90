// Drawing the table: its terrain, objectives, entries and form-up points.

import { sideOf } from "../battle/words.js";
import { svg } from "../lib/dom.js";
import { boundsOf, boxOf, tableOf } from "./layout.js";

/** In inches: a line whose layout gives it no width. */
const PLAIN_LINE = 0.2;
/** The looks of terrain, from the ground up. */
const LOOKS = ["hill", "field", "rough", "water", "wood", "road", "hedge", "wall", "building"];
const TEXTURED = ["hill", "field", "rough", "water", "wood", "building"];

export const trace = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
export const translation = ({ x, y }) => `translate(${x} ${y})`;

/** Something that stands at a point, and is drawn in pixels whatever the zoom. */
export const pin = (point, ...children) =>
  svg("g", { transform: translation(point) }, svg("g.pin", {}, children));

export const isLine = ({ shape, outline }) => shape === "line" || outline.length === 2;

/** What a piece of terrain is drawn as, going by its ratings. */
export function lookOf(piece) {
  const { sight = "low", going, bulletproof } = piece;
  if (going === "road") return "road";
  if (sight === "hill") return "hill";
  if (sight === "open") return going === "impassable" ? "water" : "rough";
  if (isLine(piece)) return bulletproof || sight === "solid" ? "wall" : "hedge";
  return { woods: "wood", solid: "building" }[sight] ?? (bulletproof ? "wall" : "field");
}

const lowestFirst = (one, other) =>
  LOOKS.indexOf(lookOf(one)) - LOOKS.indexOf(lookOf(other)) ||
  (one.level ?? 1) - (other.level ?? 1);

/** Where a thing is in the layout, for a tap to find. */
const address = (list, index) => ({ "data-list": list, "data-index": index });

function pieceOf(piece, index, inch) {
  const [look, points] = [lookOf(piece), trace(piece.outline)];
  const about = { "data-look": look, ...address("terrain", index) };
  if (isLine(piece)) {
    const width = piece.width ?? PLAIN_LINE * inch;
    const stroke = (part, wide) => svg(`polyline.${part}`, { points, "stroke-width": wide });
    const strokes = [stroke("verge", width + 0.14 * inch), stroke("strip", width)];
    return svg("g.piece", about, strokes, svg("polyline.grip", { points }));
  }
  const shade = { points, transform: translation({ x: 0.2 * inch, y: 0.25 * inch }) };
  return svg(
    "g.piece",
    about,
    svg("polygon.shade", shade),
    svg("polygon.area", { points, "stroke-width": 0.1 * inch }),
    TEXTURED.includes(look) && svg("polygon", { points, fill: `url(#${look})` }),
  );
}

function textures(inch) {
  const tile = (id, size, turn, ...children) => {
    const patternTransform = `scale(${inch}) rotate(${turn})`;
    const box = { width: size, height: size, patternUnits: "userSpaceOnUse" };
    return svg("pattern", { id, ...box, patternTransform }, children);
  };
  const lines = (d) => svg("path.grain", { d });
  const tree = ([x, y, r]) => [
    svg("circle.under-tree", { cx: x + 0.1, cy: y + 0.1, r }),
    svg("circle.tree", { cx: x, cy: y, r }),
    svg("circle.tree-top", { cx: x - r / 5, cy: y - r / 5, r: r / 2 }),
  ];
  const trees = [
    [0.8, 0.8, 0.7],
    [2.4, 0.7, 0.55],
    [0.7, 2.45, 0.55],
    [2.25, 2.2, 0.8],
  ];
  const stop = (offset, colour) => svg("stop", { offset, "stop-color": colour });
  const ridge = [stop(0.5, "#ffffff38"), stop(0.5, "#00000030")];
  const roof = [stop(0, "#ffffff0a"), ridge, stop(1, "#00000014")];
  const slope = [stop(0, "#ffffff40"), stop(1, "#00000014")];
  return svg(
    "defs",
    {},
    tile("wood", 3.2, 24, trees.map(tree)),
    tile("field", 0.5, 0, lines("M0.25 0v0.5")),
    svg("linearGradient", { id: "building", x2: 0, y2: 1 }, roof),
    svg("radialGradient", { id: "hill", cx: 0.45, cy: 0.42, r: 0.6 }, slope),
    tile("water", 1.6, 0, lines("M0.2 0.5q0.2-0.2 0.4 0t0.4 0M0.8 1.3q0.15-0.2 0.3 0t0.3 0")),
    tile("rough", 1.4, 10, lines("M0.2 0.3l0.1 0.2l0.1-0.2M0.9 1l0.1 0.2l0.1-0.2")),
    tile("squares", 12, 0, svg("path.square", { d: "M0 0H12V12H0z" })),
  );
}

function markers({ entries = [], objectives = [], form_up_points: formUps = [] }, battle) {
  const sideNamed = (id) => battle.sides.findIndex((side) => side.id === id);
  const marker = (list, index, side, title, ...children) =>
    svg(
      "g.marker",
      { "data-side": side, ...address(list, index) },
      svg("title", {}, title),
      children,
    );
  const entry = ({ side, line }, n) =>
    marker("entries", n, sideNamed(side), `Entry of ${side}`, [
      svg("polyline.gate", { points: trace(line) }),
      svg("polyline.grip", { points: trace(line) }),
    ]);
  const objective = ({ x, y, side, radius = 0 }, n) =>
    marker("objectives", n, sideNamed(side), `Objective for ${side}`, [
      svg("circle.zone", { cx: x, cy: y, r: radius }),
      pin(
        { x, y },
        svg("circle.disc", { r: 10 }),
        svg("path.emblem", { d: "M-3.5 6V-6l9 3.5l-7.5 3V6z" }),
      ),
    ]);
  const formUp = ({ unit, ...point }, n) =>
    marker("form_up_points", n, sideOf(battle, unit), `Form-up point of ${unit}`, [
      pin(
        point,
        svg("circle.disc.hollow", { r: 9 }),
        svg("path.chevrons", { d: "M-4 0l4-4l4 4M-4 4.5l4-4l4 4" }),
      ),
    ]);
  return [entries.map(entry), objectives.map(objective), formUps.map(formUp)];
}

export function ground(battle, layout, inch) {
  const table = tableOf(layout, inch);
  const points = trace(table);
  const { left, top, right, bottom, width, height: depth } = boundsOf(table);
  const far = boxOf({ x: left - width, y: top - depth }, { x: right + width, y: bottom + depth });
  const pieces = [...(layout.terrain ?? []).entries()].sort(([, a], [, b]) => lowestFirst(a, b));
  return [
    textures(inch),
    svg("polygon.cloth", { points }),
    svg("polygon", { points, fill: "url(#squares)" }),
    pieces.map(([index, piece]) => pieceOf(piece, index, inch)),
    layout.edge && svg("path.beyond", { d: `M${trace(far)}zM${points}z` }),
    markers(layout, battle),
  ];
}
