// A second tap never lands on what the first one revealed, or moved under the finger.
// A control that is drawn afresh in its place still takes it, if both have the same `data-key`.

import { topDialog } from "./dialogs.js";

const DOUBLE_TAP_MS = 400;
/** Nobody answers what they see faster than this. */
const REACTION_MS = 250;
const FINGER_PX = 40;
const CONTROLS = "button, a, summary, label, input, textarea, select";

const keyOf = (control) => control?.dataset.key ?? control;
const dataKeyAt = ({ target }) => target.closest(CONTROLS)?.dataset.key;

/** Where each control stands, of those that no dialog covers. */
function placesNow() {
  const controls = [...(topDialog() ?? document).querySelectorAll(CONTROLS)];
  return new Map(controls.map((each) => [keyOf(each), each.getBoundingClientRect()]));
}

export function guardTaps() {
  /** The latest tap that counted, and where each control then stood. */
  let last;
  let changedAt = 0;
  let isStray = false;
  /** The `data-key` that the finger came down on. It may be another when the finger lifts. */
  let pressed;

  function isEcho({ target, clientX: x, clientY: y }) {
    const time = performance.now();
    if (!last || (time - last.time > DOUBLE_TAP_MS && time - changedAt > REACTION_MS)) return false;
    if (Math.hypot(x - last.x, y - last.y) > FINGER_PX) return false;
    const control = target.closest(CONTROLS);
    const [then, now] = [last.places.get(keyOf(control)), control?.getBoundingClientRect()];
    return !then || Math.hypot(then.x - now.x, then.y - now.y) > FINGER_PX / 4;
  }

  function onClick(event) {
    const isTap = event.detail > 0;
    if (isStray || (isTap && dataKeyAt(event) !== pressed)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isTap) {
      last = { x: event.clientX, y: event.clientY, time: performance.now(), places: placesNow() };
    }
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("pointerdown", (event) => ([isStray, pressed] = [isEcho(event), dataKeyAt(event)]));
  listen("mousedown", (event) => isStray && event.preventDefault());
  listen("click", onClick);
  listen("keydown", () => ([last, isStray] = [undefined, false]));
  // What a tap reveals may come a while after it, with the service's answer.
  const watcher = new MutationObserver(() => (changedAt = performance.now()));
  watcher.observe(document.body, { childList: true, subtree: true });
}
