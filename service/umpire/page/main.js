// Opens the screen that the address names.

import { failureView } from "./answer/panel.js";
import { openBattle } from "./battle/screen.js";
import { ForcesScreen } from "./forces/screen.js";
import { HomeScreen } from "./home.js";
import { loadContract } from "./lib/contract.js";
import { fill } from "./lib/dom.js";
import { followHistory } from "./lib/sheets.js";
import { storageWarning } from "./lib/storage.js";
import { guardTaps } from "./lib/taps.js";
import { addressOf } from "./questions/address.js";
import { lastQuestion } from "./questions/draft.js";
import { QuestionScreen } from "./questions/screen.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} node
 * @property {(key: string | null) => void} onStorage Follow what another tab has stored: under
 *   this key, or under any.
 * @property {() => void} [close]
 */

const main = document.querySelector("main");
const [battles, questions] = ["battles", "questions"].map((id) => document.getElementById(id));

/** @returns {Screen} */
function screenOf(parts, contract) {
  if (parts.has("ask")) return new QuestionScreen(parts, contract);
  const game = contract.games.find(({ id, play }) => play && id === parts.get("game"));
  if (game && !parts.has("battle")) return new ForcesScreen(game);
  try {
    if (game) return openBattle(game, parts.get("battle"), contract.rules);
    return new HomeScreen(
      contract,
      location.hash.length > 1 && "Umpire does not know this address.",
    );
  } catch (error) {
    return new HomeScreen(contract, `This battle could not be opened. ${error.message}`);
  }
}

function start(contract) {
  let screen;

  function open() {
    const parts = new URLSearchParams(location.hash.slice(1));
    const previous = screen;
    previous?.close?.();
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    screen = screenOf(parts, contract);
    document.title = `${screen.title} · Umpire`;
    questions.href = addressOf({ id: lastQuestion() ?? contract.games[0].questions[0].id });
    battles.ariaCurrent = String(!parts.has("ask"));
    questions.ariaCurrent = String(parts.has("ask"));
    fill(main, screen.node);
    if (!previous) return;
    main.querySelector("h2").focus();
    scrollTo(0, 0);
  }

  addEventListener("storage", ({ key }) => screen.onStorage(key));
  addEventListener("pageshow", ({ persisted }) => persisted && screen.onStorage(null));
  open();
  followHistory(open);
}

async function load() {
  const contract = await loadContract();
  if (contract.games) start(contract);
  else fill(main, failureView(contract.failure, load).content);
}

main.before(storageWarning);
guardTaps();
load();
