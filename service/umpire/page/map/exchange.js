// A layout as text and as a file: the JSON that `measure` takes.

import { storeAsNew } from "../battle/begin.js";
import { lookAt } from "../battle/saved.js";
import { unitsOf } from "../battle/words.js";
import { button, buttons, fill, h, notice, PRIMARY } from "../lib/dom.js";
import { download, importButton } from "../lib/files.js";
import { isObject, misfits, parseJson, refuse } from "../lib/schema.js";
import { closeSheet, sheet } from "../lib/sheets.js";
import { counted } from "../lib/words.js";
import { keyFor, keyOf } from "./layout.js";
import { measure } from "./measuring.js";
import { layoutSchema } from "./tools.js";

/** Where the service says that a team has no place. The tray is the cure for that. */
const UNPLACED = "/layout/teams";

/** One line for each team and each piece. */
function textOf(layout) {
  const list = ([name, items]) =>
    `  "${name}": [${items.map((item) => `\n    ${JSON.stringify(item)}`)}\n  ]`;
  return `{\n${Object.entries(layout).map(list).join(",\n")}\n}\n`;
}

/**
 * Throws what is wrong with it.
 * @returns {Promise<{layout: object, battle?: object}>} A whole request has a battle of its own.
 */
async function read(saved, text) {
  const value = parseJson(text);
  if (!isObject(value)) throw new Error("It must be a JSON object, with “teams” in it.");
  const { layout, battle } = value.layout ? value : { layout: value };
  refuse(misfits(layoutSchema(saved.game), layout));
  const { faults = [], failure } = await measure(saved, { layout, ...(battle && { battle }) });
  if (failure) throw new Error(failure);
  refuse(faults.filter(({ pointer }) => pointer !== UNPLACED));
  return { layout, battle };
}

/** @returns {Promise<string>} The address of a new battle. */
async function begin(game, battle, layout) {
  const { answer, faults, failure } = await lookAt(game, battle);
  if (!answer) refuse(faults ?? [{ detail: failure }]);
  return storeAsNew(game, { battle, layout, options: answer.result.options });
}

/** What is worth saying about a layout that has been taken in. */
function remarkOn({ teams }, battle) {
  const keysIn = (unit) => unit.teams.map((team) => keyFor(unit, team));
  const known = new Set(unitsOf(battle).flatMap(keysIn));
  const strangers = teams.filter((place) => !known.has(keyOf(place)));
  if (strangers.length === 0) return undefined;
  const [{ team, unit }, count] = [strangers[0], counted(strangers.length, "teams")];
  return `Not drawn: ${count} that this battle does not have, such as ${team} of ${unit}.`;
}

/** @param {import("./view.js").MapView} map */
export function showLayout(map) {
  const { saved } = map;
  const messages = h("div", { role: "status" });
  const say = (text) => fill(messages, notice(text));
  const box = h("textarea.json", { "aria-label": "Layout", spellcheck: "false", wrap: "off" });
  box.value = textOf(saved.state.layout);

  async function take(text) {
    const { layout, battle } = await read(saved, text);
    const address = battle && (await begin(saved.game, battle, layout));
    await closeSheet(dialog);
    if (address) return location.assign(address);
    map.scene.view.showAll();
    return map.arrange("Import a layout", layout, remarkOn(layout, saved.state.battle));
  }
  const use = () =>
    map.awaiting(() =>
      take(box.value).catch(({ message }) => say(`Nothing has changed. ${message}`)),
    );
  const dialog = sheet(
    "Layout",
    "The JSON that measure takes",
    messages,
    buttons(
      button("Use this text", use, PRIMARY),
      importButton("Import a file", take, say),
      button("Export", () => download(`${saved.title} layout`, textOf(saved.state.layout))),
    ),
    h("p.hint", {}, "Paste a layout here. A whole request opens as a battle of its own."),
    box,
  );
}
