// Setting up: drawing and changing terrain, placing markers, and deploying from the tray.

import { svg } from "../lib/dom.js";
import { line } from "./aids.js";
import { isLine, pin } from "./ground.js";
import {
  boundsOf,
  byHand,
  inRanks,
  pointAt,
  pointsOf,
  shifted,
  tableOf,
  withPoints,
} from "./layout.js";
import { nameOf, Selection } from "./selection.js";
import { setupPanel } from "./setup-panel.js";

const handle = (point, kind, index) =>
  pin(
    point,
    svg("g.handle", { [`data-${kind}`]: index }, [
      svg("circle.grip", { r: kind === "corner" ? 14 : 10 }),
      svg(`circle.${kind}`, { r: kind === "corner" ? 6 : 4 }),
    ]),
  );

function ringOf(thing) {
  const points = pointsOf(thing);
  return thing.outline && !isLine(thing) ? [...points, points[0]] : points;
}

const sketchOf = (thing) => line("sketch", ...ringOf(thing));

/** @implements {import("./view.js").Mode} */
export class Setup {
  /** What the panel is asking about, if anything: a kind of marker, or a unit from the tray. */
  asking;
  /** @type {import("./tools.js").Tool | undefined} */
  tool;
  /** Those that have been tapped for the tool. */
  points = [];
  /** @type {{list: string, index: number, corner?: number} | undefined} Chosen scenery. */
  picked;

  /** @param {import("./view.js").MapView} map */
  constructor(map) {
    Object.assign(this, { map, saved: map.saved, scene: map.scene });
    this.selection = new Selection(map.scene, {
      mayMove: () => true,
      moved: (figures, places) => map.place(`Place ${nameOf(figures)}`, byHand(places)),
      turned: (label, places) => map.place(label, places),
      redraw: () => map.draw(),
    });
  }

  get layout() {
    return this.saved.state.layout;
  }

  get thing() {
    return this.picked && this.layout[this.picked.list]?.[this.picked.index];
  }

  /** Put down whatever is in hand, and take up something else. */
  take(parts) {
    const nothing = { asking: undefined, tool: undefined, points: [], picked: undefined };
    Object.assign(this, nothing, parts);
    this.selection.choose();
    this.map.draw();
  }

  escape() {
    this.take();
  }

  draw() {
    const { scene, selection, tool, points, thing } = this;
    scene.counters.mark("selected", selection.figures);
    scene.counters.mark("aimed-at", []);
    scene.counters.mark("mobile", tool ? [] : scene.figures);
    scene.aid(undefined, [
      points.length > 1 && sketchOf(tool.make(points)),
      points.map((point, n) => handle(point, "corner", n)),
      thing && this.#handles(thing),
      selection.turner,
    ]);
    return setupPanel(this);
  }

  tap(at) {
    const corner = at.target.closest("[data-corner]")?.dataset.corner;
    if (this.tool) return this.#add(at, corner);
    if (corner) return this.take({ picked: { ...this.picked, corner: Number(corner) } });
    const figure = this.scene.figureAt(at);
    const { list, index } = at.target.closest("[data-list]")?.dataset ?? {};
    if (!figure) return this.take({ picked: list && { list, index: Number(index) } });
    this.picked = undefined;
    this.selection.tap(figure);
    return this.map.draw();
  }

  grab(at, byKey) {
    const { thing, picked } = this;
    if (this.tool) return undefined;
    if (!thing) return this.selection.grab(at, byKey);
    const { corner, between } = at.target.closest(".handle")?.dataset ?? {};
    const { list, index } = at.target.closest("[data-list]")?.dataset ?? {};
    const points = pointsOf(thing);
    if (corner) return this.#dragging((to) => points.with(corner, shifted(points[corner], at, to)));
    if (between) return this.#dragging((to) => points.toSpliced(between, 0, pointAt(to)));
    if (list !== picked.list || Number(index) !== picked.index) return undefined;
    return this.#dragging((to) => points.map((point) => shifted(point, at, to)));
  }

  /** A tool that deploys a unit's teams, facing the far side of the table. */
  deploying(part) {
    const { inch } = this.scene;
    const place = ([at]) => {
      const facing = at.y < boundsOf(tableOf(this.layout, inch)).y ? 180 : 0;
      return inRanks(part, at, facing, inch);
    };
    return { name: part.unit.id, advice: "Tap where it is to stand.", least: 1, place };
  }

  finish() {
    const { tool, points, layout } = this;
    const { name, list, owner } = tool;
    this.take();
    if (tool.place) {
      this.selection.choose(name);
      return this.map.place(`Deploy ${name}`, tool.place(points));
    }
    // A unit has one form-up point, so a new one takes its place.
    const others = (layout[list] ?? []).filter(({ unit }) => !unit || unit !== owner);
    const label = `Add the ${name.toLowerCase()}`;
    return this.map.arrange(label, { ...layout, [list]: [...others, tool.make(points)] });
  }

  /** Replace the scenery that is chosen. With nothing in its place, it is deleted. */
  change(label, ...replacement) {
    this.map.arrange(label, this.#with(...replacement));
    this.picked = replacement.length > 0 ? { ...this.picked, corner: undefined } : undefined;
  }

  #with(...replacement) {
    const { list, index } = this.picked;
    return { ...this.layout, [list]: this.layout[list].toSpliced(index, 1, ...replacement) };
  }

  /** A tap on a point that is there already says that there are no more. */
  #add(at, corner) {
    const { tool } = this;
    if (!corner) this.points.push(pointAt(at));
    const isDone = tool.least === 1 || (corner && this.points.length >= tool.least);
    return isDone ? this.finish() : this.map.draw();
  }

  #dragging(pointsFor) {
    const { scene, thing } = this;
    let now = thing;
    const move = (to) => {
      now = withPoints(thing, pointsFor(to));
      scene.show(this.saved.state.battle, this.#with(now));
      scene.aid(undefined, this.#handles(now));
    };
    return { move, drop: () => this.change("Reshape it", now), cancel: () => this.map.draw() };
  }

  /** One on each corner, and one between each two that makes a new corner. */
  #handles(thing) {
    const ring = ringOf(thing);
    const between = ring
      .slice(1)
      .map((end, n) => handle(boundsOf([ring[n], end]), "between", n + 1));
    const corners = pointsOf(thing).map((point, n) => handle(point, "corner", n));
    corners[this.picked.corner]?.classList.add("picked");
    return [sketchOf(thing), between, corners];
  }
}
