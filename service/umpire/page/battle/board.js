// The two forces as they stand: a card for each unit, with its tokens and its options.

import { button, buttons, fill, h, named } from "../lib/dom.js";
import { entries, phrase, summary } from "../lib/phrases.js";
import { UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { toggled, tokens } from "./tokens.js";
import { byGroup, membersOf, numbersOf, subjectOf } from "./words.js";

/** The fields of a unit, team or stand that a player would put a marker on the table for. */
const MARKS = `pinned waves_lost moved has_shot fired ammunition damaged_results
  pinned_through_turn morale_state`.split(/\s+/);
/** Those that damage lowers. They are marked only where they are not as printed. */
const LOWERED = ["movement", "rate_of_fire"];

/** A state between the first, which is whole, and the last, which its token shows well enough. */
function hurt({ properties: { condition, status } }, member) {
  const state = member.condition ?? member.status;
  return (condition ?? status).enum.slice(1, -1).includes(state) ? [label(state)] : [];
}

function marksOf(schema, thing, { distanceUnit, group = {} } = {}) {
  const printed = { ...group, ...group.weapon };
  const isMark = ([name, , value]) =>
    LOWERED.includes(name)
      ? value !== printed[name]
      : MARKS.includes(name) && (value || name === "ammunition");
  return entries(schema, thing, distanceUnit).filter(isMark).map(phrase);
}

/**
 * @param {import("./saved.js").SavedBattle} saved
 * @param {Map<string, string[]>} tapped The tokens that are chosen, by unit. Taps change it.
 * @param {(option: object) => void} choose
 */
export function board({ game, state }, tapped, choose) {
  const { battle } = state;
  const options = state.options.filter(({ due, step }) => !due && !step);
  const { sides } = game.play.result.properties.battle.properties;
  const schema = sides.items.properties.units.items;

  function offers(some, leads) {
    const offer = (option, n) =>
      button(subjectOf(option) ? label(option.action) : option.label, () => choose(option), {
        class: leads && n === 0 && "primary",
      });
    return some.length > 0 && buttons(some.map(offer));
  }

  /** Each mark in a group, with who bears it. */
  function footnote(members, group) {
    const about = { distanceUnit: battle[UNIT], group };
    const { items } = membersOf(schema.properties);
    const marks = members.map((member) => [
      ...hurt(items, member),
      ...marksOf(items, member, about),
    ]);
    const note = (mark) => {
      const ids = members.filter((_, n) => marks[n].includes(mark)).map(({ id }) => id);
      return h("span.mark", {}, ids.length < members.length && `${numbersOf(ids)}: `, mark);
    };
    return h("p.marks", {}, [...new Set(marks.flat())].map(note));
  }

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

  function unitCard(unit, isActive) {
    const { id, status } = unit;
    const ratings = h("div.ratings.hint");
    const has = (member) => Boolean(tapped.get(id)?.includes(member));
    const toggle = (member) => {
      tapped.set(id, toggled(tapped.get(id) ?? [], member));
      fill(ratings, ratingsOf(unit, tapped.get(id)));
    };
    const isAway = status && status !== schema.properties.status.enum[0];
    const marks = [isAway && label(status), ...marksOf(schema, unit)].filter(Boolean);
    const badges = marks.map((mark) => h("span.mark", {}, mark));
    const own = options.filter((option) => option.unit === id);
    return h(
      "section.card.unit-card",
      { "aria-label": id, "data-away": isAway },
      h("div.unit-top", {}, h("h4", {}, named(id)), badges),
      tokens(battle, id, { has, toggle }, footnote),
      offers(own, isActive && own.length > 1),
      ratings,
    );
  }

  function force({ id, units, has_commander: hasCommander }, index) {
    const isActive = id === battle.side;
    return h(
      "div.force",
      { "data-side": index, role: "group", "aria-label": id },
      h("h3", {}, named(id), hasCommander === false && h("span.mark", {}, "No commander")),
      units.map((unit) => unitCard(unit, isActive)),
      offers(options.filter(({ side, unit }) => side === id && !unit)),
    );
  }

  const forces = battle.sides.map(force);
  if (battle.sides[1].id === battle.side) forces.reverse();
  return [offers(options.filter(({ side, unit }) => !side && !unit)), h("div.forces", {}, forces)];
}
