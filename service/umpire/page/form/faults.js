// Faults, shown at their fields and listed together.

import { button, fill, focusInside, h } from "../lib/dom.js";
import { counted, listed, placeOf, prose } from "../lib/words.js";

/** @typedef {{line: string, content: *}} View `line` is the whole of it in a few words. */

const MOST_NAMED = 5;

export function clearFaults({ node }) {
  for (const error of node.querySelectorAll(".error")) fill(error);
  for (const input of node.querySelectorAll("[aria-invalid]"))
    input.removeAttribute("aria-invalid");
}

/**
 * Mark each fault at its field. One that is only waiting to be filled in is no mistake yet.
 * @param {import("./fields.js").Widget & {byName?: () => object}} form One that shows its rows by
 *   their names gives its value with `byName`.
 * @param {import("../lib/schema.js").Fault[]} faults
 * @returns {View}
 */
export function showFaults(form, faults, ...remedies) {
  const whole = form.byName?.();
  const item = (fault) => {
    const [at, place] = [nearest(form, fault.pointer), placeOf(fault.pointer, whole)];
    if (at && !fault.isBlank) mark(at, fault);
    const name = at ? button(place, () => focusInside(reveal(at.node))) : h("b", {}, place);
    return h("li", {}, name, !fault.isBlank && [" ", prose(fault.detail)]);
  };
  const areBlank = faults.every(({ isBlank }) => isBlank);
  const things = counted(faults.length, "things");
  const names = faults.map(({ pointer }) => placeOf(pointer).split(" › ").at(-1).toLowerCase());
  const kinds = [...new Set(names)];
  const isBrief =
    kinds.length === 1 || (kinds.length === names.length && kinds.length <= MOST_NAMED);
  const blanks = isBrief ? listed(kinds) : things;
  const line = areBlank ? `Fill in ${blanks}` : `${things} to put right`;
  const items = h("ul", {}, faults.map(item));
  const card = areBlank ? "div.card.faults" : "div.card.faults.trouble";
  return { line, content: h(card, {}, h("h3", {}, line), items, remedies) };
}

/** The field that a pointer names, or the nearest round it. */
function nearest(form, pointer) {
  let at = form;
  for (const key of pointer.split("/").slice(1)) {
    const child = at.child?.(key);
    if (!child) break;
    at = child;
  }
  return at.error && at;
}

function mark({ node, error, input }, { detail }) {
  error.append(`${prose(detail)} `);
  input?.setAttribute("aria-invalid", "true");
  reveal(node);
}

function reveal(field) {
  for (let node = field; node; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  return field;
}
