// What is shown over the page.

import { button, buttons, fill, h } from "./dom.js";

export function show(selector, title, content) {
  const dialog = h(selector, { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(fill(dialog, content));
  dialog.showModal();
  return dialog;
}

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** Close it as Escape would, which its `cancel` event can prevent. */
export function dismiss(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/** A few lines, until they are dismissed. */
export function popUp(title, ...children) {
  const close = button("Close", () => dialog.close());
  const dialog = show("dialog.pop-up", title, [h("h2", {}, title), children, close]);
  dialog.setAttribute("closedby", "any");
}

/** @returns {Promise<string>} `no` or `yes`, or neither if the question was dismissed. */
function ask(title, content, no, yes) {
  const choices = buttons(
    button(no, () => dialog.close(no)),
    h("button.primary", {}, yes),
  );
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close(yes);
  };
  const form = h("form", { onsubmit }, content, choices);
  const dialog = show("dialog.pop-up", title, [h("h2", {}, title), form]);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}

export const choice = (title, text, no, yes) => ask(title, h("p", {}, text), no, yes);

export const agrees = async (title, text, yes, no = "Cancel") =>
  (await choice(title, text, no, yes)) === yes;

/** @returns {Promise<string>} Empty if the player gave none. */
export async function askName(title, value) {
  const input = h("input.name-box", { type: "text", value, maxlength: 200, "aria-label": "Name" });
  const answer = ask(title, input, "Cancel", "Save");
  input.select();
  return (await answer) === "Save" ? input.value.trim() : "";
}
