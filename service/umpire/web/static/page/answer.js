// What stands beside the form: an answer, a refusal, or a failure to get either.

import { callFor, lastRoll, nextRoll } from "./dice.js";
import { button, card, h } from "./dom.js";
import { focusInside } from "./form.js";
import { oddsCard } from "./odds.js";
import { traceCard } from "./rules.js";
import { callCard } from "./share.js";
import { headline, verdict } from "./verdict.js";
import { label, listed, prose, words } from "./words.js";

/** @typedef {{line: string, content: *}} View `line` is the whole of it in a few words. */

/** @returns {View} */
export function answerView({ question, request, answer }, { rules, roller, onward }) {
  const { result, next_roll: next } = answer;
  const top = result
    ? [verdict(question.result, answer, rules), answer.rolls && lastRoll(answer, roller)]
    : nextRoll(answer, roller);
  const [trace, odds] = [traceCard(answer, rules), oddsCard(answer)];
  return {
    line: result ? headline(question.result, answer) : callFor(next),
    content: [
      h("div.baize", {}, top),
      result || roller.byHand ? [trace, odds] : [odds, trace],
      onwardCard(onward),
      callCard(question, request, answer),
    ],
  };
}

function onwardCard(onward) {
  const names = [...new Set(onward.flatMap((each) => each.names))].map(words);
  const buttons = onward.map(({ question, go }) => button(question.summary, go));
  return (
    onward.length > 0 && card(`Carry the ${listed(names)} into`, h("div.buttons", {}, buttons))
  );
}

/**
 * @param {{pointer: string, detail: string, field?: HTMLElement}[]} faults
 * @returns {View}
 */
export function refusalView(faults, roller) {
  const item = ({ pointer, detail, field }) => {
    const place = pointer
      .split("/")
      .slice(1)
      .map((key) => (/^\d+$/.test(key) ? Number(key) + 1 : label(key)));
    const name = place.join(" › ");
    return h(
      "li",
      {},
      field ? button(name, () => focusInside(field)) : h("b", {}, name),
      " ",
      prose(detail),
    );
  };
  const blamesDice = faults.some(({ pointer }) => pointer.startsWith("/dice"));
  return trouble(
    faults.length === 1 ? "One thing to put right" : `${faults.length} things to put right`,
    h("ul", {}, faults.map(item)),
    blamesDice && h("div.buttons", {}, button("Clear the dice", roller.clear)),
  );
}

/** @returns {View} */
export function failureView(error, retry, hasDice) {
  return trouble(
    "Umpire did not answer",
    h("p", {}, "Check the connection.", hasDice && " Trying again uses the same dice."),
    h("p.hint", {}, error.message),
    h("div.buttons", {}, button("Try again", retry, { "data-focus": true })),
  );
}

function trouble(line, ...content) {
  return { line, content: h("div.card.trouble", {}, h("h3", {}, line), content) };
}
