// A list whose rows each name a team. Tapping a token adds or removes its row.

import { announceEdit, h } from "../lib/dom.js";
import { summary } from "../lib/phrases.js";
import { inPlay, ownChoices, unitPicker } from "./pickers.js";
import { isAway, membersOf, unitsOf } from "./words.js";

/** @returns {string | undefined} The field of a row that names its one team or stand. */
export const memberIn = ({ properties = {} }) => ["team", "stand"].find((name) => properties[name]);

/** Whether each row seats a team in a vehicle. */
export const isSeating = ({ properties }) => properties.vehicle?.["x-names"] === "vehicle";

/** A row in a few words: its team, and whatever else it says. */
export function rosterRow(schema, row, distanceUnit) {
  const { unit, vehicle_unit: owner, [memberIn(schema)]: team, ...rest } = row;
  const more = summary(schema, rest, distanceUnit);
  return more ? `${team} (${more})` : team;
}

/** @returns {import("../form/fields.js").Extras["lister"]} */
export function rosterFor(game, battle, option) {
  const { targets, stands_by_unit: listed } = option;
  function idsIn(unit) {
    if (listed) return listed.find((each) => each.unit === unit.id)?.stands ?? [];
    return isAway(unit) || targets?.includes(unit.id) === false ? [] : inPlay(game, unit);
  }
  return (field, widget) => {
    const { items } = field.schema;
    if (!memberIn(items)) return undefined;
    if (isSeating(items)) return seating(field, widget);
    const own = ownChoices(option, field.name) ?? membersOf(option);
    const ownIn = ({ id }) => (id === option.unit ? own : []);
    return roster(battle, items.properties.unit ? idsIn : ownIn, field, widget);
  };
}

function roster(battle, idsIn, field, widget) {
  const { items } = field.schema;
  const member = memberIn(items);
  const { unit: namesUnits, [member]: namesMembers, ...properties } = items.properties;
  const schema = { ...items, properties, description: undefined };
  const body = h("div.chosen");
  let rows = [];

  function addRow({ unit = field.scope("unit"), [member]: team, ...value }) {
    const row = { ...widget({ ...field, schema, title: team, value, required: true }), unit, team };
    body.append(row.node);
    rows.push(row);
  }

  function picker(unit) {
    const { id } = unit;
    const rowOf = (team) => rows.find((row) => row.unit === id && row.team === team);
    const ids = [...idsIn(unit), ...rows.filter((row) => row.unit === id).map(({ team }) => team)];
    function toggle(team) {
      const row = rowOf(team);
      row?.node.remove();
      if (row) rows = rows.filter((each) => each !== row);
      else addRow({ unit: id, [member]: team });
      announceEdit(body);
    }
    const [shows, has] = [(team) => ids.includes(team), (team) => Boolean(rowOf(team))];
    return ids.length > 0 && unitPicker(battle, id, { shows, has, toggle });
  }

  (field.value ?? []).forEach(addRow);
  const read = ({ unit, team, read }) => ({
    ...(namesUnits && { unit }),
    [member]: team,
    ...read(),
  });
  return {
    node: [unitsOf(battle).map(picker), body],
    read: () => (rows.length > 0 || field.required ? rows.map(read) : undefined),
    refresh: () => rows.forEach((row) => row.refresh()),
    child: (index) => rows[index],
  };
}

/** The rows that seat these teams in one vehicle. */
export const seats = (teams = [], vehicle) =>
  teams.map((team) => ({ team, vehicle: vehicle?.team, vehicle_unit: vehicle?.unit }));

/** One vehicle is filled at a time, so that its passengers are a tap each. */
function seating(field, widget) {
  const { team } = field.schema.items.properties;
  const [first] = field.value ?? [];
  const part = (title, schema, value) => widget({ ...field, title, schema, value });
  const who = part(
    "Passengers",
    { type: "array", items: team, "x-names": "team" },
    field.value?.map((row) => row.team),
  );
  const where = part(
    "Vehicle",
    { "x-names": "friend", description: "For another vehicle, mount again." },
    first?.vehicle && { unit: first.vehicle_unit ?? field.scope("unit"), team: first.vehicle },
  );
  return {
    node: [who.node, where.node],
    read: () => seats(who.read(), where.read()),
    refresh: who.refresh,
  };
}
