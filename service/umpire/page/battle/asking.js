// What a player is asked for an action, and what need not be asked again.

import { misfits } from "../lib/schema.js";
import { actionOf, givenBy } from "./offers.js";
import { choicesFor, ownChoices, TAKING_PART } from "./pickers.js";
import { pairIn } from "./roster.js";
import { SECOND_CHANCE } from "./second-chance.js";
import { clock } from "./words.js";

/** Facts that seldom change within a step, so each action starts with the last one's. */
const CARRIED_OVER = ["phase"];
/** Where a target can be left out, these mean nothing without one. A target needs the first. */
const WITH_A_TARGET = ["source", "hit_number", "hit_modifier", "passengers"];
/** The results that an option keeps for the stands in its `afvs`. */
const FOR_AFVS = ["damaged", "disabled"];

const mayAim = ({ properties, required }) => properties.target && !required.includes("target");

/** The values that an option lets a field of fixed choices have, if it says. */
function valuesFor({ phases = [], shots, afvs }, name, { enum: values }) {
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
    return [name, { ...field, ...(values?.length > 0 && { enum: values }), needsTarget, isNeeded }];
  }
  // The target comes first. Lists are long, so they come last: own teams, and then the enemy's.
  function place([name, { items, "x-names": kind }]) {
    if (!items) return name === "target" ? 0 : 1;
    return isRequired(name) ? 2 : 3 + (kind === "target_team");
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

/**
 * The facts that a player has already given: by tapping tokens, by an earlier action, or by having
 * no choice.
 * @param {Map<string, string[]>} tapped
 */
export function firstFacts({ game, state }, option, tapped) {
  const own = tapped.get(option.unit) ?? [];
  const only = (items = []) => items.length === 1 && items[0];
  const inStep = state.log.filter(({ at }) => clock(at) === clock(state.battle));

  function factOf(name, field, isRequired) {
    if (field["x-names"] === "target") {
      const { targets = [] } = option;
      return only(targets.filter((id) => tapped.has(id))) || (isRequired && only(targets));
    }
    if (field.items?.properties) return rowsOf(field.items);
    if (TAKING_PART.includes(name)) return field.items ? partyOf(name) : only(own);
    return isRequired && field.enum && choiceOf(name, field.enum);
  }

  /** Where others may join those who usually act, a tap on the form adds one to them. */
  const partyOf = (name) => (own.length === 0 && ownChoices(option, name) ? option[name] : own);

  function choiceOf(name, values) {
    const last = CARRIED_OVER.includes(name) && inStep.findLast(({ facts }) => facts[name]);
    return values.find((each) => each === (option[name] ?? last?.facts?.[name])) ?? only(values);
  }

  /** A row for each token if the rows name their units, and otherwise one row for them all. */
  function rowsOf(schema) {
    const [unit, team] = pairIn(schema) ?? [];
    if (!unit) return [factsOf(schema)].filter((row) => Object.keys(row).length > 0);
    const units = [...tapped].filter(([id]) => option.targets?.includes(id) ?? true);
    return units.flatMap(([id, members]) => members.map((one) => ({ [unit]: id, [team]: one })));
  }

  function factsOf({ properties, required }) {
    const fact = ([name, field]) => [name, factOf(name, field, required.includes(name))];
    const all = Object.entries(properties).map(fact);
    return Object.fromEntries(all.filter(([, value]) => value?.length > 0));
  }
  return factsOf(askedSchema(game, option));
}
