// The tokens that a player has chosen, and dragging and turning them.

import { toggled } from "../battle/tokens.js";
import { button, h, svg } from "../lib/dom.js";
import { line, tag } from "./aids.js";
import { pin } from "./ground.js";
import { apart, shifted } from "./layout.js";

/**
 * @typedef {import("./layout.js").Figure} Figure
 * @typedef {import("./layout.js").Place} Place
 *
 * @typedef {object} Handling What may be done with tokens, and what then comes of it.
 * @property {(figure: Figure) => boolean} mayMove
 * @property {(figure: Figure) => *} [aidsFor] Drawn while that token is held.
 * @property {(figures: Figure[], places: Place[]) => void} moved
 * @property {(label: string, places: Place[]) => void} turned
 * @property {() => void} redraw
 */

const HANDLE_PX = 24;
const TURN_STEP = 30;
const TURN_SNAP = 5;
const RADIANS = Math.PI / 180;

const bearing = (degrees) => ((degrees % 360) + 360) % 360;
const forward = (facing = 0) => ({ x: Math.sin(facing * RADIANS), y: -Math.cos(facing * RADIANS) });

/** "T-26 #1", or the unit's name for several. */
export const nameOf = ([first, ...more]) => (more.length > 0 ? first.unit.id : first.team.id);

export class Selection {
  /** @type {string | undefined} */
  unit;
  /** Some of its teams. With none, it is the whole unit. */
  teams = [];
  /** It was chosen by being dragged, and not by a tap. */
  #isByChance = false;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {Handling} handling
   */
  constructor(scene, handling) {
    Object.assign(this, { scene, handling });
  }

  get figures() {
    const isChosen = ({ team }) => this.teams.length === 0 || this.teams.includes(team.id);
    return this.scene.figuresIn(this.unit).filter(isChosen);
  }

  get movers() {
    return this.figures.filter(this.handling.mayMove);
  }

  choose(unit, teams = []) {
    Object.assign(this, { unit, teams });
    this.#isByChance = false;
  }

  /** A first tap chooses the whole unit, and further ones some of its teams. */
  tap(figure) {
    const narrows = figure && figure.unit.id === this.unit && !this.#isByChance;
    if (narrows) this.teams = toggled(this.teams, figure.team.id);
    else this.choose(figure?.unit.id);
  }

  /**
   * A token that is chosen takes the others with it, and any other goes alone.
   * @returns {import("./gestures.js").Drag | undefined}
   */
  grab(at, byKey) {
    if (!byKey && at.target.closest(".turner")) return this.#turning();
    const figure = (byKey && this.movers[0]) || this.scene.figureAt(at);
    if (!figure || !this.handling.mayMove(figure)) return undefined;
    if (!this.figures.includes(figure)) {
      this.choose(figure.unit.id, [figure.team.id]);
      this.#isByChance = true;
      this.handling.redraw();
    }
    return this.#moving(this.movers, figure, at);
  }

  /** The knob that turns the chosen tokens, ahead of the foremost. */
  get turner() {
    const lead = this.#foremost;
    if (!lead) return undefined;
    const { x, y, facing = 0 } = lead.place;
    const ahead = forward(facing);
    const nose = { x: x + (ahead.x * lead.depth) / 2, y: y + (ahead.y * lead.depth) / 2 };
    const knob = svg(
      "g.turner",
      { transform: `rotate(${facing}) translate(0 ${-HANDLE_PX})` },
      svg("path.stalk", { d: `M0 0v${HANDLE_PX}` }),
      svg("circle.grip", { r: 16 }),
      svg("circle.knob", { r: 8 }),
      svg("path.arrow", { d: "M-3.5 2a4 4 0 1 1 7 0M3.5 2l-0.5-3M3.5 2l2.5-1" }),
    );
    return pin(nose, knob);
  }

  get turnButtons() {
    const turn = (sign, way, by) => {
      const act = () => this.#turn(this.movers, ({ facing = 0 }) => facing + by);
      return button(sign, act, { "aria-label": `Turn ${way}`, "data-key": `turn ${way}` });
    };
    const both = [turn("↺", "left", -TURN_STEP), turn("↻", "right", TURN_STEP)];
    return this.movers.length > 0 && h("span.turns", {}, both);
  }

  get #foremost() {
    const { movers } = this;
    const ahead = forward(movers[0]?.place.facing);
    const lead = ({ place }) => place.x * ahead.x + place.y * ahead.y;
    return movers.sort((one, other) => lead(other) - lead(one))[0];
  }

  #turn(figures, facingOf) {
    const places = figures.map(({ place }) => ({ ...place, facing: bearing(facingOf(place)) }));
    this.handling.turned(`Turn ${nameOf(figures)}`, places);
  }

  #turning() {
    const [figures, { place: pivot }] = [this.movers, this.#foremost];
    let facing = pivot.facing ?? 0;
    const move = (to) => {
      const degrees = Math.atan2(to.x - pivot.x, pivot.y - to.y) / RADIANS;
      facing = Math.round(degrees / TURN_SNAP) * TURN_SNAP;
      for (const { key, place } of figures) this.scene.counters.put(key, { ...place, facing });
      this.scene.hold(line("leg", pivot, to));
    };
    return { move, drop: () => this.#turn(figures, () => facing), cancel: this.handling.redraw };
  }

  #moving(figures, held, from) {
    const { scene, handling } = this;
    let places = figures.map(({ place }) => place);
    const move = (to) => {
      places = figures.map(({ place }) => ({ ...place, ...shifted(place, from, to) }));
      figures.forEach(({ key }, n) => scene.counters.put(key, places[n]));
      const end = shifted(held.place, from, to);
      const far = `${apart(from, to).toFixed(1)} ${scene.unit}`;
      const aids = handling.aidsFor?.(held);
      scene.hold([aids, line("leg", held.place, end), tag(end, far, { rise: 44 })]);
    };
    const hasMoved = () => apart(places[0], figures[0].place) > 0;
    const drop = () => (hasMoved() ? handling.moved(figures, places) : handling.redraw());
    return { move, drop, cancel: handling.redraw };
  }
}
