// The address holds an operation's id and its request, as plain JSON, dice and all.
// Both are after the `#`, which a browser does not send, so they reach no access log.

import { parse } from "../lib/schema.js";

export function addressOf(question, request) {
  const parts = new URLSearchParams({ ask: question.id });
  if (request) parts.set("request", JSON.stringify(request));
  return `#${parts}`;
}

/**
 * @param {URLSearchParams} parts
 * @param {import("../lib/contract.js").Operation[]} questions
 * @returns {{question: object, request?: object, trouble?: string}}
 */
export function readAddress(parts, questions) {
  const question = questions.find(({ id }) => id === parts.get("ask"));
  if (!question) {
    const trouble = "This address names no question that Umpire knows, so here is the first one.";
    return { question: questions[0], trouble };
  }
  if (!parts.has("request")) return { question };
  try {
    return { question, request: parse(question.request, parts.get("request")) };
  } catch (error) {
    const trouble = "The request in this address could not be read, so this is not its answer.";
    return { question, trouble: `${trouble} ${error.message}` };
  }
}
