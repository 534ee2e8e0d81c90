// A question as the player left it. It is kept in the tab, and in the history for Back and reload.

import { rulesOf, withUnit } from "../house-rules/store.js";
import { factsOf } from "../lib/contract.js";
import { isSame } from "../lib/schema.js";
import { inTab } from "../lib/storage.js";
import { inChosenUnit, UNIT } from "../lib/units.js";
import { addressOf } from "./address.js";

/**
 * @typedef {object} Draft
 * @property {object} facts
 * @property {{rolls?: number[], seed?: string}} [dice]
 * @property {boolean} [byHand] The player is entering their own dice.
 * @property {object} [rules] House rules that hold whatever the player's own become: those of a
 *   shared address, or those that the dice were thrown under.
 * @property {boolean} [isShared] The rules are another player's.
 * @property {boolean} [isExample] Nothing has been entered.
 */

const LAST = "question";

export const lastQuestion = () => inTab.get(LAST);

export function exampleDraft({ facts, example }) {
  return { facts: inChosenUnit(facts, example), isExample: true };
}

export const emptyDraft = (unit) => ({ facts: { [UNIT]: unit } });

/** @returns {Draft} */
export function openDraft(game, question, request) {
  if (history.state?.facts) return history.state;
  if (!request) {
    const kept = inTab.get(question.id);
    return kept && !kept.isExample ? kept : exampleDraft(question);
  }
  const rules = withUnit(game, request.house_rules ?? {}, request[UNIT]);
  const isShared = !isSame(rules, withUnit(game, rulesOf(game).rules, request[UNIT]));
  const { dice } = request;
  return { facts: factsOf(request), dice, byHand: dice?.rolls?.length > 0, rules, isShared };
}

/** @param {object} [request] Left out while the form is not fit to send. */
export function saveDraft(question, draft, request) {
  history.replaceState(draft, "", addressOf(question, request));
  inTab.set(question.id, draft);
  inTab.set(LAST, question.id);
}
