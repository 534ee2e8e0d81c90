// One side of a new battle: its form, and the ways to fill it and to keep it.

import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { agrees } from "../lib/dialogs.js";
import { button, buttons, fill, h, heldStill, named, notice } from "../lib/dom.js";
import { download, importButton, unpack } from "../lib/files.js";
import { conversion, UNIT } from "../lib/units.js";
import { faultsInArmy } from "./checks.js";
import { entriesFrom } from "./entries.js";
import { differences, keepArmy, wouldReplace } from "./keeping.js";
import { armyFile, checkArmy, forget, keptArmies, keptAs, sampleArmies } from "./library.js";
import { faultsInSide, finished, isCommon, sideForm } from "./schema.js";
import { ownTeamPicker } from "./seats.js";

/**
 * @param {import("../lib/contract.js").Game} game
 * @param {object} setup
 * @param {string} setup.title
 * @param {object} setup.side
 * @param {string} [setup.unit]
 * @param {import("./stock.js").Stock} setup.stock
 * @param {(army: import("./library.js").Army) => object} setup.use Put this army in its place, and
 *   give the panel that then shows it.
 * @param {() => void} setup.onKept
 */
export function sidePanel(game, { title, side, unit, stock, use, onKept }) {
  const { schema, isAsked } = sideForm(game);
  const lister = entriesFrom((list) => stock.offers(list));
  const editor = form(schema, side, {
    given: { [UNIT]: unit },
    lister,
    picker: ownTeamPicker,
    isCommon,
    isAsked,
  });
  editor.byName = editor.read;
  const status = () => h("div", { role: "status" });
  const [remark, differs, messages, keptNote] = [status(), status(), status(), status()];
  const choices = h("div");
  const say = (text) => fill(messages, notice(text));
  const entered = () => ({ army: finished(editor.read()), [UNIT]: unit });
  const faults = () => faultsInSide(game, entered().army);

  async function replace(army) {
    const text = "What is entered for this side will be replaced.";
    const isEmpty = !editor.read().units?.length;
    if (!isEmpty && !(await agrees("Replace this side?", text, "Replace it"))) return undefined;
    const panel = use(army);
    const from = army[UNIT];
    if (from !== unit) panel.remark.append(notice(`${army.army.id}: ${conversion(from, unit)}`));
    return panel;
  }

  /** @returns {boolean} Whether there are none. */
  function show(found) {
    clearFaults(editor);
    fill(messages, found.length > 0 && showFaults(editor, found).content);
    messages.scrollIntoView({ block: "nearest" });
    return found.length === 0;
  }

  async function canBegin() {
    return show(faults()) && show(await heldStill(node, faultsInArmy(game, entered())));
  }

  async function keep() {
    const army = entered();
    if (!(await canBegin()) || !(await keepArmy(game, army))) return;
    fill(keptNote, notice(`${army.army.id} is kept for next time.`));
    onKept();
  }
  function exportIt() {
    const army = entered();
    if (show(faults())) download(army.army.id, JSON.stringify(armyFile(game, army)));
  }
  async function importIt(text) {
    const panel = await replace(checkArmy(game, unpack(text, ["army"], [game]).content));
    await panel?.canBegin();
  }

  /** Keep true whatever has been said of the army that is kept under this side's name. */
  function compare() {
    if (differs.hasChildNodes()) fill(differs, differenceNote());
    if (!keptNote.hasChildNodes()) return;
    const army = entered();
    if (!keptAs(game, army.army.id) || wouldReplace(game, army)) fill(keptNote);
  }

  function differenceNote() {
    const army = entered();
    const kept = wouldReplace(game, army) && keptAs(game, army.army.id).value;
    if (!kept) return undefined;
    const text = `This is not the ${army.army.id} that you keep. ${differences(game, army, kept)}`;
    return notice(
      text,
      button("Use the kept one", () => use(kept)),
    );
  }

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
    compare();
  }

  fill(differs, differenceNote());
  editor.node.addEventListener("input", compare);

  const node = h(
    "section.side",
    { "aria-label": title },
    h("h3", {}, title),
    choices,
    remark,
    differs,
    editor.node,
    messages,
    keptNote,
    buttons(
      button("Keep", keep),
      button("Export", exportIt),
      importButton("Import", importIt, say),
      button("Clear", () => replace({ army: {}, [UNIT]: unit })),
    ),
  );
  return { ...editor, node, remark, entered, faults, canBegin, showArmies };
}
