// The two forces as they stand: a card for each unit, with its tokens and its options.

import { button, buttons, fill, fold, h, named } from "../lib/dom.js";
import { summary } from "../lib/phrases.js";
import { UNIT } from "../lib/units.js";
import { label, listed, words } from "../lib/words.js";
import {
  fireBackMarks,
  justUnpinned,
  memberMarks,
  rideMarks,
  sideMarks,
  unitMarks,
  unitSchema,
} from "./marks.js";
import { actionOf, isLapsing } from "./offers.js";
import { toggled, tokens } from "./tokens.js";
import { byGroup, isAway, numbersOf, subjectOf } from "./words.js";

const badge = (mark) => h("span.mark", {}, mark);

/**
 * @param {import("./saved.js").SavedBattle} saved
 * @param {Map<string, string[]>} tapped The tokens that are chosen, by unit. Taps change it.
 * @param {(option: object) => void} choose
 */
export function board({ game, state }, tapped, choose) {
  const { battle } = state;
  const options = state.options.filter(
    (option) => !option.due && !option.step && !isLapsing(option),
  );
  const schema = unitSchema(game);

  function offers(some, leads) {
    const offer = (option, n) =>
      button(subjectOf(option) ? label(option.action) : option.label, () => choose(option), {
        class: leads && n === 0 && "primary",
      });
    return some.length > 0 && buttons(some.map(offer));
  }

  /** Each mark in a group, with who bears it. */
  const footnote = (unit, own) => (members, group) => {
    const unpinned = justUnpinned(state, unit);
    const marks = members.map((member) => [
      ...memberMarks(game, member, group, battle[UNIT]),
      ...rideMarks(battle, unit, member),
      ...fireBackMarks(game, member, own),
      ...(unpinned.includes(member.id) && !member.pinned_through_turn ? ["Pin ended"] : []),
    ]);
    const note = (mark) => {
      const ids = members.filter((_, n) => marks[n].includes(mark)).map(({ id }) => id);
      return h("span.mark", {}, ids.length < members.length && `${numbersOf(ids)}: `, mark);
    };
    return h("p.marks", {}, [...new Set(marks.flat())].map(note));
  };

  const rated = (of, { name, ...ratings }) =>
    h("p", {}, h("b", {}, named(name)), " ", summary(of, ratings, battle[UNIT]));

  function ratingsOf({ groups, skill, motivation, morale }, ids) {
    const line = ([name]) => {
      const { count, weapons = [], ...group } = groups.find((each) => each.name === name);
      const { items } = schema.properties.groups;
      return [
        rated(items, group),
        weapons.map((each) => rated(items.properties.weapons.items, each)),
      ];
    };
    const shared = h("p", {}, summary(schema, { skill, motivation, morale }));
    return ids.length > 0 && [shared, byGroup(ids).map(line)];
  }

  /** Why a unit lacks a button. While something is due, that is the reason for every unit. */
  function whyNot(unit, own) {
    const all = (state.barred ?? []).filter((each) => each.unit === unit.id);
    // Off the table, everything is barred for one reason.
    const barred = isAway(unit) ? all.slice(0, 1) : all;
    if (barred.length === 0 || options.length === 0) return undefined;
    const kinds = listed([...new Set(barred.map(({ action }) => words(action)))], "disjunction");
    const reasons = [...new Set(barred.map(({ text }) => text))].map((text) => h("p", {}, text));
    return Object.assign(fold(`Cannot ${kinds}`, reasons), {
      className: "barred",
      open: own.length <= 1,
    });
  }

  function unitCard(unit, isActive) {
    const { id, status } = unit;
    const ratings = h("div.ratings.hint");
    const has = (member) => Boolean(tapped.get(id)?.includes(member));
    const toggle = (member) => {
      const ids = toggled(tapped.get(id) ?? [], member);
      // Units are kept in the order of their taps, so one that is let go gives up its place.
      if (ids.length > 0) tapped.set(id, ids);
      else tapped.delete(id);
      fill(ratings, ratingsOf(unit, ids));
    };
    const marks = [isAway(unit) && label(status), ...unitMarks(game, unit)].filter(Boolean);
    const own = options.filter((option) => option.unit === id);
    return h(
      "section.card.unit-card",
      { "aria-label": id, "data-away": isAway(unit) },
      h("div.unit-top", {}, h("h4", {}, named(id)), marks.map(badge)),
      tokens(battle, id, { has, toggle }, footnote(id, own)),
      offers(own, isActive && own.length > 1),
      whyNot(unit, own),
      ratings,
    );
  }

  function force(side, index) {
    const { id, units } = side;
    const isActive = id === battle.side;
    return h(
      "div.force",
      { "data-side": index, role: "group", "aria-label": id },
      h("h3", {}, named(id), sideMarks(game, side).map(badge)),
      units.map((unit) => unitCard(unit, isActive)),
      offers(options.filter((option) => option.side === id && !option.unit)),
    );
  }

  const forces = battle.sides.map(force);
  if (battle.sides[1].id === battle.side) forces.reverse();
  const general = options.filter((option) => !subjectOf(option));
  const endsAll = (option) => actionOf(game, option).properties.winner;
  return [
    offers(general.filter((option) => !endsAll(option))),
    h("div.forces", {}, forces),
    offers(general.filter(endsAll)),
  ];
}
