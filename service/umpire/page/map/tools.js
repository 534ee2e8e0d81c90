// What can be put on a map, and the forms for its ratings and sizes.

import { unitsOf, sideOf } from "../battle/words.js";
import { showFaults, clearFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { button, buttons, h, PRIMARY } from "../lib/dom.js";
import { misfits } from "../lib/schema.js";
import { sheet } from "../lib/sheets.js";
import { UNIT } from "../lib/units.js";
import { boxOf } from "./layout.js";

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} list The list of the layout that it adds to.
 * @property {string} [owner] The side or unit that it is for.
 * @property {number} [side]
 * @property {string} advice
 * @property {number} least How many taps it needs. With one, that tap places it.
 * @property {(points: object[]) => object} make
 */

/** In inches. */
const ROAD_WIDTH = 2.5;
const OBJECTIVE_RADIUS = 1;

const AREA = "Tap its corners, or two opposite ones for a rectangle.";
const LINE = "Tap along it, from end to end.";

/** @returns {Tool[]} Their ratings are only a start, which the players may change. */
export function terrainTools(inch) {
  const tool = (name, advice, make) => ({ name, list: "terrain", advice, least: 2, make });
  const closed = (points) => (points.length === 2 ? boxOf(...points) : points);
  const area = (name, ratings) => tool(name, AREA, (all) => ({ outline: closed(all), ...ratings }));
  const line = (name, ratings) =>
    tool(name, LINE, (outline) => ({ outline, shape: "line", ...ratings }));
  return [
    area("Wood", { sight: "woods", going: "difficult" }),
    area("Building", { sight: "solid", going: "very_difficult", bulletproof: true }),
    area("Field", { sight: "low" }),
    area("Hill", { sight: "hill" }),
    line("Wall", { sight: "low", going: "very_difficult", bulletproof: true }),
    line("Hedge", { sight: "low", going: "difficult" }),
    line("Road", { going: "road", width: ROAD_WIDTH * inch }),
    line("River", { sight: "open", going: "impassable", width: ROAD_WIDTH * inch }),
  ];
}

/** @returns {{name: string, question: string, tools: Tool[]}[]} A tool for each owner. */
export function markerTools(battle, inch) {
  const sides = battle.sides.map(({ id }, side) => ({ owner: id, side }));
  const units = unitsOf(battle).map(({ id }) => ({ owner: id, side: sideOf(battle, id) }));
  const kind = (name, question, owners, tool) => ({
    name,
    question,
    tools: owners.map((each) => ({ name, ...each, ...tool(each.owner) })),
  });
  const point = (list, facts) => ({
    list,
    advice: "Tap its place.",
    least: 1,
    make: ([at]) => ({ ...at, ...facts }),
  });
  return [
    kind("Objective", "Which side may take it?", sides, (side) =>
      point("objectives", { side, radius: OBJECTIVE_RADIUS * inch }),
    ),
    kind("Entry", "Whose reserves come on here?", sides, (side) => ({
      list: "entries",
      advice: LINE,
      least: 2,
      make: (line) => ({ side, line }),
    })),
    kind("Form-up point", "Whose next wave comes on here?", units, (unit) =>
      point("form_up_points", { unit }),
    ),
  ];
}

export const layoutSchema = ({ measure }) => measure.facts.properties.layout;

/** Some of an object's fields. */
export function narrowed({ properties, required }, isKept) {
  const kept = Object.entries(properties).filter(([name]) => isKept(name));
  return {
    type: "object",
    properties: Object.fromEntries(kept),
    required: required.filter(isKept),
  };
}

/** A sheet with a form, whose value is handed over once it is sound. */
export function edit(title, schema, value, battle, save) {
  const fields = form(schema, value, { given: { [UNIT]: battle[UNIT] }, isCommon: () => true });
  const done = () => {
    const faults = misfits(schema, fields.read() ?? {});
    clearFaults(fields);
    if (faults.length > 0)
      return showFaults(
        fields,
        faults.map(({ isBlank, ...fault }) => fault),
      );
    dialog.close();
    return save(fields.read());
  };
  const dialog = sheet(
    title,
    undefined,
    fields.node,
    h("div", {}, buttons(button("Save", done, PRIMARY))),
  );
}
