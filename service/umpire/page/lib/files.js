// Armies and battles as files. Each says what it holds, for which game, and in which format.

import { button, h } from "./dom.js";
import { isObject, parseJson } from "./schema.js";

const FORMAT = 1;
const MOST_MEGABYTES = 10;

/** @param {"army" | "battle"} kind */
export const labelFor = (kind, game) => ({ umpire: kind, format: FORMAT, game: game.id });

/** `flames-of-war` is "Flames of War". */
const titled = (id) =>
  String(id)
    .replace(/(^|-)(?!of-)[a-z]/g, (start) => start.toUpperCase())
    .replaceAll("-", " ");

/**
 * @param {string[]} kinds What it may hold.
 * @returns {{content: object, game: import("./contract.js").Game}} Or throws why not.
 */
export function unpack(text, kinds, games) {
  const content = parseJson(text);
  if (!isObject(content) || !kinds.includes(content.umpire) || !content.format || !content.game) {
    throw new Error(`It holds no ${kinds.join(" or ")} that Umpire exported.`);
  }
  if (content.format !== FORMAT) {
    throw new Error(`It is in format ${content.format}, and this page reads format ${FORMAT}.`);
  }
  const game = games.find(({ id }) => id === content.game);
  if (!game) throw new Error(`It is for another game: ${titled(content.game)}.`);
  return { content, game };
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  h("a", { href, download: `umpire-${stem}.json` }).click();
}

/**
 * @param {(text: string) => Promise<void>} take Throws what is wrong with the file.
 * @param {(message: string) => void} complain
 */
export function importButton(name, take, complain) {
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files;
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
      await take(await file.text());
    } catch (error) {
      complain(`${file.name} was not imported, and nothing has changed. ${error.message}`);
    }
    input.value = "";
  });
  return [button(name, () => input.click()), input];
}
