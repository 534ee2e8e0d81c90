// What to roll next, and a tray that collects the player's own dice, a handful at a time.

import { button, buttons, fill, h, named } from "../lib/dom.js";
import { callFor, die, thrown, whoRolls } from "./dice.js";
import { onAverage } from "./odds.js";
import { warnings } from "./rules.js";

/** @param {import("./dice.js").Roller} roller */
export function nextRoll(answer, roller, byHand) {
  const { next_roll: next, rolls } = answer;
  return h(
    "div.baize",
    {},
    h("p.lead", {}, callFor(next)),
    byHand
      ? [tray(next, rolls, roller), thrown(rolls, next.sides)]
      : [h("p.purpose", {}, next.purpose), onAverage(answer), warnings(answer), whoRolls(roller)],
  );
}

/** The dice of a handful, in runs that share a label: `{label, places}`. */
function runsOf({ count, labels = [] }) {
  const runs = [];
  for (let place = 0; place < count; place += 1) {
    if (place === 0 || labels[place] !== labels[place - 1]) {
      runs.push({ label: labels[place], places: [] });
    }
    runs.at(-1).places.push(place);
  }
  return runs;
}

/** The faces come first, so that they stay where they are from one handful to the next. */
function tray(next, rolls, roller) {
  const { count, sides, labels } = next;
  const handful = [];
  const prompt = h("p.prompt", { role: "status" });
  const slots = h("div.handful", { role: "group", "aria-label": "This handful" });
  /** A typed 1 may be the start of 10. */
  let holdsOne = false;

  function draw() {
    const slot = (place) => (handful[place] ? die(handful[place], sides) : h("span.slot"));
    const run = ({ label, places }) =>
      h(
        "div.run",
        { "aria-current": places.includes(handful.length) && "true" },
        label && named(label),
        h("div", {}, places.map(slot)),
      );
    fill(slots, runsOf(next).map(run));
    const whose = labels?.[handful.length];
    const call = whose
      ? ["Tap the die for ", h("b", {}, named(whose))]
      : "Tap each face you rolled";
    fill(prompt, holdsOne ? "Type 0 for 10, or Enter for 1" : call);
  }
  function changed() {
    holdsOne = false;
    draw();
    // Faces that are tapped while the answer is awaited begin the next handful.
    if (handful.length >= count) node.dataset.sent = true;
    (node.dataset.sent ? roller.enter : roller.keep)([...rolls, ...handful]);
  }
  function pick(face) {
    handful.push(face);
    changed();
  }
  function undo() {
    if (holdsOne || handful.pop()) changed();
    else if (rolls.length > 0) roller.enter(rolls.slice(0, -1));
    else roller.clear();
  }
  function type(digit) {
    if (holdsOne && digit > 0) pick(1);
    if (digit === 1 && sides >= 10) {
      holdsOne = true;
      draw();
    } else if ((digit || 10) <= sides) pick(digit || 10);
  }
  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (/^\d$/.test(event.key)) type(Number(event.key));
    else if (event.key === "Backspace") undo();
    else if (holdsOne && ["Enter", " "].includes(event.key)) pick(1);
    else return;
    event.preventDefault();
  }

  draw();
  const faces = Array.from({ length: sides }, (_, n) =>
    button(die(n + 1, sides), () => pick(n + 1), { "data-key": `face ${n + 1}` }),
  );
  const node = h(
    "div.tray",
    { role: "group", "aria-label": "Your own dice", tabindex: -1, "data-focus": true, onkeydown },
    h("div.faces", { "data-sides": sides }, faces),
    h("p.purpose", {}, next.purpose),
    prompt,
    slots,
    buttons(
      button("Undo", undo),
      button("Roll the rest for me", () => roller.rollAfter([...rolls, ...handful])),
    ),
  );
  return node;
}
