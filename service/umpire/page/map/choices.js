// The panel beside the map, in play: who can act, and what the chosen unit may do, or why not.

import { traceCard } from "../answer/rules.js";
import { dueCard } from "../battle/due.js";
import { unitMarks } from "../battle/marks.js";
import { lastPlayed } from "../battle/report.js";
import { toggled, tokens } from "../battle/tokens.js";
import { findUnit, isAway, sideOf } from "../battle/words.js";
import { button, fold, h, named, notice } from "../lib/dom.js";
import { label, listed, words } from "../lib/words.js";
import { lossesOf } from "./aids.js";
import { kindOf } from "./measuring.js";

/** @typedef {import("./playing.js").Playing} Playing */

/** The panel's first line: the way back, what it is about, and any buttons for that. */
export function heading(title, side, back, ...more) {
  const leave = button("‹", back, { "aria-label": "Back", "data-key": `leave ${title}` });
  return h("div.heading", { "data-side": side }, leave, h("h3", {}, named(title)), more);
}

export const chip = (name, side, onclick, attributes) =>
  button(named(name), onclick, { class: "chip", "data-side": side, ...attributes });

function row(name, note, onclick, isFirst) {
  const content = [h("b", {}, named(name)), note && h("span", {}, note)];
  return button(content, onclick, { class: isFirst ? "offer primary" : "offer", "data-key": name });
}

const reasonsOf = (refused) =>
  [...new Set(refused.map(({ text }) => text))].map((text) => h("p.reason", {}, text));

function whyNot(refused) {
  const kinds = listed([...new Set(refused.map(({ action }) => words(action)))]);
  return refused.length > 0 && fold(`Not now: ${kinds}`, reasonsOf(refused));
}

const isAlike = (one) => (other) =>
  kindOf(one) === kindOf(other) && one.unit === other.unit && one.side === other.side;

/** @param {Playing} playing What is due, or else the units, with those that can act to the fore. */
export function overview(playing) {
  const { saved, map } = playing;
  const { battle, log } = saved.state;
  const { choices, refused } = playing.answer.result;
  const usual = choices.filter((choice) => choices.find(isAlike(choice)) === choice);
  const hasVariants = (choice) => choice.unit && choices.filter(isAlike(choice)).length > 1;
  const choose = (choice) =>
    hasVariants(choice) ? playing.pick(choice.unit, choice.target) : playing.play(choice);
  // These have no token to tap.
  const isOffMap = ({ unit }) => !unit || isAway(findUnit(battle, unit));
  const loose = choices.filter((each) => !each.due && isOffMap(each) && each !== map.onward);
  const stuck = refused.filter((each) => choices.length === 0 || (each.unit && isOffMap(each)));
  const isReady = ({ id }) => playing.mayMove(id) || choices.some(({ unit }) => unit === id);
  const force = ({ id, units }, side) => {
    const unit = (each) =>
      chip(each.id, side, () => playing.pick(each.id), { "data-ready": isReady(each) });
    const shown = units.filter((each) => !isAway(each));
    return h("div.palette", { role: "group", "aria-label": id }, shown.map(unit));
  };
  const forces = battle.sides.map(force);
  if (battle.sides[1].id === battle.side) forces.reverse();
  return [
    stuck.map(({ text }) => notice(text)),
    dueCard({ battle, options: usual }, choose),
    loose.map((choice) => row(choice.label, undefined, () => playing.play(choice), true)),
    log.length > 0 && lastPlayed(saved, map.table.rules),
    h("p.hint", {}, adviceFor(playing, usual)),
    forces,
    whyNot(choices.length > 0 ? refused.filter(({ unit }) => !unit) : []),
  ];
}

const grantText = (unit, left, scene) =>
  `${unit} may be dragged up to ${left} ${scene.unit} in all. That move is not checked. `;

function adviceFor({ scene, selection, grants }, choices) {
  if (choices.some(({ due }) => due)) return undefined;
  if (grants.size > 0) return [...grants].map(([unit, left]) => grantText(unit, left, scene));
  if (scene.figures.some(selection.handling.mayMove)) {
    return "Drag a token to move it. To move a whole unit, tap it first.";
  }
  if (choices.some(({ unit }) => scene.figuresIn(unit).length > 0))
    return "Tap a unit to see what it can do.";
  return choices.length === 1 && "No unit has anything to do in this step. End it to go on.";
}

/** @param {Playing} playing */
export function unitPanel(playing) {
  const { saved, selection, target, map } = playing;
  const { battle, log } = saved.state;
  const { choices, refused } = playing.own;
  const offer = (choice, n) =>
    row(
      choice.label,
      lossesOf(choice),
      () => playing.play(choice),
      n === 0 && (target ?? choice.due),
    );
  const trace = traceCard(playing.answer, map.table.rules);
  const measurements = trace && fold("Measurements", trace);
  const aimedAt = (id) => (each) => each.target === id;
  if (target) {
    const own = choices.filter(aimedAt(target));
    const barred = refused.filter(aimedAt(target));
    return [
      heading(target, sideOf(battle, target), () => playing.aim()),
      own.map(offer),
      own.length > 0 ? whyNot(barred) : reasonsOf(barred),
      measurements,
    ];
  }

  const unit = findUnit(battle, selection.unit);
  const targetRow = (id) => {
    const choice = choices.find(aimedAt(id));
    const note = choice ? (lossesOf(choice) ?? label(kindOf(choice))) : "Why not?";
    const node = row(id, note, () => playing.aim(id));
    Object.assign(node.dataset, { side: sideOf(battle, id), barred: !choice });
    return node;
  };
  const isMoving = selection.movers.length > 0;
  const barred = refused.filter(aimedAt(undefined));
  const isIdle = !isMoving && choices.length + playing.targets.length === 0;
  const granted = playing.grants.get(unit.id);
  const marks = [isAway(unit) && label(unit.status), ...unitMarks(saved.game, unit)];
  return [
    heading(unit.id, sideOf(battle, unit.id), () => playing.pick(), selection.turnButtons),
    h(
      "p.marks",
      {},
      marks.filter(Boolean).map((mark) => h("span.mark", {}, mark)),
    ),
    choices.filter(aimedAt(undefined)).map(offer),
    playing.targets.map(targetRow),
    granted && h("p.hint", {}, grantText(unit.id, granted, playing.scene)),
    isMoving && h("p.hint", {}, draggingAdvice(selection)),
    log.at(-1)?.option.unit === unit.id && lastPlayed(saved, map.table.rules),
    isIdle ? reasonsOf(barred) : whyNot(barred),
    teamsOf(selection, battle, map),
    measurements,
  ];
}

export function draggingAdvice({ teams }) {
  return teams.length === 0
    ? "Drag any of its tokens to move them all, or tap those that are to go alone."
    : "Drag the chosen tokens, or turn them by their knob.";
}

/** The unit's tokens as the board shows them, to choose from without aiming a finger. */
export function teamsOf(selection, battle, map) {
  const has = (team) => selection.teams.includes(team);
  const toggle = (team) => {
    selection.choose(selection.unit, toggled(selection.teams, team));
    map.draw();
  };
  return tokens(battle, selection.unit, { has, toggle });
}
