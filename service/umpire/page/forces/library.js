// Armies, and the kinds of team and weapon in them, kept for next time. Each has a slot of its own.

import { agrees } from "../lib/dialogs.js";
import { labelFor } from "../lib/files.js";
import { isSame, misfits, parseJson, refuse } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { converted, UNIT } from "../lib/units.js";
import { placeOf } from "../lib/words.js";

/**
 * @typedef {{army: object, distance_unit?: string}} Army A side, and the unit of its ranges.
 * @typedef {{list: string, item: object, from: string[]}} Kind A team or a weapon, the list that it
 *   belongs in, and the names of what holds it, from its army inwards.
 */

export const sideSchema = ({ start }) => start.facts.properties.sides.items;

/** @returns {Army} Or throws what is wrong with it. */
export function checkArmy(game, { army, [UNIT]: unit }) {
  const units = game.start.facts.properties[UNIT];
  const properties = { army: sideSchema(game), ...(units && { [UNIT]: units }) };
  const checked = { army, ...(units && { [UNIT]: unit }) };
  refuse(
    misfits({ type: "object", properties, required: Object.keys(properties) }, checked),
    checked,
  );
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

/** An army's side in this unit, less the defaults that it spells out. */
export const plainSide = (game, army, unit) =>
  withoutDefaults(sideSchema(game), sideIn(game, army, unit));

export const isSameArmy = (game, one, other) =>
  isSame(plainSide(game, one, other[UNIT]), plainSide(game, other, other[UNIT]));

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

export const keptAs = (game, name) => keptArmies(game).find(({ title }) => title === name);

/** The lists in a side whose items have a `name`, each as `[its name, its items' schema]`. */
function kindLists({ properties }) {
  return Object.entries(properties).flatMap(([list, { items }]) => {
    if (!items?.properties) return [];
    return [...(items.properties.name ? [[list, items]] : []), ...kindLists(items)];
  });
}

/** @returns {Kind[]} The complete kinds in a side, or in a part of one. */
export function kindsIn(game, holder, schema = sideSchema(game), from = [holder.id]) {
  return Object.entries(schema.properties).flatMap(([list, { items }]) => {
    if (!items?.properties) return [];
    return (holder[list] ?? []).flatMap((item, n) => {
      const name = item.id ?? item.name ?? placeOf(`/${list}/${n}`);
      const inner = kindsIn(game, item, items, [...from, name]);
      const isKind = item.name && misfits(items, item).length === 0;
      return isKind ? [{ list, item: withoutDefaults(items, item), from }, ...inner] : inner;
    });
  });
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
      return { list, item, from: [] };
    }).filter(({ title }) => !inUse.some((kind) => kind.list === list && kind.item.name === title)),
  );
}

/** Store an army and its kinds, in the place of any of their names. */
export function shelve(game, army) {
  const put = (name, value) => new Slot(game.folder + name).overwrite(value);
  put(`armies/${army.army.id}`, armyFile(game, army));
  for (const { list, item } of kindsIn(game, army.army)) {
    put(`${kindShelf(list, army[UNIT])}/${item.name}`, item);
  }
}

/** Take an army or a kind out of this browser, if the player agrees. */
export async function forget({ slot, title }) {
  if (await agrees("Delete it?", `${title} will no longer be kept.`, "Delete it")) slot.remove();
}
