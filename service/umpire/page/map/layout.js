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
const MARGIN = 4;
const GAP_IN_RANKS = 0.5;
const MOST_ABREAST = 7;

/** An inch, in the battle's unit of distance. */
export const inchIn = (battle) => converted({ type: "number" }, 1, "inches", battle[UNIT]);

export const keyOf = ({ unit, team }) => JSON.stringify([unit, team]);
export const keyFor = (unit, team) => keyOf({ unit: unit.id, team: team.id });
export const placesIn = (layout) => new Map(layout.teams.map((place) => [keyOf(place), place]));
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

function newTable(inch) {
  const [x, y] = NEW_TABLE.map((size) => size * inch);
  return boxOf({ x: 0, y: 0 }, { x, y });
}

/** Its `edge`, or else a new table if everything fits on one, or else a box round everything. */
export function tableOf(layout, inch) {
  if (layout.edge) return layout.edge;
  const points = ["teams", ...SCENERY].flatMap((list) => layout[list] ?? []).flatMap(pointsOf);
  const [width, depth] = NEW_TABLE.map((size) => size * inch);
  if (points.every(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= depth))
    return newTable(inch);
  const { left, top, right, bottom } = boundsOf(points);
  const margin = MARGIN * inch;
  return boxOf({ x: left - margin, y: top - margin }, { x: right + margin, y: bottom + margin });
}

/** Each placement takes the place of its team's, which keeps only its size. */
export function withPlacements(layout, placements = []) {
  if (placements.length === 0) return layout;
  const places = placesIn(layout);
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
  const places = placesIn(layout);
  const teams = unitsOf(battle).flatMap((unit) => unit.teams);
  const carriers = teams.flatMap(({ riding }) => (riding ? keyOf(riding) : []));
  const [plainWidth, plainDepth] = PLAIN_BASE.map((size) => size * inchIn(battle));

  function figure(side, unit, team) {
    const key = keyFor(unit, team);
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
  const places = placesIn(layout);
  const lacks = (unit) => (team) => standsAlone(team) && !places.has(keyFor(unit, team));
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

/**
 * A bare table. A side with reserves has an entry, along the bottom or the top, which the players
 * may change. Those units are given their bases there now, for `measure` to place.
 */
export function bareLayout(battle) {
  const inch = inchIn(battle);
  const layout = { edge: newTable(inch), teams: [], entries: [] };
  const { left, right, top, bottom, x } = boundsOf(layout.edge);
  for (const [n, { id: side, units }] of battle.sides.entries()) {
    const later = units.filter((unit) => isAway(unit) && !unit.teams.every(isLost));
    if (later.length === 0) continue;
    const [y, facing] = n === 0 ? [bottom, 0] : [top, 180];
    const placesOf = (unit) => inRanks({ unit, teams: unit.teams }, { x, y }, facing, inch);
    layout.entries.push({ side, line: [left, right].map((end) => ({ x: end, y })) });
    layout.teams.push(...later.flatMap(placesOf));
  }
  return layout;
}
