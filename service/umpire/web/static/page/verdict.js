// Any result, shown from its schema: the verdict large, and the other fields under it.

import { h } from "./dom.js";
import { ruleLink } from "./rules.js";
import { isSet } from "./schema.js";
import { amount, figure, label, prose, statement } from "./words.js";

/** The fields that have odds are what the roll was for. Otherwise the first field leads. */
function leadsOf(schema, { odds = [] }) {
  const rolledFor = new Set(odds.map(({ field }) => field));
  return rolledFor.size > 0 ? [...rolledFor] : Object.keys(schema.properties).slice(0, 1);
}

/** The verdict in one line. */
export function headline(schema, answer) {
  const say = (name) => phrase([name, schema.properties[name], answer.result[name]]);
  return leadsOf(schema, answer).map(say).join(", ");
}

export function verdict(schema, answer, rules) {
  const { result } = answer;
  const leads = leadsOf(schema, answer);
  const [first, others] = [[], []];
  for (const [name, field, value] of entries(schema, result)) {
    const isTable = field.items?.properties && value.length > 0;
    const items = isTable && value.map((item) => itemVerdict(field.items, item, rules));
    if (leads.includes(name)) {
      first.push(items || lead(result, [name, field, value]));
    } else {
      const term = h("dt", { title: prose(field.description) }, label(name));
      others.push(h("div", {}, term, h("dd", {}, items || text(field, value))));
    }
  }
  return [
    h("div.verdict", { tabindex: -1, "data-focus": true }, first),
    reasons(result, rules),
    others.length > 0 && h("dl.facts", {}, others),
  ];
}

/** `[name, schema, value]` for each field of an object, but for its reasons and defaults. A list of
 * closed objects is left out too: it is input for another call, and repeats the verdict. */
function entries(schema, object) {
  return Object.entries(schema.properties)
    .map(([name, field]) => [name, field, object[name]])
    .filter(([name, field, value]) => name !== "reasons" && isSet(field, value))
    .filter(([, field]) => field.items?.additionalProperties !== false);
}

/** Only `reasons` says that something is forbidden. Whether an outcome is good news is unknown. */
function lead({ reasons }, [name, schema, value]) {
  const tone = reasons?.length > 0 ? "no" : reasons && value === true && "yes";
  return h("p.lead", { "data-tone": tone }, phrase([name, schema, value]));
}

/** One of a list of verdicts: whose it is, its first field, and the rest. */
function itemVerdict(schema, item, rules) {
  const all = entries(schema, item);
  const names = all.filter(([, field]) => isName(field));
  const [first, ...rest] = all.filter(([, field]) => !isName(field));
  return h(
    "div.item",
    {},
    h("bdi", {}, phrases(names)),
    first && lead(item, first),
    rest.length > 0 && h("p.hint", {}, phrases(rest)),
    reasons(item, rules),
  );
}

const isName = (schema) => schema.type === "string" && !schema.enum;

function reasons({ reasons: ids = [] }, rules) {
  const links = ids.map((id, n) => [n > 0 && ", ", ruleLink(id, rules)]);
  return ids.length > 0 && h("p.reasons", {}, "Forbidden by ", links);
}

const phrases = (fields) => fields.map(phrase).join(" · ");

/** A field that stands without a label. */
function phrase([name, schema, value]) {
  if (schema.type === "boolean") return statement(name, value);
  if (typeof value === "number") return amount(name, value);
  if (typeof value === "string" || schema.properties) return text(schema, value);
  return schema.items.properties && value.length > 0
    ? text(schema, value)
    : `${label(name)}: ${text(schema, value)}`;
}

function text(schema, value) {
  if (schema.items) {
    const joint = schema.items.properties ? "; " : ", ";
    return value.map((item) => text(schema.items, item)).join(joint) || "none";
  }
  if (schema.properties) return phrases(entries(schema, value));
  if (schema.enum) return label(value);
  if (schema.type === "boolean") return value ? "Yes" : "No";
  return typeof value === "number" ? figure(value) : value;
}
