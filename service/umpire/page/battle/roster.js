// A list whose rows each name a unit and one of its teams. Tapping a token adds or removes its row.

import { announceEdit, h, named } from "../lib/dom.js";
import { summary } from "../lib/phrases.js";
import { harmTo } from "./marks.js";
import { tokens } from "./tokens.js";
import { isAway, membersOf, unitsOf } from "./words.js";

/** @returns {[string, string] | undefined} The two fields of a row that name them. */
export function pairIn({ properties = {} }) {
  const naming = (kind) =>
    Object.keys(properties).find((name) => kind.test(properties[name]["x-names"]));
  const pair = [naming(/^(unit|target)$/), naming(/team$/)];
  return pair.every(Boolean) ? pair : undefined;
}

/** A row in a few words: its team, and whatever else it says. */
export function rosterRow(schema, row, distanceUnit) {
  const [unitName, teamName] = pairIn(schema);
  const { [unitName]: unit, [teamName]: team, ...rest } = row;
  const more = summary(schema, rest, distanceUnit);
  return more ? `${team} (${more})` : team;
}

/** @returns {import("../form/fields.js").Extras["lister"]} */
export function rosterFor(game, battle, { targets, stands_by_unit: listed }) {
  function idsIn(unit) {
    if (listed) return listed.find((each) => each.unit === unit.id)?.stands ?? [];
    if (isAway(unit) || targets?.includes(unit.id) === false) return [];
    return membersOf(unit).flatMap((member) => (harmTo(game, member) < 1 ? member.id : []));
  }
  return (field, widget) => pairIn(field.schema.items) && roster(battle, idsIn, field, widget);
}

function roster(battle, idsIn, field, widget) {
  const { items } = field.schema;
  const [unitName, teamName] = pairIn(items);
  const { [unitName]: unitField, [teamName]: teamField, ...properties } = items.properties;
  const schema = { ...items, properties, description: undefined };
  const body = h("div.chosen");
  let rows = [];

  function addRow({ [unitName]: unit, [teamName]: team, ...value }) {
    const row = { ...widget({ ...field, schema, title: team, value, required: true }), unit, team };
    body.append(row.node);
    rows.push(row);
  }

  function unitPicker(unit) {
    const { id } = unit;
    const rowOf = (team) => rows.find((row) => row.unit === id && row.team === team);
    const ids = [...idsIn(unit), ...rows.filter((row) => row.unit === id).map(({ team }) => team)];
    function toggle(team) {
      const row = rowOf(team);
      row?.node.remove();
      if (row) rows = rows.filter((each) => each !== row);
      else addRow({ [unitName]: id, [teamName]: team });
      announceEdit(body);
    }
    const shows = (team) => ids.includes(team);
    const choice = tokens(battle, id, { shows, has: (team) => Boolean(rowOf(team)), toggle });
    const attributes = { role: "group", "aria-label": id };
    return ids.length > 0 && h("div.picker", attributes, h("b", {}, named(id)), choice);
  }

  (field.value ?? []).forEach(addRow);
  return {
    node: [unitsOf(battle).map(unitPicker), body],
    read: () => rows.map((row) => ({ [unitName]: row.unit, [teamName]: row.team, ...row.read() })),
    refresh: () => rows.forEach((row) => row.refresh()),
    child: (index) => rows[index],
  };
}
