// The first screen: battles to go on with, and the ways to begin one.

import { addressOf, beginBattle, importBattle, SavedBattle } from "./battle/saved.js";
import { clock, titleOf } from "./battle/words.js";
import { checkArmy, keepArmy } from "./forces/library.js";
import { houseRulesBar } from "./house-rules/bar.js";
import { agrees } from "./lib/dialogs.js";
import { button, buttons, fill, h, named, notice, PRIMARY } from "./lib/dom.js";
import { download, importButton, unpack } from "./lib/files.js";
import { prose } from "./lib/words.js";

/** @implements {import("./main.js").Screen} */
export class HomeScreen {
  title = "Battles";
  #messages = h("div", { role: "status" });
  #saved = h("div.saved");

  constructor({ games }, message) {
    this.games = games.filter(({ play }) => play);
    const say = (text) => this.#say(text);
    this.node = h(
      "div.home",
      {},
      h("h2", { tabindex: -1 }, "You move the models. Umpire keeps the battle."),
      h("p.intro", {}, "It knows what is due, gives the odds before you roll, and says why."),
      this.#messages,
      this.#saved,
      h("div.games", {}, this.games.map(this.#gameCard, this)),
      buttons(importButton("Import a battle or an army", (text) => this.#import(text), say)),
    );
    if (message) fill(this.#messages, notice(message));
    this.onStorage();
  }

  onStorage() {
    const all = this.games.flatMap((game) => SavedBattle.all(game));
    all.sort((one, other) => (other.state?.playedAt ?? 0) - (one.state?.playedAt ?? 0));
    fill(this.#saved, all.map(this.#savedCard, this));
  }

  #say(text) {
    fill(this.#messages, notice(text)).scrollIntoView({ block: "nearest" });
  }

  #gameCard(game) {
    const sample = async ({ currentTarget }) => {
      currentTarget.disabled = true;
      const { faults, failure } = await beginBattle(game, game.start.example, true);
      currentTarget.disabled = false;
      if (faults || failure) this.#say(`No battle began. ${failure ?? prose(faults[0].detail)}`);
    };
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
        button("Play the sample", sample, PRIMARY),
        h("a.button", { href: addressOf(game) }, "Enter forces"),
      ),
      houseRulesBar(game, () => {}),
    );
  }

  #savedCard({ game, id, slot, state, trouble }) {
    const title = state ? titleOf(state.battle) : "A battle that cannot be read";
    const remove = async () => {
      const text = `${title} will be gone from this browser for good.`;
      if (await agrees("Delete this battle?", text, "Delete it")) slot.remove();
      this.onStorage();
    };
    const when =
      state && new Date(state.playedAt).toLocaleDateString("en-GB", { dateStyle: "medium" });
    return h(
      "section.card",
      {},
      h("h3.name", {}, named(title)),
      h("p.hint", {}, game.name, " · ", state ? `${clock(state.battle)} · ${when}` : trouble),
      buttons(
        state && h("a.button.primary", { href: addressOf(game, id) }, "Go on"),
        button("Export", () => download(title, slot.read())),
        button("Delete", remove),
      ),
    );
  }

  async #import(text) {
    const { content, game } = unpack(text, ["battle", "army"], this.games);
    if (content.umpire === "battle") await importBattle(game, text);
    else if (await keepArmy(game, checkArmy(game, content))) {
      this.#say(`${content.army.id} is now among your ${game.name} armies, under Enter forces.`);
    }
  }
}
