// Carrying the state in a result into another question, matched by name and component.

/**
 * @typedef {import("./contract.js").Question} Question
 * @typedef {{name: string, path: string[], inList?: boolean}} Slot Where a result's field goes.
 */

/** The questions that can take some of this result, each with the fields that it takes. */
export function destinations(from, result, questions) {
  const state = new Set(
    questions.flatMap((each) => Object.values(each.result.properties).map((one) => one.component)),
  );
  return questions
    .filter((question) => question.game === from.game)
    .map((question) => {
      const slots = Object.entries(from.result.properties).flatMap(([name, schema]) =>
        slotsIn(question.facts, name, schema, state).slice(0, 1),
      );
      const names = slots.map(({ name }) => name).filter((name) => name in result);
      return { question, slots, names };
    })
    .filter(({ names }) => names.length > 0);
}

/** State is carried whole, so nothing is put inside a piece of it. */
function slotsIn(object, name, schema, state, path = []) {
  const isLike = (other) => other.type === schema.type && other.component === schema.component;
  return Object.entries(object.properties).flatMap(([key, field]) => {
    const here = [...path, key];
    if (key === name && isLike(field) && !schema.items) return { name, path: here };
    if (schema.type !== "object") return [];
    if (field.items && isLike(field.items)) return { name, path: here, inList: true };
    const mayHoldIt = field.properties && !state.has(field.component);
    return mayHoldIt ? slotsIn(field, name, schema, state, here) : [];
  });
}

/**
 * The facts to open the next question with.
 * @param {{question: Question, facts: object, result: object}} from
 * @param {{question: Question, slots: Slot[]}} to
 * @param {object} [draft] What the player last entered for that question.
 */
export function carry(from, { question, slots }, draft) {
  const facts = structuredClone(draft ?? question.example);
  // What a list says happened in the example, or last time, must not now happen to this state.
  const startsAfresh = !draft || slots.some(({ name }) => name in question.result.properties);
  for (const [name, schema] of Object.entries(question.facts.properties)) {
    if (schema.items) {
      if (startsAfresh && !schema.minItems) facts[name] = [];
    } else if (name in from.facts && isSameField(schema, from.question.facts.properties[name])) {
      facts[name] = structuredClone(from.facts[name]);
    }
  }
  for (const { name, path, inList } of slots) {
    const value = from.result[name];
    const holder = path.slice(0, -1).reduce((object, key) => (object[key] ??= {}), facts);
    const earlier = path.reduce((object, key) => object?.[key], draft);
    if (inList) holder[path.at(-1)] = withItem(earlier ?? [], value);
    else holder[path.at(-1)] = value;
  }
  return facts;
}

const isSameField = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function withItem(items, item) {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}
