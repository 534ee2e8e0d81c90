// An option, and the action that it offers.

/** The fields that an option can fill in for the player. */
const GIVEN = ["side", "unit", "stand", "step"];

/** The schema of the action that an option offers. */
export const actionOf = ({ play }, { action }) =>
  play.facts.properties.actions.items.properties[action];

/** The fields that an option fills in for the player. */
export function givenBy(game, option) {
  const { properties } = actionOf(game, option);
  const names = GIVEN.filter((name) => name in option && properties[name]);
  return Object.fromEntries(names.map((name) => [name, option[name]]));
}

/** An option without its lists of choices, which the log has no use for. */
export function withoutChoices(option) {
  return Object.fromEntries(Object.entries(option).filter(([, value]) => !Array.isArray(value)));
}

/** The option that is the same offer as one that was stored. */
export function findOffer(options, stored) {
  return options.find((each) => ["action", ...GIVEN].every((key) => each[key] === stored?.[key]));
}

/** Whether an option is a roll that is never due, but is lost when the step ends. */
export const isLapsing = ({ action }) => action === "commander_roll";

/** The option that ends the step, if there is one now. */
export const onwardIn = (options) => options.find(({ step, due }) => step && !due);
