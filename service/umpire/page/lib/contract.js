// What the page knows, all of it read from the service: the games, their questions and their rules.

import { get } from "./api.js";

/**
 * @typedef {import("./schema.js").Schema} Schema
 *
 * @typedef {object} Operation
 * @property {string} id
 * @property {string} path
 * @property {string} summary
 * @property {string} description
 * @property {object} example Without its seed, which would give everyone the same dice.
 * @property {Schema} request
 * @property {Schema} facts The request, less the fields that all requests share.
 * @property {Schema} answer
 * @property {Schema} result
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} folder What its paths start with.
 * @property {Operation[]} questions
 * @property {Schema} [houseRules]
 * @property {Operation} [start] Begins a battle.
 * @property {Operation} [play] Plays actions in one.
 * @property {Operation} [measure] Fills in its actions from a layout.
 *
 * @typedef {{games: Game[], rules: Map<string, object>}} Contract
 */

/** @returns {Promise<Contract | {failure: string}>} */
export async function loadContract() {
  const replies = await Promise.all([get("/openapi.json"), get("/v1/rules")]);
  const [spec, catalogue] = replies.map(({ answer }) => answer);
  if (!spec || !catalogue) return replies.find(({ answer }) => !answer);
  const operations = Object.entries(spec.paths).flatMap(([path, { post }]) =>
    post ? operationOf(path, post, spec.components.schemas) : [],
  );
  const names = [...new Set(operations.map(({ tag }) => tag))];
  return {
    games: names.map((name) => gameOf(operations.filter(({ tag }) => tag === name))),
    rules: new Map(catalogue.rules.map((rule) => [rule.id, rule])),
  };
}

/** The part of a request, or of its properties, that describes the table. */
export function factsOf({ house_rules, dice, include_odds, ...facts }) {
  return facts;
}

/** The faces of an operation's dice. */
export const sidesOf = ({ request }) => request.properties.dice?.properties.rolls.items.maximum;

/**
 * A battle's two operations are those that answer with options. Any other that takes a battle is
 * for programs, and is no question.
 */
function gameOf(operations) {
  const [{ tag, path, request }] = operations;
  const folder = path.replace(/[^/]*$/, "");
  const ofBattles = operations.filter(({ result }) => result.properties.options);
  return {
    id: folder.split("/").at(-2),
    name: tag,
    folder,
    questions: operations.filter(
      (each) => !ofBattles.includes(each) && !each.facts.properties.battle,
    ),
    houseRules: request.properties.house_rules,
    start: ofBattles.find(({ facts }) => facts.properties.sides),
    play: ofBattles.find(({ facts }) => facts.properties.actions),
    measure: operations.find(({ facts }) => facts.properties.layout),
  };
}

/** An operation belongs to a game if its answer is a result with a trace. */
function operationOf(path, operation, components) {
  const body = operation.requestBody.content["application/json"];
  const answer = expand(operation.responses[200].content["application/json"].schema, components);
  if (!answer.properties?.trace) return [];
  const request = expand(body.schema, components);
  return {
    id: operation.operationId,
    path,
    tag: operation.tags[0],
    summary: operation.summary,
    description: operation.description,
    example: factsOf(body.example),
    request,
    facts: { ...request, properties: factsOf(request.properties) },
    answer,
    result: answer.properties.result,
  };
}

/** A schema with its references followed. */
function expand({ $ref, allOf, ...schema }, components) {
  const inner = (part) => expand(part, components);
  if ($ref) return inner(components[$ref.split("/").pop()]);
  if (allOf) {
    // An enum's default is only in words, since the keyword breaks some client generators.
    const stated = schema.description?.match(/The default is `(\w+)`/)?.[1];
    return { default: stated, ...inner(allOf[0]), ...schema };
  }
  if (schema.items) schema.items = inner(schema.items);
  if (schema.type === "object") {
    const fields = Object.entries(schema.properties ?? {});
    schema.properties = Object.fromEntries(fields.map(([name, field]) => [name, inner(field)]));
    schema.required ??= [];
  }
  return schema;
}
