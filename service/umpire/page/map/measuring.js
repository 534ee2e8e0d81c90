// What the map asks of the service, which is everything: it knows no rule of its own.

import { changed } from "../battle/changes.js";
import { findOffer } from "../battle/offers.js";
import { clock } from "../battle/words.js";
import { post } from "../lib/api.js";
import { isSame } from "../lib/schema.js";
import { prose } from "../lib/words.js";
import { keyOf, placesIn, withPlacements } from "./layout.js";

/** @returns {Promise<import("../lib/api.js").Reply>} */
export const measure = ({ game, state: { battle, layout } }, facts) =>
  post(game.measure.path, { battle, layout, include_placements: true, ...facts });

export const troubleIn = ({ faults, failure }) => failure ?? (faults && prose(faults[0].detail));

/**
 * Measure, and put tokens where the service says.
 * @returns {Promise<import("../lib/api.js").Reply & {battle: object, layout: object}>}
 */
export async function settle(saved) {
  const { battle, layout, log } = saved.state;
  const found = { ...(await measure(saved)), battle, layout };
  if (!found.answer || !isFresh(found, saved)) return found;
  const { placements, choices } = found.answer.result;
  const placed = withPlacements(layout, placements);
  if (isSame(placed, layout)) return found;
  // A vehicle that has bogged down goes back, and its shorter move is part of the one it made.
  const moved = log.at(-1)?.option.action === "move" && log.at(-1).option.unit;
  const shorter = choices.find((choice) => kindOf(choice) === "move" && choice.unit === moved);
  const request = shorter && saved.requestFor(pendingOf(saved, shorter));
  const { answer } = request ? await post(saved.game.play.path, request) : {};
  const played = answer?.result?.applied ? answer : undefined;
  if (!isFresh(found, saved) || !saved.amend(placed, played)) return found;
  return played ? settle(saved) : { ...found, layout: placed };
}

export const isFresh = (found, { state }) =>
  Boolean(found && state) && found.battle === state.battle && found.layout === state.layout;

/** A unit that has not been dragged has no move to report, and nobody needs telling that. */
export const isNews = ({ reasons }) => String(reasons) !== "fow.measure.route";

export const kindOf = ({ actions: [first] }) => Object.keys(first)[0];

/**
 * A choice, as an action to play.
 * @param {import("./layout.js").Place[]} [dragged] Where the player has just put some tokens.
 * @returns {import("../battle/stored.js").Pending}
 */
export function pendingOf({ state: { options } }, choice, dragged = []) {
  const { label, unit, side, actions, placements = [] } = choice;
  const action = kindOf(choice);
  const option = findOffer(options, { action, unit, side }) ?? { action, unit, side, due: false };
  const isNamed = ({ team }) => actions.some(({ move }) => move?.teams?.includes(team) ?? true);
  const kept = dragged.filter(isNamed).map(({ width, depth, ...placement }) => placement);
  const measured = { more: actions.slice(1), placements: [...kept, ...placements] };
  return { option: { ...option, label }, facts: actions[0][action], measured };
}

/**
 * How far each team may be dragged, by its key. One that `isOwn` has been granted a move, which
 * the players make themselves and nobody checks.
 * @returns {Map<string, import("./aids.js").Reach & {isOwn?: boolean}>}
 */
export function reachesOf({ state }, { allowances }) {
  const places = placesIn(state.layout);
  const allowed = allowances.map((each) => ({ ...each, from: places.get(keyOf(each)) }));
  return new Map([...granted(state), ...allowed].map((reach) => [keyOf(reach.from), reach]));
}

/** A move is granted by the last that befell a unit in this step, from where it then stood. */
function* granted({ battle, layout, log }) {
  const inStep = log.slice(log.findLastIndex(({ at }) => clock(at) !== clock(battle)) + 1);
  const since = new Set();
  let then = layout;
  for (const { events, undoMap = [] } of inStep.toReversed()) {
    for (const { unit, teams, may_move: left } of events) {
      const isGranted = (from) => from.unit === unit && (teams?.includes(from.team) ?? true);
      const starts = left && then && !since.has(unit) ? then.teams.filter(isGranted) : [];
      yield* starts.map((from) => ({ from, left, isOwn: true }));
    }
    for (const { unit } of events) since.add(unit);
    then = changed(then, undoMap);
  }
}
