// The form for an action: its fields, under what a player should know before filling them in.

import { form, isSwitch } from "../form/fields.js";
import { announceEdit, fill, h, named } from "../lib/dom.js";
import { UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { askedSchema } from "./asking.js";
import { isGone } from "./marks.js";
import { movesSoFar } from "./moves.js";
import { givenBy } from "./offers.js";
import { barsFor } from "./party.js";
import { foeIn, pickerFor } from "./pickers.js";
import { rosterFor } from "./roster.js";
import { isAway, membersOf, sideOf } from "./words.js";

/** Why each enemy unit that is not among an option's targets is not. */
function missingTargets(game, battle, { unit, targets, not_targets: barred = [] }) {
  const why = (enemy) => {
    if (isAway(enemy)) return `${label(enemy.status)}.`;
    if (membersOf(enemy).every((each) => isGone(game, each))) return "Destroyed.";
    return barred.find((each) => each.unit === enemy.id)?.text;
  };
  const others = battle.sides[1 - sideOf(battle, unit)].units.filter(
    ({ id }) => !targets.includes(id),
  );
  const line = (enemy) => h("li", {}, named(enemy.id), ": ", why(enemy));
  return h("ul.hint.missing", {}, others.map(line));
}

/**
 * @returns {import("../form/fields.js").Widget & {write: (facts: object) => void}} With a node that
 *   is empty if nothing is asked.
 */
export function factsForm(saved, option, facts) {
  const { game } = saved;
  const { battle } = saved.state;
  const schema = askedSchema(game, option);
  const moves = movesSoFar(saved, option);
  if (moves) schema.properties.distance.caption = "Total distance";
  const target = foeIn(battle, option);
  const extras = {
    given: { ...givenBy(game, option), target, [UNIT]: battle[UNIT] },
    picker: pickerFor(game, battle, option),
    lister: rosterFor(game, battle, option),
    isAsked: (field, scope) => !field.needsTarget || Boolean(scope("target")),
    isCommon: (field) =>
      field.isCommon || isSwitch(field) || (field["x-names"] && field["x-names"] !== "target_team"),
  };
  const body = h("div");
  let current;
  function read() {
    const all = current.read();
    const counts = ([name]) => extras.isAsked(schema.properties[name], () => all.target ?? target);
    return Object.fromEntries(Object.entries(all).filter(counts));
  }
  function write(value) {
    current = form(schema, value, extras);
    const aim = current.child("target") ?? current.child("under_template");
    if (option.targets) aim?.node.append(missingTargets(game, battle, option));
    announceEdit(fill(body, current.node));
  }
  const bars = barsFor(option, schema, { read, write });
  const isEmpty = Object.keys(schema.properties).length === 0;
  const node = h(
    "div.asked",
    { oninput: () => bars.forEach((bar) => bar.refresh()) },
    !isEmpty && [moves?.reminder(), bars.map((bar) => bar.node), body],
  );
  write(facts);
  return { node, read, write, child: (name) => current.child(name) };
}
