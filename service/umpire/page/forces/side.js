// One side of a new battle: its form, and the ways to fill it and to keep it.

import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { agrees } from "../lib/dialogs.js";
import { button, buttons, fill, h, named, notice } from "../lib/dom.js";
import { download, importButton, unpack } from "../lib/files.js";
import { misfits } from "../lib/schema.js";
import { UNIT } from "../lib/units.js";
import { armyFile, checkArmy, keepArmy, keptArmies } from "./library.js";

/** "10 × T-26", or a unit's name and size. */
function caption({ id, name, count, teams, stands }) {
  const size = (teams ?? stands)?.reduce((sum, group) => sum + (Number(group.count) || 1), 0);
  if (id) return size ? `${id} (${size})` : id;
  return name && count ? `${count} × ${name}` : name;
}

const isCommon = (schema, name) =>
  name === "count" || schema.enum || schema.properties || schema.items;

/**
 * @param {import("../lib/contract.js").Game} game
 * @param {object} setup
 * @param {string} setup.title
 * @param {object} setup.side
 * @param {string} [setup.unit]
 * @param {(title: string) => object[]} setup.stock
 * @param {(army: import("./library.js").Army) => void} setup.use Put this army in its place.
 * @param {() => void} setup.onKept
 * @returns {import("../form/fields.js").Widget}
 */
export function sidePanel(game, { title, side, unit, stock, use, onKept }) {
  const { example, facts } = game.start;
  const schema = facts.properties.sides.items;
  const editor = form(schema, side, { given: { [UNIT]: unit }, caption, stock, isCommon });
  const [messages, choices] = [h("div", { role: "status" }), h("div")];
  const say = (text) => fill(messages, notice(text));

  async function replace(army) {
    const text = "What is entered for this side will be replaced.";
    const isEmpty = !editor.read().units?.length;
    if (isEmpty || (await agrees("Replace this side?", text, "Replace it"))) use(army);
  }

  /** Do something with the side, once it is a whole army. */
  const whenWhole = (action) => () => {
    clearFaults(editor);
    const faults = misfits(schema, editor.read());
    fill(messages, faults.length > 0 && showFaults(editor, faults).content);
    if (faults.length === 0) action({ army: editor.read(), [UNIT]: unit });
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

  function refresh() {
    const kept = keptArmies(game).flatMap(({ value }) => value ?? []);
    const offer = (army, note) => button([named(army.army.id), note], () => replace(army));
    const sample = (army) => offer({ army, [UNIT]: example[UNIT] }, " (sample)");
    fill(
      choices,
      buttons(
        kept.map((army) => offer(army)),
        example.sides.map(sample),
      ),
    );
  }

  refresh();
  const node = h(
    "section.side",
    { "aria-label": title },
    h("h3", {}, title),
    choices,
    editor.node,
    messages,
    buttons(
      button("Keep", keep),
      button("Export", exportIt),
      importButton("Import", importIt, say),
      button("Clear", () => replace({ army: {}, [UNIT]: unit })),
    ),
  );
  return { ...editor, node, refresh };
}
