// What a player is asked for an action, and in which order.

import { isDistance, misfits } from "../lib/schema.js";
import { actionOf, givenBy } from "./offers.js";
import { choicesFor } from "./pickers.js";
import { memberIn } from "./roster.js";
import { SECOND_CHANCE } from "./second-chance.js";

/** Where a target can be left out, these mean nothing without one. A target needs the first. */
const WITH_A_TARGET = ["source", "hit_number", "hit_modifier", "passengers"];
/** The results that an option keeps for the stands in its `afvs`. */
const FOR_AFVS = ["damaged", "disabled"];

/** Optional, but asked too often to be folded away. */
const COMMON = ["going", "rough", "hit_modifier"];

const mayAim = ({ properties, required }) => properties.target && !required.includes("target");

/** The values that an option lets a field of fixed choices have, if it says. */
function valuesFor({ phases = [], shots, afvs, source }, name, { enum: values }) {
  if (name === "source") return source && [source];
  if (name === "result" && !afvs) return values.filter((each) => !FOR_AFVS.includes(each));
  if (name === "phase") return phases;
  return name === "mode" && shots ? shots.map(({ mode }) => mode) : undefined;
}

/** An action's fields, less those that its option gives or rules out, in the order to ask them. */
export function askedSchema(game, option) {
  const [schema, given] = [actionOf(game, option), givenBy(game, option)];
  const isRequired = (name) => schema.required.includes(name);

  function isAsked([name, field]) {
    if (name in given || name === SECOND_CHANCE) return false;
    // What is due is owed by its unit or stand, and by no other.
    if (/^stands?$/.test(name) && option.due) return false;
    if (name === "stand" && schema.properties.stands) return false;
    if (!isRequired(name) && valuesFor(option, name, field)?.length < 2) return false;
    return choicesFor(option, name, field)?.length !== 0;
  }
  function narrowed([name, field]) {
    const values = field.enum?.filter((each) => valuesFor(option, name, field)?.includes(each));
    const isAimed = mayAim(schema) && WITH_A_TARGET.includes(name);
    const needsTarget = isAimed || field["x-names"] === "target_team";
    const isNeeded = isAimed && name === WITH_A_TARGET[0];
    const how = { needsTarget, isNeeded, isCommon: COMMON.includes(name) };
    const friend = !field.items && memberIn(field) && { "x-names": "friend" };
    return [name, { ...field, ...(values?.length > 0 && { enum: values }), ...how, ...friend }];
  }
  // First the target and how far, which are new each time. Lists are long, so they come last: own
  // teams, and then the enemy's.
  function place([name, field]) {
    if (name === "target") return 0;
    if (!field.items) return isDistance(field) ? 1 : 2;
    return isRequired(name) ? 3 : 4 + (field["x-names"] === "target_team");
  }

  const asked = Object.entries(schema.properties).filter(isAsked).map(narrowed);
  const properties = Object.fromEntries(asked.sort((one, other) => place(one) - place(other)));
  const required = asked.filter(([name, field]) => isRequired(name) || field.isNeeded);
  return { ...schema, properties, required: required.map(([name]) => name) };
}

/** What must be put right before an action is worth sending. */
export function faultsIn(game, { option, facts, measured }) {
  if (measured) return [];
  const schema = actionOf(game, option);
  const also = mayAim(schema) && facts.target ? WITH_A_TARGET.slice(0, 1) : [];
  const required = [...schema.required, ...also.filter((name) => schema.properties[name])];
  return misfits({ ...schema, required }, { ...givenBy(game, option), ...facts });
}
