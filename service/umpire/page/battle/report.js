// What an action did, and the log of them all.

import { thrown } from "../answer/dice.js";
import { traceCard } from "../answer/rules.js";
import { sidesOf } from "../lib/contract.js";
import { sheet } from "../lib/dialogs.js";
import { button, h, named } from "../lib/dom.js";
import { entries, labelled, summary } from "../lib/phrases.js";
import { misfits } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { label, singular } from "../lib/words.js";
import { actionOf, givenBy } from "./saved.js";
import { clock, newsOf, subjectOf } from "./words.js";

/** What happened, in large. An action that changes no model is told by its last step. */
export function outcome(entry) {
  const item = ({ what, which }) => [
    h("p.lead", {}, what),
    which && h("p.purpose", {}, named(which)),
  ];
  const part = ({ who, news }) => h("div", {}, who && h("p.who", {}, named(who)), news.map(item));
  const parts = newsOf(entry).map(part);
  const content = parts.length > 0 ? parts : h("p.told", {}, entry.trace.at(-1)?.text);
  return h("div.verdict.events", { tabindex: -1, "data-focus": true }, content);
}

export function inBrief(entry) {
  const part = ({ who, news }) => {
    const all = news.map(({ what }) => what.toLowerCase()).join(", ");
    return who && who !== subjectOf(entry.option) ? `${who}: ${all}` : label(all);
  };
  return newsOf(entry).map(part).join(" · ") || (entry.trace.at(-1)?.text ?? "");
}

/** The facts that the player gave, if this release's action still has them. A row has a line. */
export function factsLine({ game, state }, { option, facts }) {
  const schema = actionOf(game, option);
  const fits = schema && misfits(schema, { ...givenBy(game, option), ...facts }).length === 0;
  if (!fits) return undefined;
  const unit = state.battle[UNIT];
  const given = entries(schema, facts, unit);
  const hasRows = ([, field]) => field.items?.properties;
  const row = (name, { items }, value, n) =>
    `${singular(label(name))} ${n + 1} – ${summary(items, value, unit) || "the usual"}`;
  const rows = ([name, field, values]) => values.map((value, n) => row(name, field, value, n));
  const plain = given.filter((entry) => !hasRows(entry)).map(labelled);
  const lines = [plain.join(" · "), ...given.filter(hasRows).flatMap(rows)].filter(Boolean);
  const line = (text) => h("span", {}, text);
  return h("p.hint.given", {}, lines.map(line));
}

/** @param {import("./saved.js").Entry} entry */
export function report(saved, entry, rules, actions) {
  return [
    factsLine(saved, entry),
    h("div.baize", {}, outcome(entry), thrown(entry.rolls, sidesOf(saved.game.play)), actions),
    traceCard(entry, rules),
  ];
}

function showReport(saved, entry, rules) {
  sheet(label(entry.option.action), subjectOf(entry.option), report(saved, entry, rules));
}

/** The latest first, under the step that each was played in. A step's end needs no line. */
export function logOf(saved, rules) {
  const played = saved.state.log.filter(({ option }) => !option.step).reverse();
  const line = (entry, n) => [
    clock(entry.at) !== (n > 0 && clock(played[n - 1].at)) && h("h3", {}, named(clock(entry.at))),
    entryButton(saved, entry, rules),
  ];
  return h("div.log", {}, played.length > 0 ? played.map(line) : "Nothing has been played yet.");
}

export function entryButton(saved, entry, rules) {
  const content = [h("b", {}, named(entry.option.label)), h("span", {}, named(inBrief(entry)))];
  return button(content, () => showReport(saved, entry, rules), { class: "logged" });
}
