// What must be settled before anything else: a test that is owed, or the next move in an assault.

import { button, h, named } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { isLapsing } from "./offers.js";
import { sideOf } from "./words.js";

/** What the acting unit is doing, at the stages that count no hits. */
const DOING = { counterattack: " is counterattacking.", broken: " must break off." };

/** Who is fighting whom, and how near the defenders are to throwing the assault back. */
export function assaultSummary(battle) {
  if (!battle.assault) return undefined;
  const { attacker, defender } = battle.assault;
  const unit = (id) => h("b", { "data-side": sideOf(battle, id) }, named(id));
  const who = h("p", {}, unit(attacker), " assaults ", unit(defender));
  return h("div.assault", {}, who, tally(battle.assault));
}

function tally({ stage, acting, hits = 0, hits_to_fall_back: most }) {
  const some = counted(hits, "hits");
  if (stage === "struck") return h("p.tally", {}, `The last fight scored ${some}.`);
  if (stage in DOING) return h("p.tally", {}, h("span", {}, named(acting), DOING[stage]));
  if (!most) return h("p.tally", {}, `Defensive fire: ${some}. Hits alone do not throw it back.`);
  const bar = h("progress", { value: hits, max: most, "aria-hidden": "true" });
  return h("p.tally", {}, bar, `Defensive fire: ${some}, of the ${most} that throw it back.`);
}

/** @param {(option: object) => void} choose */
export function dueCard({ battle, options }, choose) {
  const due = options.filter((option) => option.due || isLapsing(option));
  if (due.length === 0) return undefined;
  const item = (option) => button(h("b", {}, named(option.label)), () => choose(option));
  const chooser = ({ side, unit }) => side ?? battle.sides[sideOf(battle, unit)]?.id;
  const choicesOf = (side, n) => [
    h("h3", {}, n > 0 && "Or ", named(side), " chooses"),
    due.filter((option) => chooser(option) === side).map(item),
  ];
  const content = battle.assault
    ? [assaultSummary(battle), [...new Set(due.map(chooser))].map(choicesOf)]
    : [h("h3", {}, due[0].due ? "Due now" : "Before this step ends"), due.map(item)];
  return h("section.due", { "aria-label": "Due" }, content);
}
