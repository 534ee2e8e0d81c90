// Making elements. Strings only ever become text nodes, so nobody's text can become markup.

/**
 * @param {(tag: string) => Element} create
 * @param {string} selector A tag and its classes: `"p.hint"`.
 * @param {object} attributes `on…` adds a listener; false, null and undefined are left out.
 * @param {...*} children Nodes, text and lists of them; false, null and undefined are left out.
 */
function element(create, selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length > 0) node.classList.add(...classes);
  return fill(node, children);
}

export const h = (...parts) => element((tag) => document.createElement(tag), ...parts);

export const svg = (...parts) =>
  element((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), ...parts);

/** Replace what is in a node. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return node;
}

const isGiven = (value) => value !== undefined && value !== null && value !== false;

export function button(content, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, content);
}

export function fold(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), children);
}

export function card(title, ...children) {
  return h("section.card", { "aria-label": title }, h("h3", {}, title), children);
}

export function buttons(...children) {
  return h("div.buttons", {}, children);
}

export function notice(text, ...actions) {
  const given = actions.flat().filter(isGiven);
  return h("div.notice", { role: "note" }, h("p", {}, text), given.length > 0 && buttons(given));
}

/** A player's own name for something, which may be in any script. */
export const named = (name) => h("bdi", {}, name);

/** Attributes for the button that most players want. */
export const PRIMARY = { class: "primary" };

let ids = 0;
export const freshId = () => `id${(ids += 1)}`;

/** Tell a form that something other than typing has changed it. */
export function announceEdit(node) {
  node.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Take no taps in a node until a call is answered. */
export function heldStill(node, call) {
  node.inert = true;
  return call.finally(() => (node.inert = false));
}

export function focusInside(node) {
  const first = (selector) => node.querySelector(selector);
  const field =
    "input[type=text], textarea, select, input:checked, .segments:not(:has(:checked)) input";
  (first(field) ?? first("input, button"))?.focus();
}
