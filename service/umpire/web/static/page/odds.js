// The odds, as bars with their exact fractions.

import { card, fold, h } from "./dom.js";
import { label } from "./words.js";

const LONGEST_FRACTION_IN_LINE = 21;
const MOST_BARS_UNFOLDED = 8;
const SLIM_CHANCE = 0.005;

/** Nothing is shown when no die is thrown. */
export function oddsCard({ odds, result, rolls }) {
  if (!odds || (result && rolls.length === 0)) return undefined;
  const charts = [...new Set(odds.map(({ field }) => field))].map((name) =>
    chart(
      name,
      odds.filter(({ field }) => field === name),
      result && String(result[name]),
    ),
  );
  return card(result ? "The odds were" : "The odds", charts);
}

function chart(name, chances, rolled) {
  const isSlim = ({ probability, value }) =>
    chances.length > MOST_BARS_UNFOLDED && probability < SLIM_CHANCE && value !== rolled;
  const bars = (some) =>
    h(
      "ul",
      {},
      some.map((chance) => bar(chance, chance.value === rolled)),
    );
  const slim = chances.filter(isSlim);
  return h(
    "div.odds",
    { role: "group", "aria-label": label(name) },
    h("h4", {}, label(name)),
    bars(chances.filter((chance) => !isSlim(chance))),
    slim.length > 0 && fold(`${slim.length} more, each under ${percent(SLIM_CHANCE)}`, bars(slim)),
  );
}

function bar({ value, probability, fraction }, wasRolled) {
  return h(
    "li",
    { "aria-current": wasRolled && "true" },
    h("span.value", {}, label(value)),
    h("progress", { value: probability, "aria-hidden": "true" }),
    h("span.percent", {}, percent(probability)),
    fraction.length > LONGEST_FRACTION_IN_LINE
      ? fold("exactly", h("span.fraction", {}, fraction))
      : h("span.fraction", {}, fraction),
  );
}

/** Rounding must not make a chance look impossible or certain. */
function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return `${Number((probability * 100).toFixed(1))}%`;
}
