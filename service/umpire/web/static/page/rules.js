// The trace, and the rules that it cites.

import { urlOf } from "./api.js";
import { card, h, popUp } from "./dom.js";

const BASES = {
  source: ["Printed", "Printed in a text that Umpire follows."],
  secondary: ["Second-hand", "Taken from another public page."],
  ruling: ["Ruling", "Umpire’s own reading, where the texts are silent."],
  house_rule: ["House rule", "Your club’s own rule."],
};

function badge(basis) {
  const [name, title] = BASES[basis] ?? [basis];
  return h("span.badge", { "data-basis": basis, title }, name);
}

/** A link to a rule in the catalogue. A plain click shows it without leaving the page. */
export function ruleLink(id, rules) {
  const rule = rules.get(id);
  const onclick = (event) => {
    if (!rule || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showRule(rule);
  };
  return h("a", { href: urlOf(`/v1/rules/${id}`), onclick }, rule?.title ?? id);
}

function showRule({ id, title, summary, basis, citation, ruling }) {
  popUp(
    title,
    h("p", {}, summary),
    h("p.hint", {}, badge(basis), " ", citation),
    ruling && h("p.hint", {}, badge("ruling"), " ", ruling),
    h("p.hint", {}, h("code", {}, id)),
  );
}

export function traceCard({ trace, result }, rules) {
  const step = ({ rule, basis, text }) =>
    h("li", {}, h("p", {}, text), h("p.cite", {}, ruleLink(rule, rules), badge(basis)));
  return trace.length > 0 && card(result ? "Why" : "So far", h("ol.trace", {}, trace.map(step)));
}
