// A fact that is asked for only once the dice have gone badly: whom to give up for another roll.

import { button, buttons, h } from "../lib/dom.js";
import { advice, label } from "../lib/words.js";
import { actionOf } from "./offers.js";
import { choicesFor } from "./pickers.js";
import { outcome } from "./report.js";
import { tokens } from "./tokens.js";

export const SECOND_CHANCE = "komissar_shoots";

function candidates(game, { option, facts }) {
  const field = actionOf(game, option).properties[SECOND_CHANCE];
  return field && !facts[SECOND_CHANCE] ? choicesFor(option, SECOND_CHANCE, field) : [];
}

/**
 * Only the service knows whether naming a team would change anything. It would if, with the same
 * dice, this request is asked for more.
 * @returns {object | undefined} Nothing if there is no team to name.
 */
export function trialRequest(saved, pending, { rolls }) {
  const [team] = candidates(saved.game, pending);
  const facts = { ...pending.facts, [SECOND_CHANCE]: team };
  return team && saved.requestFor({ ...pending, facts, dice: { rolls } });
}

/** Going back to before the roll that prompted it takes the choice back too. */
export function withoutLapsedChoice(pending) {
  const { decidedAt, ...rest } = pending;
  if (decidedAt === undefined || pending.dice?.rolls.length >= decidedAt) return pending;
  const { [SECOND_CHANCE]: team, ...facts } = pending.facts;
  return { ...rest, facts };
}

/** @param {{take: (team: string) => void, accept: () => void, undo: () => void}} on */
export function secondChanceCard({ game, state }, pending, preview, on) {
  const { description } = actionOf(game, pending.option).properties[SECOND_CHANCE];
  const shows = (id) => candidates(game, pending).includes(id);
  const title = label(SECOND_CHANCE);
  return [
    h(
      "div.baize",
      {},
      outcome(preview),
      buttons(button("Accept it", on.accept), button("Undo", on.undo)),
    ),
    h(
      "section.card",
      { "aria-label": title },
      h("h3", {}, `Or roll again: ${title}`),
      h("p.hint", {}, advice(description)),
      tokens(state.battle, pending.option.unit, { shows, has: () => false, toggle: on.take }),
    ),
  ];
}
