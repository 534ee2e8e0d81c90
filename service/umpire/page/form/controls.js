// A control for each kind of single value. None of them starts with a guess.

import { freshId, h } from "../lib/dom.js";
import { text } from "../lib/phrases.js";
import { stepper } from "./stepper.js";

const MOST_LETTERS_SIDE_BY_SIDE = 28;
const MOST_CHIPS = 4;

/**
 * @param {import("./fields.js").Field} field
 * @param {object} attributes What ties the control to its label, hint and error.
 * @returns {import("./fields.js").Widget}
 */
export function control(field, attributes) {
  const { schema, required } = field;
  const value = field.value ?? schema.default;
  const mayBeUnset = !required && schema.default === undefined;
  if (schema.enum) {
    const choices = schema.enum.map((choice) => [choice, text(schema, choice)]);
    const isShort = choices.map(([, shown]) => shown).join("").length <= MOST_LETTERS_SIDE_BY_SIDE;
    if (isShort && !mayBeUnset) return segments(choices, value, attributes);
    if (required && choices.length <= MOST_CHIPS) return chips(choices, value, attributes);
    return menu(choices, value, attributes, mayBeUnset);
  }
  if (schema.type === "boolean") {
    if (schema.default !== undefined) return toggle(value, attributes);
    const unset = mayBeUnset ? [[undefined, "Not given"]] : [];
    return segments([...unset, [false, "No"], [true, "Yes"]], value, attributes);
  }
  return schema.type === "string" ? nameBox(value, attributes) : stepper(field, value, attributes);
}

function toggle(checked, attributes) {
  const node = h("input", { ...attributes, type: "checkbox", role: "switch", checked });
  return { node, read: () => node.checked };
}

/** @param {[*, *][]} choices Each value, and how to show it. */
function segments(choices, chosen, attributes) {
  const name = freshId();
  const radios = choices.map(([value]) =>
    h("input", { type: "radio", name, checked: value === chosen }),
  );
  const node = h(
    "div.segments",
    { ...attributes, role: "radiogroup" },
    choices.map(([, shown], n) => h("label", {}, radios[n], shown)),
  );
  return { node, read: () => choices[radios.findIndex(({ checked }) => checked)]?.[0] };
}

/** Segments that stand apart, and wrap. */
export function chips(...parts) {
  const made = segments(...parts);
  made.node.classList.add("chips");
  return made;
}

function menu(choices, chosen, attributes, mayBeUnset) {
  const node = h(
    "select",
    attributes,
    (mayBeUnset || !chosen) && h("option", { value: "" }, mayBeUnset ? "Not given" : "Choose…"),
    choices.map(([value, shown]) => h("option", { value, selected: value === chosen }, shown)),
  );
  return { node, read: () => node.value || undefined };
}

/** One line of text, in a box that grows with a hidden copy of it, so that no name is cut off. */
function nameBox(value, attributes) {
  const input = h("textarea", { ...attributes, rows: 1, spellcheck: "false" }, value);
  const node = h("div.name-box", { "data-copy": value }, input);
  input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  input.addEventListener("input", () => (node.dataset.copy = input.value));
  return { node, input, read: () => input.value.replaceAll("\n", " ").trim() || undefined };
}
