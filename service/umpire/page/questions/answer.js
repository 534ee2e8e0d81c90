// The answer to a question: the verdict or the dice to roll, then the trace and the odds.

import { callFor, thrown } from "../answer/dice.js";
import { oddsCard } from "../answer/odds.js";
import { traceCard } from "../answer/rules.js";
import { nextRoll } from "../answer/tray.js";
import { sidesOf } from "../lib/contract.js";
import { button, buttons, h } from "../lib/dom.js";
import { callCard } from "./share.js";
import { headline, verdict } from "./verdict.js";

/** @returns {import("../form/faults.js").View} */
export function answerView({ question, request, answer }, { rules, roller, byHand }) {
  const { result, next_roll: next } = answer;
  const dice = answer.rolls && lastRoll(answer, sidesOf(question), roller, byHand);
  const [trace, odds] = [traceCard(answer, rules), oddsCard(answer)];
  return {
    line: result ? headline(question.result, answer) : callFor(next),
    content: [
      result
        ? h("div.baize", {}, verdict(question.result, answer, rules), dice)
        : nextRoll(answer, roller, byHand),
      result || byHand ? [trace, odds] : [odds, trace],
      callCard(question, request, answer),
    ],
  };
}

/** The dice behind a result. */
function lastRoll({ rolls, unused_rolls: unused }, sides, roller, byHand) {
  const undo = button("Undo last die", () => roller.enter(rolls.slice(0, -1)));
  return [
    thrown(rolls, sides),
    unused > 0 && h("p.purpose", {}, `Dice not needed: ${unused}.`),
    rolls.length > 0 && buttons(button("New roll", roller.clear), byHand && undo),
  ];
}
