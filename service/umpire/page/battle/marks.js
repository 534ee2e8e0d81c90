// What a player would put a marker on the table for, since it decides a later roll.

import { entries, phrase } from "../lib/phrases.js";
import { counted, label } from "../lib/words.js";
import { groupOf, idsInBrief, membersOf, unitsOf } from "./words.js";

/** Fields of a side, unit, team or stand, which are marked while they are set. */
const MARKS =
  `pinned waves_lost moved going in_rear counts_as_moved has_shot fired ammunition damaged_results
  dug_in bogged doubled pinned_through_turn morale_state in_contact hits_taken hits_to_report
  reserves_ready commander_with`.split(/\s+/);
/** Those that damage lowers. They are marked only where they are not as printed. */
const LOWERED = ["movement", "rate_of_fire"];

/** Where a field's name would not do. Each gets its value, and the ratings of whoever bears it. */
const WORDING = {
  hits_to_report: (hits) => `${counted(hits, "hits")} to report`,
  reserves_ready: (count) => `${counted(count, "units")} may arrive`,
  commander_with: (unit) => `Commander with ${unit}`,
  going: (going) => `${label(going)} going`,
  in_rear: () => "In the rear",
  in_contact: () => "Contact checked",
  hits_taken: (hits, { hits_to_eliminate: most, hits_to_pin: pins }) =>
    most ? `${hits} of ${most} hits` : counted(hits, "hits") + (pins ? " in this step" : ""),
};

const sideSchema = ({ play }) => play.result.properties.battle.properties.sides.items;
export const unitSchema = (game) => sideSchema(game).properties.units.items;

function marksOf(schema, thing, printed, distanceUnit) {
  const isMark = ([name, , value]) =>
    LOWERED.includes(name)
      ? value !== printed[name]
      : MARKS.includes(name) && (value || name === "ammunition");
  const say = (entry) => WORDING[entry[0]]?.(entry[2], printed) ?? phrase(entry);
  return entries(schema, thing, distanceUnit).filter(isMark).map(say);
}

export function sideMarks(game, side) {
  const lost = side.has_commander === false ? ["No commander"] : [];
  return [...lost, ...marksOf(sideSchema(game), side, side)];
}

export const unitMarks = (game, unit) => marksOf(unitSchema(game), unit, unit);

const memberSchema = (game) => membersOf(unitSchema(game).properties).items;

/** How hurt a team or stand is: 0 when it is whole, and 1 when it is gone. */
function harmTo(game, member) {
  const { condition, status } = memberSchema(game).properties;
  const states = (condition ?? status).enum;
  return states.indexOf(member.condition ?? member.status) / (states.length - 1);
}

export const isGone = (game, member) => harmTo(game, member) === 1;

/** Whether it stands on the table in its own right. */
export const isInPlay = (game, member) =>
  !isGone(game, member) && !member.riding && !member.in_rear;

/** What a team rides in, and who rides in it. A team of another unit has that unit's name. */
export function rideMarks(battle, unitId, { id, riding }) {
  const of = (unit) => (unit === unitId ? "" : ` of ${unit}`);
  const load = (unit) => {
    const isAboard = (team) => team.riding?.unit === unitId && team.riding.team === id;
    const ids = membersOf(unit).flatMap((team) => (isAboard(team) ? team.id : []));
    return ids.length > 0 ? `Carrying ${idsInBrief(ids)}${of(unit.id)}` : [];
  };
  return riding ? [`Carried by ${riding.team}${of(riding.unit)}`] : unitsOf(battle).flatMap(load);
}

/** A stand that is gone is still among its unit's shots, for as long as it may fire back. */
export function fireBackMarks(game, member, options) {
  if (!isGone(game, member)) return [];
  const shots = options.flatMap((option) => option.shots ?? []);
  const own = shots.filter(({ stands }) => stands.includes(member.id));
  return own.map(({ phase }) => `May fire back in the ${phase} phase`);
}

/** One that is gone has none: its token says it all. */
export function memberMarks(game, member, group, distanceUnit) {
  const harm = harmTo(game, member);
  if (harm === 1) return [];
  return [
    group.commander && "Commander",
    harm > 0 && label(member.condition ?? member.status),
    ...marksOf(memberSchema(game), member, { ...group, ...group.weapon }, distanceUnit),
  ].filter(Boolean);
}

/** The stands of a unit whose pin ran out as this step began. */
export function justUnpinned({ log }, unitId) {
  const events = log.findLast(({ option }) => option.step)?.events ?? [];
  const ends = events.filter(({ type, unit }) => type === "unpinned" && unit === unitId);
  return ends.flatMap((event) => membersOf(event) ?? []);
}

/** Whether nothing has happened in a battle yet. */
export function isUntouched(game, battle) {
  const isWhole = (unit) => (member) => {
    const { ammunition, ...rest } = member;
    return (
      harmTo(game, member) === 0 && memberMarks(game, rest, groupOf(unit, member)).length === 0
    );
  };
  const isFresh = (unit) =>
    unitMarks(game, unit).length === 0 && membersOf(unit).every(isWhole(unit));
  return battle.turn === 1 && !battle.dice_thrown && unitsOf(battle).every(isFresh);
}
