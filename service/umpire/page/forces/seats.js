// Naming one of a unit's own teams, to say who starts the battle in which vehicle.

import { fill, h } from "../lib/dom.js";
import { isSame } from "../lib/schema.js";

/** No unit has more teams than this, whatever has been typed as a count. */
const MOST_TEAMS = 100;

const idsOf = ({ name, count = 1 }) =>
  name ? Array.from({ length: Math.min(count, MOST_TEAMS) }, (_, n) => `${name} #${n + 1}`) : [];

/** @type {import("../form/fields.js").Extras["picker"]} */
export function ownTeamPicker({ value, scope }, attributes) {
  const node = h("select", attributes, value && h("option", { value }));
  let listed;
  function refresh() {
    const chosen = node.value;
    // One whose group has been renamed stays, so that the service can say so.
    const all = scope("teams").flatMap(idsOf);
    const ids = [...new Set([...all, chosen].filter(Boolean))];
    if (isSame(ids, listed)) return;
    listed = ids;
    const option = (id) => h("option", { value: id, selected: id === chosen }, id);
    fill(node, h("option", { value: "" }, "Choose…"), ids.map(option));
  }
  return { node, read: () => node.value || undefined, refresh };
}
