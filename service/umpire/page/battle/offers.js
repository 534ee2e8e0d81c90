// An option, and the action that it offers.

/** The fields that an option can fill in for the player. */
const GIVEN = ["side", "unit", "stand", "step"];

/** The schema of the action that an option offers. */
export function actionOf({ play }, { action, afvs }) {
  const schema = play.facts.properties.actions.items.properties[action];
  if (!afvs || !schema?.properties.result) return schema;
  // Beside the results that damage an AFV, a bare "Hit" would read as one of them.
  const result = { ...schema.properties.result, labels: { hit: "No damage" } };
  return { ...schema, properties: { ...schema.properties, result } };
}

/** The fields that an option fills in for the player. */
export function givenBy(game, option) {
  const { properties } = actionOf(game, option);
  const names = GIVEN.filter((name) => name in option && properties[name]);
  return Object.fromEntries(names.map((name) => [name, option[name]]));
}

/** An option without its lists of choices, which the log has no use for. */
export function withoutChoices(option) {
  const isKept = ([name, value]) => name === "afvs" || !Array.isArray(value);
  return Object.fromEntries(Object.entries(option).filter(isKept));
}

/** The option that is the same offer as one that was stored. */
export function findOffer(options, stored) {
  return options.find((each) => ["action", ...GIVEN].every((key) => each[key] === stored?.[key]));
}

/** Whether an option is a roll that is never due, but is lost when the step ends. */
export const isLapsing = ({ action }) => action === "commander_roll";

/** The option that ends the step, if there is one now. */
export const onwardIn = (options) => options.find(({ step, due }) => step && !due);
