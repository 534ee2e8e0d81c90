// Any result, shown from its schema: the verdict large, and the other fields under it.

import { forbiddenBy } from "../answer/rules.js";
import { h, named } from "../lib/dom.js";
import { entries, phrase, phrases, text } from "../lib/phrases.js";
import { advice, label } from "../lib/words.js";

/** The fields that have odds are what the roll was for. Otherwise the first field leads. */
function leadsOf(schema, { odds = [] }) {
  const rolledFor = new Set(
    odds.map(({ field }) => field).filter((name) => name in schema.properties),
  );
  return rolledFor.size > 0 ? [...rolledFor] : Object.keys(schema.properties).slice(0, 1);
}

/** The verdict in one line. */
export function headline(schema, answer) {
  const say = (name) => {
    const [field, value] = [schema.properties[name], answer.result[name]];
    return field.items ? tally(name, field.items, value) : phrase([name, field, value]);
  };
  return leadsOf(schema, answer).map(say).join(", ");
}

/** A list in a few words, however long its names are: "Passed × 2, Failed × 1". */
function tally(name, schema, items) {
  if (!schema.properties || items.length === 0) return `${label(name)}: ${items.length}`;
  const all = items.map((item) =>
    phrase(findings(schema, item).find(([, field]) => !isName(field))),
  );
  const times = (one) => all.filter((each) => each === one).length;
  return [...new Set(all)].map((one) => `${one}\u00a0×\u00a0${times(one)}`).join(", ");
}

export function verdict(schema, answer, rules) {
  const { result } = answer;
  const leads = leadsOf(schema, answer);
  const [first, others] = [[], []];
  for (const [name, field, value] of findings(schema, result)) {
    const isTable = field.items?.properties && value.length > 0;
    const items = isTable && value.map((item) => itemVerdict(field.items, item, answer, rules));
    if (leads.includes(name)) {
      first.push(items || lead(result, [name, field, value]));
    } else {
      const term = h("dt", { title: advice(field.description) }, label(name));
      others.push(h("div", {}, term, h("dd", {}, items || text(field, value))));
    }
  }
  return [
    h("div.verdict", { tabindex: -1, "data-focus": true }, first),
    forbiddenBy(result, answer, rules),
    others.length > 0 && h("dl.facts", {}, others),
  ];
}

/** A list of closed objects is left out: it is input for another call, and repeats the verdict. */
function findings(schema, object) {
  return entries(schema, object).filter(
    ([name, field]) => name !== "reasons" && field.items?.additionalProperties !== false,
  );
}

/** Only `reasons` says that something is forbidden. Whether an outcome is good news is unknown. */
function lead({ reasons }, [name, schema, value]) {
  const tone = reasons?.length > 0 ? "no" : reasons && value === true && "yes";
  return h("p.lead", { "data-tone": tone }, phrase([name, schema, value]));
}

/** One of a list of verdicts: whose it is, its first field, and the rest. */
function itemVerdict(schema, item, answer, rules) {
  const all = findings(schema, item);
  const names = all.filter(([, field]) => isName(field));
  const [first, ...rest] = all.filter(([, field]) => !isName(field));
  return h(
    "div.item",
    {},
    named(phrases(names)),
    first && lead(item, first),
    rest.length > 0 && h("p.hint", {}, phrases(rest)),
    forbiddenBy(item, answer, rules, names[0]?.[2]),
  );
}

const isName = (schema) => schema.type === "string" && !schema.enum;
