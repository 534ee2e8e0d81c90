// The odds, as bars with their exact fractions.

import { card, fold, h } from "../lib/dom.js";
import { counted, label, words } from "../lib/words.js";

const LONGEST_FRACTION_IN_LINE = 11;
const MOST_BARS_UNFOLDED = 6;
const SLIM_CHANCE = 0.005;

/** Nothing is shown when no die is thrown. */
export function oddsCard({ odds, means = [], result, rolls }) {
  if (!odds?.length || (result && rolls.length === 0)) return undefined;
  const open = odds.filter(({ probability }) => probability < 1);
  const charts = [...new Set((open.length > 0 ? open : odds).map(({ field }) => field))].map(
    (name) =>
      chart(
        name,
        odds.filter(({ field }) => field === name),
        means.find(({ field }) => field === name),
        result && String(result[name]),
      ),
  );
  const isLong = ({ fraction }) => fraction.length > LONGEST_FRACTION_IN_LINE;
  const exactly = ({ field, value, fraction }) =>
    h("li", {}, `${label(field)}, ${label(value)}: `, h("span.fraction", {}, fraction));
  const long = odds.filter(isLong).map(exactly);
  const fractions = long.length > 0 && fold("Exact fractions", h("ul.exact", {}, long));
  return card(result ? "The odds were" : "The odds", charts, fractions);
}

/** What to expect, in one line. */
export function onAverage({ means = [] }) {
  const say = ({ field, mean }) => counted(rounded(mean), words(field));
  const some = means.filter(({ mean }) => mean > 0).map(say);
  return some.length > 0 && h("p.purpose.average", {}, `On average: ${some.join(", ")}.`);
}

const rounded = (mean) => Number(mean.toFixed(2));

function chart(name, chances, average, rolled) {
  const isSlim = ({ probability, value }) =>
    chances.length > MOST_BARS_UNFOLDED && probability < SLIM_CHANCE && value !== rolled;
  const bars = (some) =>
    h(
      "ul",
      {},
      some.map((chance) => bar(chance, chance.value === rolled)),
    );
  const slim = chances.filter(isSlim);
  const mean = average && h("span.mean", {}, `mean ${rounded(average.mean)}`);
  return h(
    "div.odds",
    { role: "group", "aria-label": label(name) },
    h("h4", {}, label(name), " ", mean),
    bars(chances.filter((chance) => !isSlim(chance))),
    slim.length > 0 && fold(`${slim.length} more, each under ${percent(SLIM_CHANCE)}`, bars(slim)),
  );
}

function bar({ value, probability, fraction, at_least: atLeast }, wasRolled) {
  return h(
    "li",
    { "aria-current": wasRolled && "true" },
    h("span.value", {}, label(value)),
    h("progress", { value: probability, "aria-hidden": "true" }),
    h("span.percent", {}, percent(probability)),
    h("span.fraction", {}, fraction.length <= LONGEST_FRACTION_IN_LINE && fraction),
    h("span.at-least", {}, atLeast < 1 && `at least: ${percent(atLeast)}`),
  );
}

/** Rounding must not make a chance look impossible or certain. */
function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return `${Number((probability * 100).toFixed(1))}%`;
}
