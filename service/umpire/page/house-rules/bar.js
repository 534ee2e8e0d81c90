// The house rules in use, and whatever needs settling about them.

import { agrees } from "../lib/dialogs.js";
import { button, h, notice } from "../lib/dom.js";
import { isSame, misfits } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { editHouseRules } from "./editor.js";
import { describe, hasDistance, rulesOf, withUnit } from "./store.js";

/**
 * @param {import("../lib/contract.js").Game} game
 * @param {() => void} useMine Called when the player's own rules are chosen, or have changed.
 * @param {object} [inUse] Rules that hold here, whatever the player's own are.
 */
export function houseRulesBar(game, useMine, inUse) {
  if (!game.houseRules) return undefined;
  const { rules: mine, slot, trouble } = rulesOf(game);
  const node = h("div.house-rules");
  const changed = () => {
    node.replaceWith(houseRulesBar(game, useMine));
    useMine();
  };
  const save = (rules) => {
    slot.write(rules);
    changed();
  };

  async function adopt() {
    const text = `Yours are now: ${describe(game, mine)}.`;
    const isFree = Object.keys(mine).length === 0 && !trouble;
    if (isFree || (await agrees("Replace your house rules?", text, "Replace them"))) save(inUse);
  }
  const mayAdopt = () => !isSame(inUse, {}) && misfits(game.houseRules, inUse).length === 0;
  const differ = () =>
    notice(
      `This was asked with other house rules (${describe(game, inUse)}). ` +
        "They hold here, and yours are kept.",
      button("Use mine", changed),
      mayAdopt() && button("Make these mine", adopt),
    );
  const askUnit = () =>
    notice(
      `Your house rules were saved with no unit (${describe(game, mine)}). Which did you mean?`,
      game.houseRules.properties[UNIT].enum.map((unit) =>
        button(label(unit), () => save({ ...mine, [UNIT]: unit })),
      ),
    );

  const edit = button([h("b", {}, "House rules"), " ", h("span", {}, describe(game, mine))], () =>
    editHouseRules(game, changed),
  );
  const notices = [
    trouble && notice(trouble),
    hasDistance(game, mine) && !mine[UNIT] && askUnit(),
    inUse && !isSame(inUse, withUnit(game, mine, inUse[UNIT])) && differ(),
  ];
  node.append(...notices.filter(Boolean), edit);
  return node;
}
