// What a player need not be asked: what they gave by tapping tokens or by an earlier action, and
// what leaves them no choice.

import { h } from "../lib/dom.js";
import { entries, phrases } from "../lib/phrases.js";
import { askedSchema } from "./asking.js";
import { movesSoFar } from "./moves.js";
import { actionOf } from "./offers.js";
import { AIMED_AT, foeIn, inPlay, ownChoices, TAKING_PART } from "./pickers.js";
import { isSeating, memberIn, seats } from "./roster.js";
import { clock, findUnit, membersOf, sideOf } from "./words.js";

/** Facts that seldom change within a step, so each action starts with the last one's. */
const OF_THE_STEP = ["phase"];
/** Those that a unit starts with as it last gave them, or else as the last to give them did. */
const REMEMBERED = ["mode", "target_visible", "source"];

const only = (items = []) => (items.length === 1 ? items[0] : undefined);

/** @param {Map<string, string[]>} tapped The tokens that are chosen, by unit. */
export function firstFacts(saved, option, tapped) {
  const schema = askedSchema(saved.game, option);
  const facts = {
    ...withNoChoice(schema),
    ...fromTheLog(saved.state, option, schema),
    ...fromTaps(saved, option, schema, tapped),
  };
  return { ...facts, ...movesSoFar(saved, option)?.firstFacts(facts.teams) };
}

/** What may have been filled in for the player, to be read where they roll. */
export function rememberedLine(game, { option, facts }) {
  const isCarried = ([name]) => [...OF_THE_STEP, ...REMEMBERED].includes(name);
  return h(
    "p.purpose.carried",
    {},
    phrases(entries(actionOf(game, option), facts).filter(isCarried)),
  );
}

/** The fields for which `factOf` finds something. */
function found({ properties, required }, factOf) {
  const fact = ([name, field]) => [name, factOf(name, field, required.includes(name))];
  const all = Object.entries(properties).map(fact);
  return Object.fromEntries(all.filter(([, value]) => value !== undefined && value.length !== 0));
}

const withNoChoice = (schema) =>
  found(schema, (_, field, isRequired) => (isRequired ? only(field.enum) : undefined));

function fromTheLog({ log, battle }, option, schema) {
  const alike = log.filter((entry) => entry.option.action === option.action);
  const own = alike.filter((entry) => entry.option.unit === option.unit);
  function earlier(name) {
    if (OF_THE_STEP.includes(name)) return log.filter(({ at }) => clock(at) === clock(battle));
    // Only fire is alike from one action to the next. A report of a hit is not.
    return REMEMBERED.includes(name) && option.shots ? [...alike, ...own] : [];
  }
  return found(schema, (name, field, isRequired) => {
    const fits = (value) => value !== undefined && (field.enum?.includes(value) ?? true);
    return (isRequired ? earlier(name) : []).map(({ facts }) => facts[name]).findLast(fits);
  });
}

function fromTaps({ game, state: { battle } }, option, schema, tapped) {
  const own = tapped.get(option.unit) ?? [];
  const isEnemy = (id) => sideOf(battle, id) !== sideOf(battle, option.unit);
  const enemies = [...tapped.keys()].filter(isEnemy);
  const { targets = [] } = option;
  const target = only(enemies.filter((id) => targets.includes(id)));
  // A tap on a unit that is no target must not send the shots at the one that is left.
  const isUnaimed = enemies.length === 0 && schema.required.includes("target");

  function aimedAt() {
    const unit = schema.properties.target ? target : foeIn(battle, option);
    if (!tapped.has(unit)) return undefined;
    const ids = option.target_teams ?? inPlay(game, findUnit(battle, unit));
    return tapped.get(unit).filter((id) => ids.includes(id));
  }

  function friend() {
    const all = (option.teams_by_unit ?? []).flatMap(({ unit, teams }) =>
      teams.map((team) => ({ unit, team })),
    );
    return only(all.filter(({ unit, team }) => tapped.get(unit)?.includes(team))) ?? only(all);
  }

  /** A row for each token if the rows name their units, and otherwise one row for them all. */
  function rowsOf(items) {
    const member = memberIn(items);
    if (!member) return [found(items, partyOf)].filter((row) => Object.keys(row).length > 0);
    if (isSeating(items)) {
      const able = membersOf(option);
      return seats(only(able) ? able : own.filter((id) => able.includes(id)), friend());
    }
    if (!items.properties.unit) return undefined;
    const units = [...tapped].filter(([id]) => option.targets?.includes(id) ?? true);
    return units.flatMap(([unit, ids]) => ids.map((id) => ({ unit, [member]: id })));
  }

  function partyOf(name, field) {
    if (!TAKING_PART.includes(name)) return undefined;
    if (!field.items) return only(own);
    // Where others may join those who usually act, a tap on the form adds one to them.
    return own.length === 0 && ownChoices(option, name) ? option[name] : own;
  }

  return found(schema, (name, field) => {
    if (name === "target") return isUnaimed ? only(targets) : target;
    if (AIMED_AT.includes(name)) return aimedAt();
    if (field["x-names"] === "friend") return friend();
    return field.items?.properties ? rowsOf(field.items) : partyOf(name, field);
  });
}
