// Making elements. Strings only ever become text nodes, so nobody's text can become markup.

/**
 * @param {string} selector A tag and its classes: `"p.hint"`.
 * @param {object} attributes `on…` adds a listener; false and undefined are left out.
 * @param {...*} children Nodes, text and lists of them; false and undefined are left out.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

/** Replace what is in a node. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return node;
}

const isGiven = (value) => value !== undefined && value !== false;

export function button(content, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, content);
}

export function fold(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), children);
}

export function card(title, ...children) {
  return h("section.card", { "aria-label": title }, h("h3", {}, title), children);
}

export function notice(text, ...buttons) {
  const actions = buttons.length > 0 && h("div.buttons", {}, buttons);
  return h("div.notice", { role: "note" }, h("p", {}, text), actions);
}

/** Show something over the page until it is dismissed. */
export function popUp(title, ...children) {
  const close = button("Close", () => dialog.close());
  const dialog = h("dialog", { "aria-label": title, closedby: "any" });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(fill(dialog, h("h2", {}, title), children, close));
  dialog.showModal();
}

let ids = 0;
export const freshId = () => `id${(ids += 1)}`;
