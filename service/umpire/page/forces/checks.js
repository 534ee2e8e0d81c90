// Forces as the service takes them, and what it says against them.

import { post } from "../lib/api.js";
import { UNIT } from "../lib/units.js";

const looksOf = ({ id }) => id.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** Two sides, with any name that both use told apart, as a battle needs. */
export function toldApart([first, second]) {
  const isMirror = looksOf(first) === looksOf(second);
  const marked = (side, other, mark) => {
    const taken = new Set(other.units.map(looksOf));
    const own = (unit) => (taken.has(looksOf(unit)) ? { ...unit, id: unit.id + mark } : unit);
    return { ...side, units: side.units.map(own) };
  };
  return isMirror
    ? [first, { ...marked(second, first, " (2)"), id: `${second.id} (2)` }]
    : [marked(first, second, ` (${first.id})`), marked(second, first, ` (${second.id})`)];
}

/**
 * Try an army against a sample's. If the service does not answer, nothing is known against it.
 * @param {import("./library.js").Army} army
 * @returns {Promise<import("../lib/schema.js").Fault[]>} With pointers into its side.
 */
export async function faultsInArmy({ start }, { army, [UNIT]: unit }) {
  const [, sample] = toldApart([army, start.example.sides[1]]);
  const { faults = [] } = await post(start.path, { sides: [army, sample], [UNIT]: unit });
  return faults
    .filter(({ pointer }) => !pointer.startsWith("/sides/1"))
    .map((fault) => ({ ...fault, pointer: fault.pointer.replace(/^\/sides(\/0)?/, "") }));
}
