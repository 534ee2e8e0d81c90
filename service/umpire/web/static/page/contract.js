// What the page knows, all of it read from the service: the questions, and the rules they cite.

import { get } from "./api.js";

/**
 * @typedef {object} Question One operation.
 * @property {string} id
 * @property {string} path
 * @property {string} game
 * @property {string} summary
 * @property {string} description
 * @property {object} example Without its seed, which would give everyone the same dice.
 * @property {Schema} request
 * @property {Schema} facts The request, less the fields that all requests share.
 * @property {Schema} result
 * @typedef {import("./schema.js").Schema} Schema
 */

/** @returns {Promise<{questions: Question[], rules: Map<string, object>}>} */
export async function loadContract() {
  const [spec, { rules }] = await Promise.all([get("/openapi.json"), get("/v1/rules")]);
  const questions = Object.entries(spec.paths).flatMap(([path, { post }]) =>
    post ? questionOf(path, post, spec.components.schemas) : [],
  );
  return { questions, rules: new Map(rules.map((rule) => [rule.id, rule])) };
}

/** The part of a request, or of its properties, that describes the table. */
export function factsOf({ house_rules, dice, include_odds, ...facts }) {
  return facts;
}

/** An operation is a question if its answer is a result with a trace. */
function questionOf(path, operation, components) {
  const body = operation.requestBody.content["application/json"];
  const answer = expand(operation.responses[200].content["application/json"].schema, components);
  if (!answer.properties?.trace) return [];
  const request = expand(body.schema, components);
  return {
    id: operation.operationId,
    path,
    game: operation.tags[0],
    summary: operation.summary,
    description: operation.description,
    example: factsOf(body.example),
    request,
    facts: { ...request, properties: factsOf(request.properties) },
    result: answer.properties.result,
  };
}

/** A schema with its references followed. */
function expand({ $ref, allOf, ...schema }, components) {
  const inner = (part) => expand(part, components);
  if ($ref) return { ...inner(components[$ref.split("/").pop()]), component: $ref };
  if (allOf) return { ...inner(allOf[0]), ...schema };
  if (schema.items) schema.items = inner(schema.items);
  if (schema.type === "object") {
    const fields = Object.entries(schema.properties ?? {});
    schema.properties = Object.fromEntries(fields.map(([name, field]) => [name, inner(field)]));
    schema.required ??= [];
  }
  return schema;
}
