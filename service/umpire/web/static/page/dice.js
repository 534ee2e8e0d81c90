// Dice: the two ways to roll, faces to tap, and the faces that were thrown.

import { button, fill, h } from "./dom.js";

/** Where the pips of each face are, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @typedef {object} Roller
 * @property {boolean} byHand The player is entering their own dice.
 * @property {number} sides
 * @property {(rolls: number[]) => void} enter Ask again with these faces, and no others.
 * @property {(rolls: number[]) => void} rollAfter Ask again with these faces, and then fresh dice.
 * @property {() => void} clear
 */

/** The seed makes a retry give the same dice, so a lost answer never means a second roll. */
export function freshSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
}

function die(face, sides) {
  const pip = (_, place) => h(PIPS[face].includes(place) ? "i.pip" : "i");
  const attributes = { role: "img", "aria-label": face, "data-sides": sides };
  return h("span.die", attributes, sides === 6 ? Array.from({ length: 9 }, pip) : face);
}

function thrown(rolls, sides) {
  const faces = rolls.map((face) => die(face, sides));
  return rolls.length > 0 && h("div.thrown", { role: "group", "aria-label": "Dice thrown" }, faces);
}

export function callFor({ count, sides }) {
  if (sides !== 6) return `Roll ${count} d${sides}`;
  return `Roll ${count} ${count === 1 ? "die" : "dice"}`;
}

/** What to roll next, and the means to do it. */
export function nextRoll({ next_roll: next, rolls }, roller) {
  const choice = h(
    "div.buttons",
    {},
    button("Roll for me", () => roller.rollAfter([]), { class: "primary", "data-focus": true }),
    button("I’ll roll", () => roller.enter([])),
  );
  return [
    h("p.lead", {}, callFor(next)),
    h("p.purpose", {}, next.purpose),
    roller.byHand ? [tray(next, rolls, roller), thrown(rolls, next.sides)] : choice,
  ];
}

/** The dice behind a result. */
export function lastRoll({ rolls, unused_rolls: unused }, roller) {
  const undo = button("Undo last die", () => roller.enter(rolls.slice(0, -1)));
  return [
    thrown(rolls, roller.sides),
    unused > 0 && h("p.purpose", {}, `Dice not needed: ${unused}.`),
    rolls.length > 0 &&
      h("div.buttons", {}, button("New roll", roller.clear), roller.byHand && undo),
  ];
}

/** Collects one handful, and sends it when it is whole. */
function tray({ count, sides }, rolls, roller) {
  const handful = [];
  const slots = h("div.handful", { role: "status", "aria-label": "This handful" });
  const draw = () =>
    fill(
      slots,
      Array.from({ length: count }, (_, n) =>
        handful[n] ? die(handful[n], sides) : h("span.slot"),
      ),
    );

  function pick(face) {
    handful.push(face);
    draw();
    if (handful.length === count) roller.enter([...rolls, ...handful]);
  }
  function undo() {
    if (handful.pop()) draw();
    else if (rolls.length > 0) roller.enter(rolls.slice(0, -1));
    else roller.clear();
  }
  function onkeydown({ key, ctrlKey, metaKey, altKey, repeat }) {
    const face = key === "0" ? 10 : Number(key);
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (face >= 1 && face <= sides) pick(face);
    if (key === "Backspace") undo();
  }

  const faces = Array.from({ length: sides }, (_, n) =>
    button(die(n + 1, sides), () => pick(n + 1)),
  );
  const rest = button("Roll the rest for me", () => roller.rollAfter([...rolls, ...handful]));
  return h(
    "div.tray",
    {
      role: "group",
      "aria-label": "Tap or type each face",
      tabindex: -1,
      "data-focus": true,
      onkeydown,
    },
    h("div.faces", { "data-sides": sides }, faces),
    h("p.hint", {}, "Tap each face that you rolled."),
    draw(),
    h("div.buttons", {}, button("Undo", undo), rest),
  );
}
