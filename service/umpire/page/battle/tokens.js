// Teams and stands, as tokens to tap.

import { button, h, named } from "../lib/dom.js";
import { words } from "../lib/words.js";
import { byGroup, findUnit, membersOf, sideOf, splitId } from "./words.js";

export const toggled = (ids, id) =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

/** Signs for a token's corner. The marks under its group say the same in words. */
const SIGNS = {
  commander: "★",
  dug_in: "∩",
  bogged: "≈",
  doubled: "»",
  in_contact: "✓",
  riding: "↑",
};

/**
 * @param {object} choice
 * @param {(id: string) => boolean} [choice.shows]
 * @param {(id: string) => boolean} choice.has
 * @param {(id: string) => void} choice.toggle
 * @param {(members: object[], group: object) => *} [footnote] Goes under a group.
 */
export function tokens(battle, unitId, { shows = () => true, has, toggle }, footnote) {
  const unit = findUnit(battle, unitId);
  const members = membersOf(unit).filter(({ id }) => shows(id));
  const made = new Map();
  const press = () => made.forEach((token, id) => (token.ariaPressed = String(has(id))));

  function token(member, group) {
    const { id, condition, status, hits_taken: hits } = member;
    const state = member.in_rear ? "in_rear" : (condition ?? status);
    const onclick = () => {
      toggle(id);
      press();
    };
    const signs = Object.keys(SIGNS).filter((field) => member[field] ?? group[field]);
    const corner = [...signs.map((field) => SIGNS[field]), hits > 0 ? `−${hits}` : ""].join("");
    const face = [
      h("i", { "data-symbol": symbolOf(group) }),
      splitId(id).number,
      corner !== "" && h("span.sign", { "data-sign": corner }),
    ];
    const name = `${id}, ${words(state)}`;
    made.set(
      id,
      button(face, onclick, { class: "token", "data-state": state, "aria-label": name }),
    );
    return made.get(id);
  }

  const rows = byGroup(members, ({ id }) => id).map(([name, some]) => {
    const group = unit.groups.find((each) => each.name === name);
    const row = h(
      "div",
      {},
      some.map((member) => token(member, group)),
    );
    return h("div.group-of", {}, h("p", {}, named(name)), row, footnote?.(some, group));
  });
  press();
  return h("div.tokens", { "data-side": sideOf(battle, unitId) }, rows);
}

/** The style sheet draws a map symbol for those that it knows. */
function symbolOf({ type, crew_quality: crew, weapon }) {
  return type ?? (crew ? "tank" : (weapon?.type ?? "infantry"));
}
