// What helps a player to choose: how far teams may go, where they have been, and lines of fire.

import { svg } from "../lib/dom.js";
import { disc, pin, trace } from "./ground.js";

const PX_A_LETTER = 6.6;

export const line = (kind, ...points) => svg(`polyline.${kind}`, { points: trace(points) });

/** A few words on a plate. */
export function tag(point, text, { kind = "plain", rise = 0, ...attributes } = {}) {
  const width = text.length * PX_A_LETTER + 14;
  const plate = svg("rect", { x: -width / 2, y: -rise - 11, width, height: 22, rx: 11 });
  return pin(point, svg(`g.tag.${kind}`, attributes, plate, svg("text", { y: -rise }, text)));
}

/** @typedef {{from: import("./layout.js").Point, left?: number, at_the_double?: number}} Reach */

/** @param {Reach[]} reaches All the ground that any of them covers, as one patch. */
export function patch(reaches) {
  const circles = reaches.map(({ from, left = 0 }) => disc(from.x, from.y, left));
  return svg("path.patch", { d: circles.join("") });
}

/** @param {Reach} reach */
export function rings({ from, left, at_the_double: double }) {
  const ring = (kind, r) => r > 0 && svg(`circle.${kind}`, { cx: from.x, cy: from.y, r });
  return [ring("ring", left), ring("ring.double", double)];
}

export const trails = (figures) =>
  figures.map(({ place }) => place.path?.length > 0 && line("trail", ...place.path, place));

/** A choice's lines of fire, and its template. */
export function fireOf({ lines = [], template }, isChosen) {
  return svg(
    isChosen ? "g.fire.selected" : "g.fire",
    {},
    template && svg("polygon.template", { points: trace(template) }),
    lines.map(({ start, end }) => line("shot", start, end)),
  );
}

/** How many teams a choice destroys or bails out on average, if its dice decide that. */
export function lossesOf({ means = [] }) {
  const mean = (name) => means.find(({ field }) => field === name)?.mean;
  const [destroyed, bailed] = [mean("newly_destroyed"), mean("newly_bailed_out")];
  const figure = (number) => (number < 0.1 ? Number(number.toFixed(2)) : number.toFixed(1));
  if (destroyed === undefined) return undefined;
  if (mean("hits") === 0) return "cannot hit";
  return `${figure(destroyed)} kills${bailed > 0 ? `, ${figure(bailed)} bailed` : ""}`;
}
