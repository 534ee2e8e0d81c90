// A number. It is a text input, since some browsers' number inputs read 7,5 as 75.

import { announceEdit, button, fill, h } from "../lib/dom.js";
import { UNIT } from "../lib/units.js";

/** @returns {import("./fields.js").Widget} */
export function stepper({ schema, title, scope }, value, attributes) {
  const { type, minimum = -Infinity, maximum = Infinity, "x-printed": book } = schema;
  // A phone's number pads have no minus sign.
  const inputmode = minimum < 0 ? "text" : { integer: "numeric", number: "decimal" }[type];
  const input = h("input", { ...attributes, type: "text", inputmode, value, autocomplete: "off" });
  const read = () => readNumber(input.value.trim());
  const printed = () => (book instanceof Object ? book[scope(UNIT)] : book);

  function write(text) {
    input.value = text;
    announceEdit(input);
  }
  function step(by) {
    const next = Number(((Number(read() ?? printed()) || 0) + by).toPrecision(12));
    write(Math.min(maximum, Math.max(minimum, next)));
  }
  input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
  // What is typed replaces the number, and is not added to its end.
  for (const type of ["focus", "click"]) input.addEventListener(type, () => input.select());
  const nudge = (sign, by, verb) =>
    button(sign, () => step(by), { tabindex: -1, "aria-label": `${verb} ${title}` });
  const node = h("div.stepper", {}, nudge("−", -1, "Decrease"), input, nudge("+", 1, "Increase"));
  if (book === undefined) return { node, input, read };

  const [note, unset] = [h("span.hint"), button("Play it as printed", () => write(""))];
  function refresh() {
    input.placeholder = printed() ?? "";
    fill(note, printed() !== undefined && `Printed: ${printed()}`);
    unset.disabled = input.value === "";
  }
  return { node: [node, h("div.printed", {}, note, unset)], input, read, refresh };
}

/**
 * The number or, for the error to be shown, the text. A score of "4+" is 4, and "1,000" could be
 * one or a thousand.
 */
function readNumber(typed) {
  if (typed === "") return undefined;
  const text = typed.replace(/^[−–]/, "-").replace(/^(\d+) ?\+$/, "$1");
  const isPlain = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(text);
  const isAmbiguous = /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isPlain && !isAmbiguous ? Number(text.replace(",", ".")) : text;
}
