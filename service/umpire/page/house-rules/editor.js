// Editing a game's house rules. Only valid ones are saved, and nothing is lost without asking.

import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { agrees } from "../lib/dialogs.js";
import { button, buttons, fill, h, notice, PRIMARY } from "../lib/dom.js";
import { isSame, misfits } from "../lib/schema.js";
import { closeSheet, sheet } from "../lib/sheets.js";
import { conversion, converted, inChosenUnit, UNIT } from "../lib/units.js";
import { describe, hasDistance, rulesOf, withUnit } from "./store.js";

export function editHouseRules(game, onSave) {
  const units = game.houseRules.properties[UNIT]?.enum;
  const schema = { ...game.houseRules, required: units ? [UNIT] : [] };
  const [body, messages] = [h("div"), h("div", { role: "status" })];
  let stored = rulesOf(game);
  let editing;

  function show(rules) {
    // The unit of a distance that was saved without one is for the player to say.
    const unit = hasDistance(game, rules) ? {} : inChosenUnit(schema, { [UNIT]: units?.[0] });
    editing = form(schema, { ...unit, ...rules });
    const before = editing.read()[UNIT];
    editing.node.addEventListener(
      "input",
      () => editing.read()[UNIT] === before || convert(before),
    );
    fill(body, editing.node);
  }

  function convert(from) {
    const rules = editing.read();
    show(from ? converted(schema, rules, from, rules[UNIT]) : rules);
    editing.node.querySelector(":checked").focus();
    fill(messages, from && hasDistance(game, rules) && notice(conversion(from, rules[UNIT])));
  }

  const edited = () => withUnit(game, editing.read());

  /** Another tab has saved since this one read. Show its changes under ours, to be checked. */
  function merge() {
    const [before, ours] = [stored.rules, edited()];
    stored = rulesOf(game);
    const names = Object.keys({ ...before, ...ours });
    const changes = names.filter((name) => !isSame(before[name], ours[name]));
    show({ ...stored.rules, ...Object.fromEntries(changes.map((name) => [name, ours[name]])) });
    const theirs = `Another tab has just saved these: ${describe(game, stored.rules)}.`;
    fill(
      messages,
      notice(`${theirs} Your changes are now shown with them. Check, and save again.`),
    );
  }

  async function save() {
    clearFaults(editing);
    const faults = misfits(schema, editing.read());
    if (faults.length > 0) return fill(messages, showFaults(editing, faults).content);
    if (!stored.slot.write(edited())) return merge();
    await closeSheet(dialog);
    return onSave();
  }

  async function onCancel(event) {
    if (isSame(edited(), stored.rules)) return;
    event.preventDefault();
    const text = "Your changes to the house rules are not saved.";
    if (await agrees("Discard the changes?", text, "Discard them")) dialog.close();
  }

  show(stored.rules);
  const warning = stored.trouble && notice(`${stored.trouble} Saving replaces them.`);
  const actions = buttons(button("Save", save, PRIMARY));
  const dialog = sheet("House rules", game.name, warning, body, messages, actions);
  dialog.addEventListener("cancel", onCancel);
}
