// The trace, and the rules that it cites.

import { urlOf } from "../lib/api.js";
import { popUp } from "../lib/dialogs.js";
import { card, h, joined } from "../lib/dom.js";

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
function ruleLink(id, rules) {
  const rule = rules.get(id);
  const onclick = (event) => {
    if (!rule || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showRule(rule);
  };
  return h("a", { href: urlOf(`/v1/rules/${id}`), onclick }, rule?.title ?? id);
}

function showRule({ title, summary, basis, citation, ruling }) {
  popUp(
    title,
    h("p", {}, summary),
    h("p.hint", {}, badge(basis), " ", citation),
    ruling && h("p.hint", {}, badge("ruling"), " ", ruling),
  );
}

export function forbiddenBy({ reasons = [] }, rules) {
  const links = reasons.map((id) => ruleLink(id, rules));
  return links.length > 0 && h("p.reasons", {}, "Forbidden by ", joined(links, ", "));
}

export function traceCard({ trace, next_roll: next }, rules) {
  const step = ({ rule, basis, text }) =>
    h("li", {}, h("p", {}, text), h("p.cite", {}, ruleLink(rule, rules), badge(basis)));
  return trace.length > 0 && card(next ? "So far" : "Why", h("ol.trace", {}, trace.map(step)));
}
