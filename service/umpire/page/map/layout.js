// A layout, which is the JSON that `measure` takes: reading it beside its battle, and changing it.

import { groupOf, isAway, unitsOf } from "../battle/words.js";
import { converted, UNIT } from "../lib/units.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {unit: string, team: string, facing?: number, path?: Point[]}} Place
 *
 * @typedef {object} Figure A team that is drawn, or its wreck.
 * @property {string} key
 * @property {Place} place
 * @property {number} width
 * @property {number} depth
 * @property {number} side 0 or 1.
 * @property {object} unit
 * @property {object} team
 * @property {object} group Its ratings.
 * @property {number} riders
 */

/** In inches: a base whose layout gives no size, and those that the tray hands out. */
const PLAIN_BASE = [2, 1.25];
const SMALL_BASE = [1.25, 1];
const BASES = {
  gun: [1.5, 2],
  tank: [1.2, 2],
  transport: [1, 2],
  armored_transporter: [1, 2],
};
const NEW_TABLE = [72, 48];
const GAP_IN_RANKS = 0.5;
const MOST_ABREAST = 7;

/** An inch, in the battle's unit of distance. */
export const inchIn = (battle) => converted({ type: "number" }, 1, "inches", battle[UNIT]);

export const keyOf = ({ unit, team }) => JSON.stringify([unit, team]);
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

const tidy = (number) => Number(number.toFixed(2));
export const pointAt = ({ x, y }) => ({ x: tidy(x), y: tidy(y) });

/** A point, moved as a finger has moved. */
export const shifted = ({ x, y }, from, to) =>
  pointAt({ x: x + to.x - from.x, y: y + to.y - from.y });

export const boxOf = (one, other) => [
  pointAt(one),
  pointAt({ x: other.x, y: one.y }),
  pointAt(other),
  pointAt({ x: one.x, y: other.y }),
];

export function boundsOf(points) {
  const most = (pick, axis) => points.map((each) => each[axis]).reduce((a, b) => pick(a, b));
  const [left, right] = [most(Math.min, "x"), most(Math.max, "x")];
  const [top, bottom] = [most(Math.min, "y"), most(Math.max, "y")];
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { left, top, right, bottom, width: right - left, height: bottom - top, ...middle };
}

export const nearest = (figures, point) =>
  figures.toSorted((one, other) => apart(one.place, point) - apart(other.place, point))[0];

/** The figure that is nearest the middle of some, which may themselves be far apart. */
export function middlemost(figures) {
  const mean = (axis) => figures.reduce((sum, { place }) => sum + place[axis], 0) / figures.length;
  return nearest(figures, { x: mean("x"), y: mean("y") });
}

/** The lists of a layout that hold something other than teams. */
const SCENERY = ["terrain", "entries", "objectives", "form_up_points"];

export const pointsOf = (thing) => thing.outline ?? thing.line ?? [thing];

export function withPoints(thing, points) {
  const field = ["outline", "line"].find((name) => thing[name]);
  return { ...thing, ...(field ? { [field]: points } : points[0]) };
}

/** The table's outline: its `edge`, or else a box round all that is on it. */
export function tableOf(layout, inch) {
  if (layout.edge) return layout.edge;
  const points = ["teams", ...SCENERY].flatMap((list) => layout[list] ?? []).flatMap(pointsOf);
  const { left, top, right, bottom } = boundsOf(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  const margin = 4 * inch;
  return boxOf({ x: left - margin, y: top - margin }, { x: right + margin, y: bottom + margin });
}

/** Each placement takes the place of its team's, which keeps only its size. */
export function withPlacements(layout, placements = []) {
  if (placements.length === 0) return layout;
  const places = new Map(layout.teams.map((place) => [keyOf(place), place]));
  for (const placement of placements) {
    const { width, depth } = { ...places.get(keyOf(placement)), ...placement };
    places.set(keyOf(placement), { ...placement, width, depth });
  }
  return { ...layout, teams: [...places.values()] };
}

/** A token that is put somewhere by hand has taken no path. */
export const byHand = (places) => places.map(({ path, ...place }) => place);

export const isLost = (team) => team.condition === "destroyed";

/** @returns {Figure[]} */
export function figuresOf(battle, layout) {
  const places = new Map(layout.teams.map((place) => [keyOf(place), place]));
  const teams = unitsOf(battle).flatMap((unit) => unit.teams);
  const carriers = teams.flatMap(({ riding }) => (riding ? keyOf(riding) : []));
  const [plainWidth, plainDepth] = PLAIN_BASE.map((size) => size * inchIn(battle));

  function figure(side, unit, team) {
    const key = keyOf({ unit: unit.id, team: team.id });
    const place = places.get(key);
    if (!place || team.riding || team.in_rear || (isAway(unit) && !isLost(team))) return [];
    const { width = plainWidth, depth = plainDepth } = place;
    const riders = carriers.filter((carrier) => carrier === key).length;
    return { key, place, width, depth, side, unit, team, group: groupOf(unit, team), riders };
  }
  return battle.sides.flatMap(({ units }, side) =>
    units.flatMap((unit) => unit.teams.flatMap((team) => figure(side, unit, team))),
  );
}

const standsAlone = (team) => !isLost(team) && !team.in_rear && !team.riding;

/** The units that are on the table in the battle, with those of their teams that the map lacks. */
export function unplaced(battle, layout) {
  const placed = new Set(layout.teams.map(keyOf));
  const lacks = (unit) => (team) =>
    standsAlone(team) && !placed.has(keyOf({ unit: unit.id, team: team.id }));
  return unitsOf(battle)
    .map((unit) => ({ unit, teams: unit.teams.filter(lacks(unit)) }))
    .filter(({ unit, teams }) => !isAway(unit) && teams.length > 0);
}

/** @returns {Place[]} Some teams of a unit in ranks round a point, facing up or down the map. */
export function inRanks({ unit, teams }, centre, facing, inch) {
  const sizeOf = (team) => {
    const { type, commander, komissar } = groupOf(unit, team);
    return BASES[type] ?? (commander || komissar ? SMALL_BASE : PLAIN_BASE);
  };
  const room = (axis) => Math.max(...teams.map((team) => sizeOf(team)[axis])) + GAP_IN_RANKS;
  const ranks = Math.ceil(teams.length / MOST_ABREAST);
  const abreast = Math.ceil(teams.length / ranks);
  const scale = facing === 0 ? inch : -inch;
  return teams.map((team, n) => {
    const x = centre.x + ((n % abreast) - (abreast - 1) / 2) * room(0) * scale;
    const y = centre.y + (Math.floor(n / abreast) - (ranks - 1) / 2) * room(1) * scale;
    const [width, depth] = sizeOf(team).map((size) => tidy(size * inch));
    return { unit: unit.id, team: team.id, ...pointAt({ x, y }), facing, width, depth };
  });
}

/** A bare table. Units that come on later are given their bases now, for `measure` to place. */
export function bareLayout(battle) {
  const inch = inchIn(battle);
  const [corner, [x, y]] = [{ x: 0, y: 0 }, NEW_TABLE.map((size) => size * inch)];
  const later = unitsOf(battle).filter((unit) => isAway(unit) && !unit.teams.every(isLost));
  const middle = { x: x / 2, y: y / 2 };
  const teams = later.flatMap((unit) => inRanks({ unit, teams: unit.teams }, middle, 0, inch));
  return { edge: boxOf(corner, { x, y }), teams };
}
