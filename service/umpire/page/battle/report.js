// What an action did, and the log of them all.

import { thrown } from "../answer/dice.js";
import { forbiddenBy, traceCard, warnings } from "../answer/rules.js";
import { describe } from "../house-rules/store.js";
import { sidesOf } from "../lib/contract.js";
import { button, buttons, fold, h, named, PRIMARY } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { entries, labelled, phrase, summary } from "../lib/phrases.js";
import { isDistance, isSame, misfits } from "../lib/schema.js";
import { sheet } from "../lib/sheets.js";
import { UNIT } from "../lib/units.js";
import { label, singular } from "../lib/words.js";
import { newsOf } from "./news.js";
import { actionOf, givenBy } from "./offers.js";
import { memberIn, rosterRow } from "./roster.js";
import { clock, subjectOf } from "./words.js";

/** What happened, in large. An action that changes no model is told by its last step. */
export function outcome(entry) {
  const item = ({ what, which }) => [
    h("p.lead", {}, what),
    which ? h("p.purpose", {}, named(which)) : undefined,
  ];
  const part = ({ who, news }) => h("div", {}, who && h("p.who", {}, named(who)), news.map(item));
  const parts = newsOf(entry).map(part);
  const content = parts.length > 0 ? parts : h("p.told", {}, entry.trace.at(-1)?.text);
  return h("div.verdict.events", { tabindex: -1, "data-focus": true }, content);
}

export function inBrief(entry) {
  const part = ({ who, news }) => {
    const say = ({ what, which }) =>
      what.replace(/^./, (first) => first.toLowerCase()) + (which ? ` (${which})` : "");
    const all = news.map(say).join(", ");
    const isOther = who && who !== subjectOf(entry.option);
    return isOther ? `${who}: ${all}` : all.replace(/^./, (first) => first.toUpperCase());
  };
  return newsOf(entry).map(part).join(" · ") || (entry.trace.at(-1)?.text ?? "");
}

/** As much of a log entry as an answer gives, before it is taken as played. */
export const asEntry = ({ option, facts }, { result: { events }, trace }) => ({
  option,
  facts,
  events,
  trace,
});

/**
 * What would come of a pending action that needs no dice, or why it is not allowed.
 * @returns {import("../form/faults.js").View}
 */
export function preview({ battle, pending }, answer, rules, onConfirm) {
  const { result } = answer;
  if (!result.applied) {
    const line = "Not allowed";
    const lead = h("div.verdict", {}, h("p.lead", { "data-tone": "no" }, line));
    return { line, content: [lead, forbiddenBy(result, answer, rules)] };
  }
  if (result.events.length === 0 && isSame(result.battle, battle)) {
    const line = "Nothing would change yet";
    return { line, content: h("p.told", {}, line) };
  }
  const entry = asEntry(pending, answer);
  const confirm = buttons(button("Confirm", onConfirm, PRIMARY));
  return { line: inBrief(entry), content: [outcome(entry), warnings(answer), confirm] };
}

/** The facts that the player gave, if this release's action still has them. A row has a line. */
export function factsLine({ game, state }, { option, facts, measured }) {
  const schema = actionOf(game, option);
  const fits = schema && misfits(schema, { ...givenBy(game, option), ...facts }).length === 0;
  if (!fits) return undefined;
  const unit = state.battle[UNIT];
  const given = entries(schema, facts, unit);
  const hasRows = ([, field]) => field.items?.properties;
  const row = (name, { items }, value, n) =>
    `${singular(label(name))} ${n + 1} – ${summary(items, value, unit) || "the usual"}`;
  const rows = ([name, field, values]) =>
    memberIn(field.items)
      ? `${label(name)}: ${values.map((value) => rosterRow(field.items, value, unit)).join(", ")}`
      : values.map((value, n) => row(name, field, value, n));
  const plain = given.filter((entry) => !hasRows(entry)).map(labelled);
  const lines = [plain.join(" · "), ...given.filter(hasRows).flatMap(rows)].filter(Boolean);
  const line = (text) => h("span", {}, text);
  const all = lines.length > 0 && h("p.hint.given", {}, lines.map(line));
  return all && measured ? fold("As measured", all) : all;
}

/** @param {import("./stored.js").Entry} entry */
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

/** An edit of the map is in the log only to be undone. */
const isPlay = ({ option }) => option.action !== "arrange";

/** The latest first, under the step that each was played in. A step's end needs no line. */
export function showLog(saved, rules) {
  const { game, state, title } = saved;
  const played = state.log.filter((entry) => isPlay(entry) && !entry.option.step).reverse();
  const line = (entry, n) => [
    clock(entry.at) !== (n > 0 && clock(played[n - 1].at)) && h("h3", {}, named(clock(entry.at))),
    entryButton(saved, entry, rules),
  ];
  sheet(
    "Log",
    title,
    h("p.hint", {}, `House rules: ${describe(game, state.battle.house_rules ?? {})}.`),
    buttons(button("Export the battle", () => download(title, JSON.stringify(state)))),
    h("div.log", {}, played.length > 0 ? played.map(line) : "Nothing has been played yet."),
  );
}

/** What was done last, for the top of the board. */
export function lastPlayed(saved, rules) {
  const { log, isSample } = saved.state;
  const entry = log.findLast(isPlay);
  if (entry) return !entry.option.step && entryButton(saved, entry, rules, "Done: ");
  const sample = isSample && " This sample’s ratings are illustrative.";
  return h("p.hint", {}, "Tap tokens to read them, to act with those alone, or to aim.", sample);
}

function entryButton(saved, entry, rules, prefix) {
  const { game, state } = saved;
  const { option, facts, measured } = entry;
  const given = entries(actionOf(game, option) ?? { properties: {} }, facts, state.battle[UNIT]);
  const distances = given.filter(([, field]) => !measured && isDistance(field)).map(phrase);
  const brief = [...distances, inBrief(entry)].join(" · ");
  const content = [h("b", {}, prefix, named(option.label)), h("span", {}, named(brief))];
  return button(content, () => showReport(saved, entry, rules), { class: "logged" });
}

/** What made an option due: the latest action of another kind to befall its unit, or its stand. */
export function lastToBefall({ log }, { action, unit, stand }) {
  const befalls = (event) => event.unit === unit && (!stand || event.stands?.includes(stand));
  return log.findLast(({ option, events }) => option.action !== action && events.some(befalls));
}
