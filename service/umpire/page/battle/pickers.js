// Fields of an action that name something in the battle. The contract marks them with `x-names`.

import { chips } from "../form/controls.js";
import { announceEdit, fill, h, named } from "../lib/dom.js";
import { isInPlay } from "./marks.js";
import { toggled, tokens } from "./tokens.js";
import { findUnit, membersOf, unitsOf } from "./words.js";

/** The fields that say which of a unit's own teams or stands act. */
export const TAKING_PART = ["teams", "stands", "stand"];
/** The fields that say which of the target's can be hit. */
export const AIMED_AT = ["target_teams", "target_stands"];

/** What to call the choice of leaving a field out. */
const NONE = { weapon: "The usual", side: "Nobody: a draw", target: "None" };

const choiceOf = ({ choices }, name) => choices?.find(({ field }) => field === name);

/** @returns {string[] | undefined} An option's choices for one field, where it lists them apart. */
export const ownChoices = (option, name) => choiceOf(option, name)?.ids;

/** @returns {string[] | undefined} The teams that an option lets one field name, if it says. */
export function choicesFor(option, name, schema) {
  const own = ownChoices(option, name);
  if (own) return own;
  if (schema["x-names"] === "target_team") return option.target_teams;
  if (schema["x-names"] !== "team") return undefined;
  return membersOf(option) ?? (option.stand ? [option.stand] : []);
}

/** In an assault, an action names no target: it is the other unit of the two. */
export function foeIn({ assault }, { unit }) {
  return unit === assault?.attacker ? assault?.defender : assault?.attacker;
}

/** The teams or stands that are there to be picked in a unit, where no option lists them. */
export function inPlay(game, unit) {
  return membersOf(unit).flatMap((member) => (isInPlay(game, member) ? member.id : []));
}

/** @returns {import("../form/fields.js").Extras["picker"]} */
export function pickerFor(game, battle, option) {
  const lists = {
    side: battle.sides.map(({ id }) => id),
    unit: unitsOf(battle).map(({ id }) => id),
    target: option.targets ?? [],
    weapon: option.weapons ?? [],
  };
  return (field, attributes) => {
    const { schema, name } = field;
    const kind = schema["x-names"];
    if (kind === "friend") return friendPicker(battle, option, field.value, attributes);
    if (kind in lists) return namePicker(lists[kind], NONE[kind] ?? "None", field, attributes);
    const value = field.value ?? choiceOf(option, name)?.usual;
    const idsIn = (unit) =>
      choicesFor(option, name, schema) ?? inPlay(game, findUnit(battle, unit));
    return teamPicker(battle, { ...field, value }, attributes, idsIn);
  };
}

function namePicker(names, none, { value, required }, attributes) {
  const choices = names.map((name) => [name, named(name)]);
  return chips(required ? choices : [[undefined, none], ...choices], value, attributes);
}

function teamPicker(battle, { schema, value, scope }, attributes, idsIn) {
  const node = h("div.picker", { ...attributes, role: "group" });
  const order = h("p");
  let picked = [value ?? []].flat();
  let drawn;

  const has = (id) => picked.includes(id);
  function toggle(id) {
    picked = toggled(picked, id).slice(schema.items ? 0 : -1);
    announceEdit(node);
  }
  function refresh() {
    const unit = scope(schema["x-names"] === "team" ? "unit" : "target");
    if (!drawn || drawn.unit !== unit) draw(unit);
    const isInOrder = schema["x-in-order"] && picked.length > 1;
    fill(order, isInOrder && ["In order: ", named(picked.join(", "))]);
  }
  function draw(unit) {
    if (drawn) picked = [];
    drawn = { unit };
    // One that is named already is shown even if it may not be, so that it can be taken out.
    const shows = (id) => has(id) || idsIn(unit).includes(id);
    fill(node, unit && tokens(battle, unit, { shows, has, toggle }), order);
  }
  const isList = () => schema.items && (picked.length > 0 || schema["x-empty-means-none"]);
  return { node, read: () => (isList() ? picked : picked[0]), refresh };
}

/** A unit's tokens under its name, for a choice among several units. */
export function unitPicker(battle, id, choice) {
  const attributes = { role: "group", "aria-label": id };
  return h("div.picker", attributes, h("b", {}, named(id)), tokens(battle, id, choice));
}

/** One `{unit, team}`, of those that an option lists by their units. */
function friendPicker(battle, { teams_by_unit: friends = [] }, value, attributes) {
  let picked = value;
  const inUnit = ({ unit, teams }) =>
    unitPicker(battle, unit, {
      shows: (team) => teams.includes(team),
      has: (team) => picked?.unit === unit && picked.team === team,
      toggle(team) {
        picked = { unit, team };
        node.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
        announceEdit(node);
      },
    });
  const node = h("div.picker", { ...attributes, role: "group" }, friends.map(inUnit));
  return { node, read: () => picked };
}
