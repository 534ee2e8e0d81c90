// What is shown over the page.

import { button, buttons, fill, h, PRIMARY } from "./dom.js";

function show(selector, title, content) {
  const dialog = h(selector, { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(fill(dialog, content));
  dialog.showModal();
  return dialog;
}

/** A few lines, until they are dismissed. */
export function popUp(title, ...children) {
  const close = button("Close", () => dialog.close());
  const dialog = show("dialog.pop-up", title, [h("h2", {}, title), children, close]);
  dialog.setAttribute("closedby", "any");
}

/** @returns {Promise<boolean>} Whether the player chose `yes`. */
export function agrees(title, text, yes) {
  const dialog = show("dialog.pop-up", title, [
    h("h2", {}, title),
    h("p", {}, text),
    buttons(
      button("Cancel", () => dialog.close()),
      button(yes, () => dialog.close(yes), PRIMARY),
    ),
  ]);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === yes)),
  );
}

/** A task of its own, which fills a phone's screen. Its `cancel` event comes before a dismissal. */
export function sheet(title, subtitle, ...children) {
  const dismiss = () =>
    dialog.dispatchEvent(new Event("cancel", { cancelable: true })) && dialog.close();
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const dialog = show("dialog.sheet", title, [
    h(
      "div.sheet-top",
      {},
      h("div", {}, heading, subtitle && h("p", {}, subtitle)),
      button("×", dismiss, { "aria-label": "Close" }),
    ),
    h("div.sheet-body", {}, children),
  ]);
  return dialog;
}
