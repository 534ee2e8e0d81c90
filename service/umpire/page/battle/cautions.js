// What a player is asked before a tap costs them something. Each gives whether to go on.

import { agrees, choice } from "../lib/dialogs.js";
import { isLapsing } from "./offers.js";
import { hasDice } from "./stored.js";

export const unfinished = ({ option }) => `${option.label}: its dice are not finished.`;

export async function mayDropDice({ pending }) {
  return !hasDice(pending) || agrees("Discard the dice?", unfinished(pending), "Discard them");
}

/**
 * Stop for a roll that would be lost with the step.
 * @param {(option: object) => void} choose Opens it, if the player wants it.
 */
export async function mayEndStep(state, choose) {
  const option = state.options.find(isLapsing);
  if (!option) return mayDropDice(state);
  const [forgo, take] = ["Go on without it", "Roll now"];
  const text = `${option.label}. It cannot be made once this step ends.`;
  const answer = await choice("A roll would be lost", text, forgo, take);
  if (answer === take) choose(option);
  return answer === forgo && mayDropDice(state);
}
