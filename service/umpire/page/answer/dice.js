// Dice: how they look, and the two ways to roll them.

import { button, buttons, h, PRIMARY } from "../lib/dom.js";

/** Where the pips of each face are, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @typedef {object} Roller
 * @property {(rolls: number[]) => void} keep Store these faces, with no call.
 * @property {(rolls: number[]) => void} enter Ask again with these faces, and no others.
 * @property {(rolls: number[]) => void} rollAfter Ask again with these faces, and then fresh dice.
 * @property {() => void} clear
 */

/** The seed makes a retry give the same dice, so a lost answer never means a second roll. */
export function freshSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
}

export function die(face, sides) {
  const pip = (_, place) => h(PIPS[face].includes(place) ? "i.pip" : "i");
  const attributes = { role: "img", "aria-label": face, "data-sides": sides };
  return h("span.die", attributes, sides === 6 ? Array.from({ length: 9 }, pip) : face);
}

export function thrown(rolls, sides) {
  const faces = rolls.map((face) => die(face, sides));
  return rolls.length > 0 && h("div.thrown", { role: "group", "aria-label": "Dice thrown" }, faces);
}

export function callFor({ count, sides }) {
  if (sides !== 6) return `Roll ${count} d${sides}`;
  return `Roll ${count} ${count === 1 ? "die" : "dice"}`;
}

/** @param {Roller} roller */
export function whoRolls(roller) {
  return buttons(
    button("Roll for me", () => roller.rollAfter([]), { ...PRIMARY, "data-focus": true }),
    button("I’ll roll", () => roller.enter([])),
  );
}
