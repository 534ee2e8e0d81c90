// The trace, and the rules that it cites.

import { urlOf } from "../lib/api.js";
import { popUp } from "../lib/dialogs.js";
import { card, h } from "../lib/dom.js";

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

/**
 * Why something is not allowed: for each rule against it, what the trace says and a link.
 * @param {string} [name] Whose verdict it is, where one answer has several.
 */
export function forbiddenBy({ reasons = [] }, { trace }, rules, name = "") {
  const reason = (id) => {
    const all = trace.filter(({ rule }) => rule === id).map(({ text }) => text);
    const own = all.filter((text) => text.includes(name));
    return h("li", {}, (own.length > 0 ? own : all).join(" "), " ", ruleLink(id, rules));
  };
  return reasons.length > 0 && h("ul.reasons", {}, reasons.map(reason));
}

/** What a player should read before going ahead. It may scroll, so the keyboard can reach it. */
export function warnings({ trace }) {
  const items = trace.filter(({ warning }) => warning).map(({ text }) => h("li", {}, text));
  return items.length > 0 && h("ul.warnings", { tabindex: 0, "aria-label": "Warnings" }, items);
}

export function traceCard({ trace, next_roll: next }, rules) {
  const step = ({ rule, basis, text }) =>
    h("li", {}, h("p", {}, text), h("p.cite", {}, ruleLink(rule, rules), badge(basis)));
  return trace.length > 0 && card(next ? "So far" : "Why", h("ol.trace", {}, trace.map(step)));
}
