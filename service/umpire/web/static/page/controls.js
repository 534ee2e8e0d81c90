// A control for each kind of single value. Each gives `{node, read}`.

import { button, freshId, h } from "./dom.js";
import { label } from "./words.js";

const MOST_LETTERS_SIDE_BY_SIDE = 28;

/**
 * @param {import("./form.js").Field} field
 * @param {object} attributes What ties the control to its label, hint and error.
 */
export function control({ schema, value = schema.default, required, title }, attributes) {
  if (schema.enum) {
    const mayBeUnset = !required && schema.default === undefined;
    const isShort = schema.enum.join("").length <= MOST_LETTERS_SIDE_BY_SIDE;
    return (isShort && !mayBeUnset ? segments : menu)(schema.enum, value, attributes, mayBeUnset);
  }
  if (schema.type === "boolean") {
    const node = h("input", { ...attributes, type: "checkbox", role: "switch", checked: value });
    return { node, read: () => node.checked };
  }
  if (schema.type === "string") {
    const node = h("input", { ...attributes, type: "text", value, autocomplete: "off" });
    return { node, read: () => node.value || (required ? "" : undefined) };
  }
  return stepper(schema, value, attributes, title);
}

/** Tell the form that something other than typing has changed it. */
export function announceEdit(node) {
  node.dispatchEvent(new Event("input", { bubbles: true }));
}

function segments(choices, chosen, attributes) {
  const name = freshId();
  const radio = (value) => h("input", { type: "radio", name, value, checked: value === chosen });
  const node = h(
    "div.segments",
    { ...attributes, role: "radiogroup" },
    choices.map((choice) => h("label", {}, radio(choice), label(choice))),
  );
  return { node, read: () => node.querySelector(":checked")?.value };
}

function menu(choices, chosen, attributes, mayBeUnset) {
  const node = h(
    "select",
    attributes,
    mayBeUnset && h("option", { value: "" }, "Not given"),
    choices.map((value) => h("option", { value, selected: value === chosen }, label(value))),
  );
  return { node, read: () => node.value || undefined };
}

/** A text input, since some browsers' number inputs drop a decimal comma and read 7,5 as 75. */
function stepper({ type, minimum = -Infinity, maximum = Infinity }, value, attributes, title) {
  const inputmode = type === "integer" ? "numeric" : "decimal";
  const input = h("input", { ...attributes, type: "text", inputmode, value, autocomplete: "off" });
  const read = () => readNumber(input.value.trim());
  const step = (by) => {
    const next = Number(((Number(read()) || 0) + by).toPrecision(12));
    input.value = Math.min(maximum, Math.max(minimum, next));
    announceEdit(input);
  };
  input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
  const nudge = (sign, by, verb) =>
    button(sign, () => step(by), { tabindex: -1, "aria-label": `${verb} ${title}` });
  const node = h("div.stepper", {}, nudge("−", -1, "Decrease"), input, nudge("+", 1, "Increase"));
  return { node, read };
}

/** The number or, for the error to be shown, the text. "1,000" could be one or a thousand. */
function readNumber(text) {
  if (text === "") return undefined;
  const isPlain = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(text);
  const isAmbiguous = /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isPlain && !isAmbiguous ? Number(text.replace(",", ".")) : text;
}
