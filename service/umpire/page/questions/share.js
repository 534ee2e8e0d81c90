// The call behind an answer, to read, to copy as curl, or to pass on as an address.

import { urlOf } from "../lib/api.js";
import { popUp } from "../lib/dialogs.js";
import { button, buttons, card, fill, fold, h } from "../lib/dom.js";

/** Once opened, the JSON stays open, so that it can be watched as the form changes. */
const isOpen = {};

function json(title, value) {
  const node = fold(title, h("pre", {}, JSON.stringify(value, undefined, 2)));
  node.open = isOpen[title];
  node.addEventListener("toggle", () => (isOpen[title] = node.open));
  return node;
}

export function callCard({ path }, request, answer) {
  const status = h("span.hint", { role: "status" });
  const copier = (name, text) => button(name, () => copy(text(), status));
  return card(
    "One call to the API",
    h("p.route", {}, h("code", {}, h("b", {}, "POST"), " ", path)),
    json("Request", request),
    json("Answer", answer),
    buttons(
      copier("Copy link", () => location.href),
      copier("Copy as curl", () => curl(path, request)),
      status,
    ),
  );
}

function curl(path, request) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quoted(urlOf(path))}`,
    "-H 'Content-Type: application/json'",
    `-d ${quoted(JSON.stringify(request))}`,
  ].join(" \\\n  ");
}

async function copy(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    fill(status, "Copied.");
  } catch {
    // Browsers give no clipboard to a page on plain HTTP, as on a club's own network.
    const box = h("textarea", { readonly: true, rows: 8, "aria-label": "Text to copy" }, text);
    popUp("Copy this", box);
    box.select();
  }
}
