// The contract's names, as a player would write them.

const SPELLINGS = [
  [/^id$/, "name"],
  [/^newly /, ""],
  [/ inches$/, " in inches"],
  [/hen and chicks/, "Hen and Chicks"],
  [/^hit modifier$/, "cover or other modifier"],
  [/^commander roll$/, "commander’s roll"],
  [/^rough$/, "rough going"],
  [/^in open$/, "in the open"],
  [/\b(anti|form|to|machine) (?=tank|up|hit modifier|gun)/, "$1-"],
  [/\b(aa|afv|bt|he|mg|t\d+)\b/, (letters) => letters.toUpperCase()],
];

/** `gone_to_ground` is "gone to ground". */
export function words(name) {
  return SPELLINGS.reduce((text, rule) => text.replace(...rule), name.replaceAll("_", " "));
}

/** `gone_to_ground` is "Gone to ground". A unit's symbol keeps its case. */
export function label(name) {
  return words(name).replace(/^(?!cm$)./, (first) => first.toUpperCase());
}

/** One item of the list with this name. */
export const singular = (name) => name.replace(/ies$/, "y").replace(/s$/, "");

export const counted = (count, plural) => `${count} ${count === 1 ? singular(plural) : plural}`;

/** A flag as a statement: "May fire" or "May not fire", "Pinned" or "Not pinned". */
export function statement(name, isTrue) {
  return label(isTrue ? name : name.replace(/^(may_)?/, "$1not_"));
}

export const figure = (number) => String(number).replace("-", "−");

export const length = (number, unit) =>
  `${number}\u00a0${number === 1 ? unit.replace("inches", "inch") : unit}`;

/** A count comes first, as in "1 stand failed", and any other number last: "Modifier −3". */
export function amount(name, number) {
  if (!/(ed|ing|_out|_lost)$/.test(name)) return `${label(name)} ${figure(number)}`;
  return `${figure(number)}\u00a0${words(number === 1 ? name.replace(/^[a-z]+/, singular) : name)}`;
}

/** A message from the service, with the names that it quotes put into words. */
export function prose(text) {
  return text.replace(/`(.+?)`/g, (_, name) => `“${words(name)}”`);
}

const PLAYERS_WORDS = [
  [/, as (it was )?last returned|, in the order sent| in this request/g, ""],
  [/ The default is `\w+`\./, ""],
  [/^State: (.)/, (_, first) => first.toUpperCase()],
  [/\b(If absent|Absent|Without it|Without this),/g, "If not given,"],
  [/\bids?\b/g, (id) => id.replace("id", "name")],
];
const FOR_PROGRAMMERS =
  /\b(stor(e|es|ed)|sen[dt]s?|return(s|ed)?|absent|request|answer|option|calls?|comes back)\b/i;

/** A description from the contract, less whatever it says to programmers alone. */
export function advice(description = "") {
  const text = PLAYERS_WORDS.reduce((so, rule) => so.replace(...rule), description);
  return prose(text)
    .split(/(?<=\.)\s+/)
    .filter((sentence) => !FOR_PROGRAMMERS.test(sentence))
    .join(" ");
}

export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/** The pointer `/teams/0/moved` is "Team 1 › Moved". An item with a name in `whole` has that. */
export function placeOf(pointer, whole) {
  let part = whole;
  return Array.from(pointer.matchAll(/\/([^/]+)(?:\/(\d+))?/g), ([, name, index]) => {
    part = index ? part?.[name]?.[index] : part?.[name];
    if (!index) return label(name);
    return part?.id ?? part?.name ?? `${singular(label(name))} ${Number(index) + 1}`;
  }).join(" › ");
}
