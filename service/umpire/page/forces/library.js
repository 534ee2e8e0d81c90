// Armies, and the kinds of team and weapon in them, kept for next time. Each has a slot of its own.

import { agrees } from "../lib/dialogs.js";
import { labelFor } from "../lib/files.js";
import { isSame, misfits, parseJson, refuse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { UNIT } from "../lib/units.js";

/** @typedef {{army: object, distance_unit?: string}} Army A side, and the unit of its ranges. */

const sideSchema = ({ start }) => start.facts.properties.sides.items;

/** @returns {Army} Or throws what is wrong with it. */
export function checkArmy(game, { army, [UNIT]: unit }) {
  const units = game.start.facts.properties[UNIT];
  const properties = { army: sideSchema(game), ...(units && { [UNIT]: units }) };
  const checked = { army, ...(units && { [UNIT]: unit }) };
  refuse(misfits({ type: "object", properties, required: Object.keys(properties) }, checked));
  return checked;
}

/** @param {Army} army */
export const armyFile = (game, army) => ({ ...labelFor("army", game), ...army });

/** Each slot under a name, with its value. One that cannot be read has none. */
function shelf(game, name, check) {
  return Slot.under(`${game.folder}${name}/`).map((slot) => {
    const title = slot.name.slice(`${game.folder}${name}/`.length);
    try {
      return { slot, title, value: check(parseJson(slot.read())) };
    } catch {
      return { slot, title };
    }
  });
}

export const keptArmies = (game) => shelf(game, "armies", (army) => checkArmy(game, army));

/** The lists in a side whose items have a `name`, each as `[its name, its items' schema]`. */
function kindLists({ properties }) {
  return Object.entries(properties).flatMap(([list, { items }]) => {
    if (!items?.properties) return [];
    return [...(items.properties.name ? [[list, items]] : []), ...kindLists(items)];
  });
}

/** Whatever is under one name, at any depth. */
function gather(value, list) {
  if (!(value instanceof Object)) return [];
  return [...(value[list] ?? []), ...Object.values(value).flatMap((part) => gather(part, list))];
}

/** @returns {{list: string, item: object}[]} The complete kinds in some sides. */
export function kindsIn(game, sides) {
  return kindLists(sideSchema(game)).flatMap(([list, schema]) =>
    gather(sides, list)
      .filter((item) => misfits(schema, item).length === 0)
      .map((item) => ({ list, item })),
  );
}

const kindShelf = (list, unit) => ["kinds", unit, list].filter(Boolean).join("/");

/** Those whose ranges are in this unit. */
export function keptKinds(game, unit) {
  return kindLists(sideSchema(game)).flatMap(([list, schema]) =>
    shelf(game, kindShelf(list, unit), (item) => {
      refuse(misfits(schema, item));
      return { list, item };
    }),
  );
}

function put(game, name, value, mayReplace) {
  const slot = new Slot(game.folder + name);
  if (slot.read() === undefined || mayReplace) slot.write(value);
}

/** Keep an army and its kinds, but nothing whose name is taken unless `mayReplace`. */
export function shelve(game, { army, [UNIT]: unit }, mayReplace) {
  put(game, `armies/${army.id}`, armyFile(game, { army, [UNIT]: unit }), mayReplace);
  for (const { list, item } of kindsIn(game, [army])) {
    put(game, `${kindShelf(list, unit)}/${item.name}`, item, mayReplace);
  }
}

/** @returns {Promise<boolean>} Whether it was kept. Replacing another needs agreement. */
export async function keepArmy(game, army) {
  const other = keptArmies(game).find(({ title }) => title === army.army.id);
  const text = `You already keep a different army named ${army.army.id}.`;
  if (other && !isSame(other.value, army) && !(await agrees("Replace it?", text, "Replace it"))) {
    return false;
  }
  shelve(game, army, true);
  return true;
}
