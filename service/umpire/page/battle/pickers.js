// Fields of an action that name something in the battle. The contract marks them with `x-names`.

import { segments } from "../form/controls.js";
import { announceEdit, button, fill, h, named } from "../lib/dom.js";
import { toggled, tokens } from "./tokens.js";
import { membersOf, unitsOf } from "./words.js";

/** The fields that say which of a unit's own teams or stands act. */
export const TAKING_PART = ["teams", "stands", "stand"];

/** What to call the choice of leaving a field out. */
const NONE = { weapon: "The usual", side: "Nobody: a draw", target: "None" };

/** @returns {string[] | undefined} An option's choices for one field, where it lists them apart. */
export const ownChoices = ({ choices }, name) => choices?.find(({ field }) => field === name)?.ids;

/** @returns {string[] | undefined} The teams that an option lets one field name, if it says. */
export function choicesFor(option, name, schema) {
  const own = ownChoices(option, name);
  if (own) return own;
  if (schema["x-names"] === "target_team") return option.target_teams;
  if (schema["x-names"] !== "team") return undefined;
  return membersOf(option) ?? (option.stand ? [option.stand] : []);
}

/** @returns {import("../form/fields.js").Extras["picker"]} */
export function pickerFor(battle, option) {
  const lists = {
    side: battle.sides.map(({ id }) => id),
    unit: unitsOf(battle).map(({ id }) => id),
    target: option.targets ?? [],
    weapon: option.weapons ?? [],
  };
  return (field, attributes) => {
    const kind = field.schema["x-names"];
    if (kind in lists) return chips(lists[kind], NONE[kind] ?? "None", field, attributes);
    // One that is named already is shown even if it may not be, so that it can be taken out.
    const offered = choicesFor(option, field.name, field.schema)?.concat(field.value ?? []);
    return teamPicker(battle, field, attributes, offered && ((id) => offered.includes(id)));
  };
}

function chips(names, none, { value, required }, attributes) {
  const choices = names.map((name) => [name, named(name)]);
  const made = segments(required ? choices : [[undefined, none], ...choices], value, attributes);
  made.node.classList.add("chips");
  return made;
}

function teamPicker(battle, { schema, value, scope }, attributes, shows) {
  const node = h("div.picker", { ...attributes, role: "group" });
  const unitNow = () => scope(schema["x-names"] === "team" ? "unit" : "target");
  const order = h("p");
  let picked = [value ?? []].flat();
  let drawn;
  const hasUsual = schema["x-empty-means-none"];
  let isNone = value?.length === 0;
  const none = button("None of them", () => {
    [picked, isNone] = [[], !isNone];
    draw(drawn.unit);
    announceEdit(node);
    none.focus();
  });

  const has = (id) => picked.includes(id);
  function toggle(id) {
    picked = toggled(picked, id).slice(schema.items ? 0 : -1);
    isNone = false;
    announceEdit(node);
  }
  function refresh() {
    const unit = unitNow();
    if (!drawn || drawn.unit !== unit) draw(unit);
    none.ariaPressed = String(isNone);
    const isInOrder = schema["x-in-order"] && picked.length > 1;
    fill(order, isInOrder && ["In order: ", named(picked.join(", "))]);
  }
  function draw(unit) {
    if (drawn) picked = [];
    drawn = { unit };
    fill(node, unit && tokens(battle, unit, { shows, has, toggle }), order, hasUsual && none);
  }
  const read = () => ((picked.length > 0 || isNone) && schema.items ? picked : picked[0]);
  return { node, read, refresh };
}
