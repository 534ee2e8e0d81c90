// The first screen: the latest battle, the ways to begin one, and then the earlier ones.

import { beginBattle } from "./battle/begin.js";
import { importBattle } from "./battle/import.js";
import { addressOf, SavedBattle } from "./battle/saved.js";
import { clock, titleOf } from "./battle/words.js";
import { importArmy } from "./forces/keeping.js";
import { houseRulesBar } from "./house-rules/bar.js";
import { agrees, askName } from "./lib/dialogs.js";
import { button, buttons, fill, h, heldStill, named, notice, PRIMARY } from "./lib/dom.js";
import { download, importButton, unpack } from "./lib/files.js";
import { prose } from "./lib/words.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @implements {import("./main.js").Screen} */
export class HomeScreen {
  title = "Battles";
  #messages = h("div", { role: "status" });
  #latest = h("div.saved");
  #starts = h("div.games");
  #earlier = h("div.saved");

  constructor({ games }, message) {
    this.games = games.filter(({ play }) => play);
    const say = (text) => this.#say(text);
    this.node = h(
      "div.home",
      {},
      h("h2", { tabindex: -1 }, "You move the models. Umpire keeps the battle."),
      h("p.intro", {}, "It knows what is due, gives the odds before you roll, and says why."),
      this.#messages,
      this.#latest,
      this.#starts,
      buttons(importButton("Import a battle or an army", (text) => this.#import(text), say)),
      this.#earlier,
    );
    if (message) fill(this.#messages, notice(message));
    this.onStorage();
  }

  onStorage() {
    const all = this.games.flatMap((game) => SavedBattle.all(game));
    all.sort((one, other) => (other.state?.playedAt ?? 0) - (one.state?.playedAt ?? 0));
    const [latest, ...earlier] = all.map(this.#savedCard, this);
    fill(this.#latest, latest);
    fill(this.#starts, this.games.map(this.#gameCard, this));
    fill(this.#earlier, earlier.length > 0 && h("h3", {}, "Earlier battles"), earlier);
  }

  #say(text) {
    fill(this.#messages, notice(text)).scrollIntoView({ block: "nearest" });
  }

  #gameCard(game) {
    const sample = async (layout) => {
      const call = beginBattle(game, game.start.example, { isSample: true, layout });
      const { answer, faults, failure } = await heldStill(this.node, call);
      if (answer) location.assign(answer);
      else this.#say(`No battle began. ${failure ?? prose(faults[0].detail)}`);
    };
    const map = game.measure?.example.layout;
    return h(
      "section.baize",
      { "aria-label": game.name },
      h("h3.lead", {}, game.name),
      h(
        "p.purpose",
        {},
        `The sample is ${titleOf(game.start.example)}, with illustrative ratings.`,
      ),
      buttons(
        map && button("Play the sample on its map", () => sample(map), PRIMARY),
        button("Play the sample", () => sample(), map ? {} : PRIMARY),
        h("a.button", { href: addressOf(game) }, "Enter forces"),
      ),
      houseRulesBar(game, () => {}),
    );
  }

  #savedCard(saved) {
    const { game, id, slot, state, title, trouble } = saved;
    const remove = async () => {
      const text = `${title} will be gone from this browser for good.`;
      if (await agrees("Delete this battle?", text, "Delete it")) slot.remove();
      this.onStorage();
    };
    const rename = async () => {
      const name = await askName("Rename this battle", title);
      if (name) saved.rename(name);
      this.onStorage();
    };
    const about = state ? `${clock(state.battle)} · ${WHEN.format(state.playedAt)}` : trouble;
    return h(
      "section.card",
      { "aria-label": title },
      h("h3.name", {}, named(title)),
      h("p.hint", {}, game.name, " · ", about),
      buttons(
        state && h("a.button.primary", { href: addressOf(game, id) }, "Go on"),
        state && button("Rename", rename),
        button("Export", () => download(title, slot.read())),
        button("Delete", remove),
      ),
    );
  }

  async #import(text) {
    const { content, game } = unpack(text, ["battle", "army"], this.games);
    if (content.umpire === "battle") location.assign(await importBattle(game, text));
    else this.#say(await importArmy(game, content));
  }
}
