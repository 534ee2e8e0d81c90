// One side of a new battle: its form, and the ways to fill it and to keep it.

import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { agrees } from "../lib/dialogs.js";
import { button, buttons, fill, h, named, notice } from "../lib/dom.js";
import { download, importButton, unpack } from "../lib/files.js";
import { conversion, UNIT } from "../lib/units.js";
import { armyFile, checkArmy, forget, keepArmy, keptArmies, sampleArmies } from "./library.js";
import { faultsInSide, isCommon, sideForm } from "./schema.js";

/** "10 × T-26", or a unit's name and size. */
function caption({ id, name, count, teams, stands }) {
  const size = (teams ?? stands)?.reduce((sum, group) => sum + (Number(group.count) || 1), 0);
  if (id) return size ? `${id} (${size})` : id;
  return name && count ? `${count} × ${name}` : name;
}

/**
 * @param {import("../lib/contract.js").Game} game
 * @param {object} setup
 * @param {string} setup.title
 * @param {object} setup.side
 * @param {string} [setup.unit]
 * @param {import("../form/fields.js").Extras["stock"]} setup.stock
 * @param {(army: import("./library.js").Army, remark?: string) => void} setup.use Put this army in
 *   its place.
 * @param {() => void} setup.onKept
 */
export function sidePanel(game, { title, side, unit, stock, use, onKept }) {
  const { schema, isAsked } = sideForm(game);
  const extras = { given: { [UNIT]: unit }, caption, stock, isCommon, isAsked };
  const editor = form(schema, side, extras);
  const [remark, messages] = [h("div", { role: "status" }), h("div", { role: "status" })];
  const choices = h("div");
  const say = (text) => fill(messages, notice(text));
  const faults = () => faultsInSide(game, editor.read());

  async function replace(army) {
    const text = "What is entered for this side will be replaced.";
    const isEmpty = !editor.read().units?.length;
    if (!isEmpty && !(await agrees("Replace this side?", text, "Replace it"))) return;
    use(army, army[UNIT] !== unit && `${army.army.id}: ${conversion(army[UNIT], unit)}`);
  }

  /** Do something with the side, once it is a whole army. */
  const whenWhole = (action) => () => {
    clearFaults(editor);
    const found = faults();
    fill(messages, found.length > 0 && showFaults(editor, found).content);
    if (found.length === 0) action({ army: editor.read(), [UNIT]: unit });
  };
  const keep = whenWhole(async (army) => {
    if (!(await keepArmy(game, army))) return;
    say(`${army.army.id} is kept for next time.`);
    onKept();
  });
  const exportIt = whenWhole((army) =>
    download(army.army.id, JSON.stringify(armyFile(game, army))),
  );
  const importIt = (text) => replace(checkArmy(game, unpack(text, ["army"], [game]).content));

  function keptArmy(kept) {
    const { title: name, value } = kept;
    return h(
      "span.army",
      {},
      button([named(name), !value && " (cannot be read)"], () => replace(value), {
        disabled: !value,
      }),
      button("×", () => forget(kept).then(onKept), { "aria-label": `Delete ${name}` }),
    );
  }

  function showArmies() {
    const sample = (army) => button([named(army.army.id), " (sample)"], () => replace(army));
    fill(choices, buttons(keptArmies(game).map(keptArmy), sampleArmies(game).map(sample)));
  }

  const node = h(
    "section.side",
    { "aria-label": title },
    h("h3", {}, title),
    choices,
    remark,
    editor.node,
    messages,
    buttons(
      button("Keep", keep),
      button("Export", exportIt),
      importButton("Import", importIt, say),
      button("Clear", () => replace({ army: {}, [UNIT]: unit })),
    ),
  );
  return { ...editor, node, remark, faults, showArmies };
}
