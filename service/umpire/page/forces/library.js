// Armies, and the kinds of team and weapon in them, kept for next time. Each has a slot of its own.

import { agrees } from "../lib/dialogs.js";
import { labelFor } from "../lib/files.js";
import { isSame, misfits, parseJson, refuse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { converted, UNIT } from "../lib/units.js";

/**
 * @typedef {{army: object, distance_unit?: string}} Army A side, and the unit of its ranges.
 * @typedef {{list: string, item: object, from?: string}} Kind A team or a weapon, the list that it
 *   belongs in, and the army that it comes from.
 */

export const sideSchema = ({ start }) => start.facts.properties.sides.items;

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

/** An army's side, with its distances in this unit. */
export function sideIn(game, { army, [UNIT]: from }, unit) {
  return converted(sideSchema(game), army, from, unit);
}

/** @returns {Army[]} */
export function sampleArmies({ start: { example } }) {
  return example.sides.map((army) => ({ army, [UNIT]: example[UNIT] }));
}

/** Whether two armies differ in nothing but their unit, and the defaults that they spell out. */
export function isSameArmy(game, one, other) {
  const plain = (army) => withoutDefaults(sideSchema(game), sideIn(game, army, other[UNIT]));
  return isSame(plain(one), plain(other));
}

function withoutDefaults({ items, properties, default: usual }, value) {
  if (items)
    return value.length > 0 ? value.map((item) => withoutDefaults(items, item)) : undefined;
  if (!properties) return value === usual ? undefined : value;
  const given = Object.entries(value).filter(([, part]) => part !== undefined);
  return Object.fromEntries(
    given.map(([name, part]) => [name, withoutDefaults(properties[name], part)]),
  );
}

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

/** @returns {Kind[]} The complete kinds in a side. */
export function kindsIn(game, side) {
  return kindLists(sideSchema(game)).flatMap(([list, schema]) =>
    gather(side, list)
      .filter((item) => misfits(schema, item).length === 0)
      .map((item) => ({ list, item: withoutDefaults(schema, item), from: side.id })),
  );
}

/** @returns {Kind[]} Those of every kept army. Each army has its own, whatever they are called. */
export function kindsOfArmies(game, unit) {
  const armies = keptArmies(game).flatMap(({ value }) => value ?? []);
  return armies.flatMap((army) => kindsIn(game, sideIn(game, army, unit)));
}

const kindShelf = (list, unit) => ["kinds", unit, list].filter(Boolean).join("/");

/** The slots of the kinds that have outlasted their armies, whose ranges are in this unit. */
export function spareKinds(game, unit) {
  const inUse = kindsOfArmies(game, unit);
  return kindLists(sideSchema(game)).flatMap(([list, schema]) =>
    shelf(game, kindShelf(list, unit), (item) => {
      refuse(misfits(schema, item));
      return { list, item };
    }).filter(({ title }) => !inUse.some((kind) => kind.list === list && kind.item.name === title)),
  );
}

function put(game, name, value) {
  const slot = new Slot(game.folder + name);
  slot.read();
  slot.write(value);
}

/**
 * @param {Army} army
 * @returns {Promise<boolean>} Whether it was kept. Replacing another needs agreement.
 */
export async function keepArmy(game, army) {
  const { id } = army.army;
  const other = keptArmies(game).find(({ title }) => title === id);
  if (other && !(other.value && isSameArmy(game, other.value, army))) {
    const text = `You already keep an army named ${id}, and this one is different.`;
    if (!(await agrees("Replace the kept army?", text, "Replace it", "Keep the old one"))) {
      return false;
    }
  }
  put(game, `armies/${id}`, armyFile(game, army));
  for (const { list, item } of kindsIn(game, army.army)) {
    put(game, `${kindShelf(list, army[UNIT])}/${item.name}`, item);
  }
  return true;
}

/** @returns {Promise<string>} What became of the army in a file. Or throws what is wrong. */
export async function importArmy(game, content) {
  const { id } = content.army ?? {};
  return (await keepArmy(game, checkArmy(game, content)))
    ? `${id} is now among your ${game.name} armies, under Enter forces.`
    : `The ${id} that you keep is as it was.`;
}

/** Take an army or a kind out of this browser, if the player agrees. */
export async function forget({ slot, title }) {
  if (await agrees("Delete it?", `${title} will no longer be kept.`, "Delete it")) slot.remove();
}
