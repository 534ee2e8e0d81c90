// What a new unit, team, stand or weapon starts as: the shape of its kind, with no ratings.

const [MAIN_GUN, GUN, SMALL_ARMS] = ["Main gun", "Gun", "Small arms"].map((name) => ({ name }));
const MACHINE_GUN = { name: "Machine-gun", vehicle_mg: true };
const COMMANDER = { name: "Commander", type: "infantry", commander: true, weapons: [SMALL_ARMS] };
const HEADQUARTERS = { id: "Company HQ", role: "headquarters" };

const team = (shape) => ({ ...shape, movement: {} });
const stand = (type) => ({ weapon: { type, bands: [{}, {}, {}] } });

/** By the name of their list, and then by their kind. */
const STARTERS = {
  teams: {
    Infantry: team({ type: "infantry", weapons: [SMALL_ARMS] }),
    Tank: team({ type: "tank", armor: {}, weapons: [MAIN_GUN, MACHINE_GUN] }),
    Gun: team({ type: "gun", gun_shield: true, weapons: [GUN] }),
    Battery: team({ type: "gun", bombardment: {} }),
    Transport: team({ type: "transport" }),
    Commander: team(COMMANDER),
  },
  stands: {
    "Infantry or AFV": stand("other"),
    Mortar: stand("mortar"),
    Artillery: stand("artillery"),
    "Light AA": stand("light_aa"),
    Unarmed: {},
  },
  weapons: { Weapon: {}, "Vehicle MG": MACHINE_GUN },
};
const NAMES = [MAIN_GUN, GUN, SMALL_ARMS, MACHINE_GUN, COMMANDER].map(({ name }) => name);

/**
 * A unit starts with one team or stand, and is as good as the one before it.
 * @param {import("../form/fields.js").Field} field The list.
 * @returns {[string, (last?: object) => object][]} Each kind, and how to make one after `last`.
 */
export function startersFor({ name, schema, scope }) {
  if (name in STARTERS) {
    const fits = ([, item]) => !item.commander || scope("role") === HEADQUARTERS.role;
    const kinds = Object.entries(STARTERS[name]).filter(fits);
    return kinds.map(([kind, item]) => [kind, () => item]);
  }
  const members = Object.keys(STARTERS).find((each) => each in schema.items.properties);
  const unit = (item, { skill, motivation, morale } = {}) => ({
    ...(item.commander && HEADQUARTERS),
    ...{ skill, motivation, morale },
    [members]: [item],
  });
  const kinds = Object.entries(STARTERS[members]);
  return kinds.map(([kind, item]) => [kind, (last) => unit(item, last)]);
}

/** Whether the player has yet to name or to rate anything in it. */
export function isUnwritten(value) {
  if (!(value instanceof Object)) return typeof value !== "number";
  const name = value.id ?? value.name;
  return (!name || NAMES.includes(name)) && Object.values(value).every(isUnwritten);
}

/** Whether a ready-made item takes the place of one that was only started. */
export const standsIn = (item, started) =>
  isUnwritten(started) && Object.keys(started).every((key) => started[key] !== true || item[key]);
