// A sheet is a task of its own, which fills a phone's screen. While one is open the history has an
// entry for it, so that Back closes the sheet and stays on the screen under it.

import { dismiss, show, topDialog } from "./dialogs.js";
import { button, h } from "./dom.js";

const ENTRY = "sheet";
const CLEARANCE_PX = 8;

/** The address of the screen under the sheets. */
let address = location.href;
/** Present while the page itself is going back, to take the entry out. */
let leaving;

const hasSheet = () => Boolean(document.querySelector(".sheet[open]"));

/** @returns {Promise<void> | undefined} Done when the history matches what is open. */
function matchHistory() {
  const hasEntry = history.state === ENTRY;
  if (leaving || hasEntry === hasSheet()) return leaving?.done;
  address = location.href;
  if (!hasEntry) return history.pushState(ENTRY, "");
  leaving = {};
  leaving.done = new Promise((resolve) => (leaving.resolve = resolve));
  history.back();
  return leaving.done;
}

/** Call `navigate` for every move through the history that does not merely close a sheet. */
export function followHistory(navigate) {
  // What was done in a sheet may have scrolled the screen under it, and that must stand.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const own = leaving;
    leaving = undefined;
    if (location.href !== address || !(own || hasSheet())) navigate();
    else if (!own) dismiss(topDialog());
    matchHistory();
    own?.resolve();
  });
  matchHistory();
}

/** Its `cancel` event comes before a dismissal. */
export function sheet(title, subtitle, ...children) {
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const dialog = show("dialog.sheet", title, [
    h(
      "div.sheet-top",
      {},
      h("div", {}, heading, subtitle && h("p", {}, subtitle)),
      button("×", () => dismiss(dialog), { "aria-label": "Close" }),
    ),
    h("div.sheet-body", {}, children),
  ]);
  dialog.addEventListener("close", matchHistory);
  matchHistory();
  return dialog;
}

/** Close a sheet, and wait until the screen under it has its own place in the history again. */
export async function closeSheet(dialog) {
  dialog.close();
  await matchHistory();
}

/** Keep a card in sight at the foot of its sheet, under the form. */
export function pinned(node) {
  node.classList.add("pinned");
  return node;
}

/** Scroll a sheet if its pinned card has come up over the field that is being edited. */
export function uncover(dialog, field) {
  const [card, box] = [dialog.querySelector(".pinned"), field].map((n) =>
    n?.getBoundingClientRect(),
  );
  const isCovered = card && box && box.right > card.left && box.bottom > card.top;
  if (isCovered) dialog.scrollBy(0, Math.min(box.bottom - card.top, card.height) + CLEARANCE_PX);
}
