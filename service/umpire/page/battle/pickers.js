// Fields of an action that name something in the battle. The contract marks them with `x-names`.

import { segments } from "../form/controls.js";
import { announceEdit, fill, h, named } from "../lib/dom.js";
import { findUnit, toggled, tokens, unitsOf } from "./tokens.js";
import { membersOf } from "./words.js";

const TAKING_PART = ["teams", "stands", "stand"];
const fieldFor = ({ properties }, kind) =>
  Object.keys(properties).find((name) => properties[name]["x-names"] === kind);

/** The teams of its own unit that an option lets a player name. */
const offeredBy = (option) => membersOf(option) ?? (option.stand ? [option.stand] : []);

/** Whether there is anything to pick. What is due is owed by its unit or stand, and by no other. */
export function hasChoices([name, field], option) {
  if (name === "stand" && option.due) return false;
  return field["x-names"] !== "team" || offeredBy(option).length > 0;
}

/** The facts that a player has already given, by tapping tokens or by having no choice. */
export function prefill(schema, { option, tapped }) {
  const own = tapped[option.unit] ?? [];
  const entries = Object.entries(schema.properties).map(([name, field]) => {
    if (field["x-names"] === "target") return [name, only(option.targets)];
    if (field.items?.properties) return [name, rowsOf(field, { option, tapped })];
    if (field["x-names"] !== "team" || !TAKING_PART.includes(name)) return [name];
    return [name, field.items ? own.length > 0 && own : only(own)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

const only = (items = []) => items.length === 1 && items[0];

/** A row for each token if the rows name their units, and otherwise one row for them all. */
function rowsOf({ items }, { option, tapped }) {
  const [unit, team] = [fieldFor(items, "unit"), fieldFor(items, "team")];
  const rows = unit
    ? Object.entries(tapped).flatMap(([id, ids]) => ids.map((one) => ({ [unit]: id, [team]: one })))
    : [prefill(items, { option, tapped })].filter((row) => Object.keys(row).length > 0);
  return rows.length > 0 && rows;
}

/**
 * @param {import("./saved.js").Pending} pending
 * @returns {import("../form/fields.js").Extras["picker"]}
 */
export function pickerFor(battle, { option, tapped }) {
  const own = tapped[option.unit] ?? [];
  const lists = {
    unit: unitsOf(battle).map(({ id }) => id),
    target: option.targets ?? [],
    weapon: option.weapons ?? [],
  };
  return (field, attributes) => {
    const kind = field.schema["x-names"];
    if (kind in lists) return chips(lists[kind], field, attributes);
    if (kind !== "team" || !option.unit) return teamPicker(battle, field, attributes);
    // Tokens that were tapped for an action with no teams of its own are what it is about.
    const offered = own.length > 0 && !TAKING_PART.includes(field.name) ? [] : offeredBy(option);
    return teamPicker(battle, field, attributes, (id) => own.includes(id) || offered.includes(id));
  };
}

function chips(names, { value, required }, attributes) {
  const choices = names.map((name) => [name, named(name)]);
  const made = segments(
    required ? choices : [[undefined, "The usual"], ...choices],
    value,
    attributes,
  );
  made.node.classList.add("chips");
  return made;
}

function teamPicker(battle, { schema, value, scope }, attributes, shows) {
  const node = h("div.picker", { ...attributes, role: "group" });
  const unitNow = () => scope(schema["x-names"] === "team" ? "unit" : "target");
  const order = h("p");
  let picked = [value ?? []].flat();
  let drawn;

  const has = (id) => picked.includes(id);
  function toggle(id) {
    picked = toggled(picked, id).slice(schema.items ? 0 : -1);
    announceEdit(node);
  }
  function refresh() {
    const unit = unitNow();
    if (!drawn || drawn.unit !== unit) draw(unit);
    const isInOrder = schema["x-names"] === "target_team" && picked.length > 1;
    fill(order, isInOrder && ["In order: ", named(picked.join(", "))]);
  }
  function draw(unit) {
    if (drawn) picked = [];
    drawn = { unit };
    const isKnown = findUnit(battle, unit);
    fill(
      node,
      isKnown ? tokens(battle, unit, { shows, has, toggle }) : "Choose the unit first.",
      order,
    );
  }
  const read = () => (picked.length > 0 && schema.items ? picked : picked[0]);
  return { node, read, refresh };
}
