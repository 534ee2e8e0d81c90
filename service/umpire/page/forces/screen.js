// Entering two forces for a new battle.

import { failureView } from "../answer/panel.js";
import { beginBattle } from "../battle/begin.js";
import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { houseRulesBar } from "../house-rules/bar.js";
import { button, buttons, fill, fold, h, heldStill, named, notice, PRIMARY } from "../lib/dom.js";
import { post } from "../lib/api.js";
import { isObject, parseJson } from "../lib/schema.js";
import { conversion, converted, inChosenUnit, noteUnit, UNIT } from "../lib/units.js";
import { toldApart } from "./checks.js";
import { draftSlot, keepArmies } from "./keeping.js";
import { forget, sideIn, spareKinds } from "./library.js";
import { withTypes } from "./schema.js";
import { sidePanel } from "./side.js";
import { Stock } from "./stock.js";

const TITLES = ["First side", "Second side"];

/** @implements {import("../main.js").Screen} */
export class ForcesScreen {
  #house = h("div");
  #body = h("div");
  #library = h("div");
  #messages = h("div", { role: "status" });

  constructor(game) {
    Object.assign(this, {
      game,
      title: `${game.name}: forces`,
      slot: draftSlot(game),
      stock: new Stock(game),
    });
    const begin = button("Begin the battle", () => this.#begin(), PRIMARY);
    const swap = () => this.#set({ ...this.facts, sides: this.facts.sides.toReversed() });
    this.node = h(
      "div.setup",
      {},
      h("h2", { tabindex: -1 }, this.title),
      h("p.intro", {}, "Take the ratings from your own books. Teams that are alike are one entry."),
      this.#house,
      this.#body,
      this.#messages,
      buttons(begin, button("Swap sides", swap)),
      this.#library,
    );
    this.#showHouseRules();
    this.#read();
  }

  #showHouseRules() {
    fill(
      this.#house,
      houseRulesBar(this.game, () => {}),
    );
  }

  onStorage() {
    this.#showHouseRules();
    if (this.slot.isStale) this.#read();
    else this.#showLibrary();
  }

  #read() {
    const { facts: schema, example } = this.game.start;
    const empty = inChosenUnit(schema, { [UNIT]: example[UNIT], sides: [{}, {}] });
    try {
      const stored = parseJson(this.slot.read() ?? "null");
      this.facts = isObject(stored) ? stored : empty;
      this.#draw();
    } catch {
      this.facts = empty;
      this.#draw();
      fill(this.#messages, notice("The forces that you last entered could not be read."));
    }
  }

  /** @returns {boolean} False if another tab had changed them, and they are now shown as it did. */
  #store(facts) {
    noteUnit(this.facts, facts);
    this.facts = facts;
    this.stock.noteEntered(facts.sides);
    return this.slot.write(facts) || Boolean(this.#read());
  }

  #set(facts) {
    if (this.#store(facts)) this.#draw();
  }

  /** A player who typed in one unit while the other was chosen can have the numbers back. */
  #changeUnit(to) {
    const { sides, [UNIT]: from } = this.facts;
    const inUnit = converted(this.game.start.facts, this.facts, from, to);
    this.#set({ ...inUnit, [UNIT]: to });
    this.#body.querySelector(":checked").focus();
    if (!sides.some(({ units }) => units?.length > 0)) return;
    const restore = button("Keep the numbers instead", () => this.#set({ ...this.facts, sides }));
    this.#body.firstChild.after(notice(conversion(from, to), restore));
    this.#body.lastChild.addEventListener("input", () => (restore.disabled = true));
  }

  #draw() {
    const { game, facts, stock } = this;
    const { sides, ...properties } = game.start.facts.properties;
    const unit = facts[UNIT];
    stock.noteEntered(facts.sides);
    const settings = form({ ...game.start.facts, properties }, facts);
    settings.node.hidden = Object.keys(properties).length === 0;
    settings.node.addEventListener("input", () => this.#changeUnit(settings.read()[UNIT]));
    const common = { unit, stock, onKept: () => this.#showLibrary() };
    this.panels = TITLES.map((title, n) => {
      const use = (army) => this.#use(n, army);
      const panel = sidePanel(game, { ...common, title, side: facts.sides[n], use });
      const store = () => {
        this.#store({ ...this.facts, sides: this.facts.sides.with(n, panel.read()) });
        this.panels[1 - n].refresh();
      };
      panel.node.querySelector("form").addEventListener("input", store, { capture: true });
      return panel;
    });
    const child = (name) =>
      name === "sides" ? { child: (n) => this.panels[n] } : settings.child(name);
    const byName = () => ({
      sides: this.facts.sides.map((side, n) => ({ name: TITLES[n], ...side })),
    });
    this.form = { node: this.#body, child, byName };
    fill(
      this.#body,
      settings.node,
      h(
        "div.sides",
        {},
        this.panels.map(({ node }) => node),
      ),
    );
    fill(this.#messages);
    this.#showLibrary();
  }

  #use(n, army) {
    const { game, facts } = this;
    const side = withTypes(game, sideIn(game, army, facts[UNIT]));
    this.#set({ ...facts, sides: facts.sides.with(n, side) });
    return this.panels[n];
  }

  #showLibrary() {
    this.stock.readKept(this.facts[UNIT]);
    for (const panel of this.panels) {
      panel.showArmies();
      panel.refresh();
    }
    const item = (kind) => {
      const remove = button("×", () => forget(kind).then(() => this.#showLibrary()), {
        class: "remove",
        "aria-label": `Delete ${kind.title}`,
      });
      const name = h("span", {}, named(kind.title), !kind.value && " (cannot be read)");
      return h("li", {}, name, remove);
    };
    const items = spareKinds(this.game, this.facts[UNIT]).map(item);
    const list = fold("Also kept, from earlier armies", h("ul.kept", {}, items));
    list.open = Boolean(this.#library.querySelector("[open]"));
    fill(this.#library, items.length > 0 && list);
  }

  async #begin() {
    const { answer, faults, failure } = await this.#attempt();
    clearFaults(this.form);
    fill(this.#messages);
    if (answer) location.assign(answer);
    else if (faults) fill(this.#messages, showFaults(this.form, faults).content);
    else if (failure) fill(this.#messages, failureView(failure, () => this.#begin()).content);
    else this.#showLibrary();
    this.#messages.scrollIntoView({ block: "nearest" });
  }

  /** No battle is stored until the armies are seen to, so a player who leaves has begun none. */
  async #attempt() {
    const { game, panels } = this;
    const faults = panels.flatMap((panel, n) =>
      panel.faults().map((fault) => ({ ...fault, pointer: `/sides/${n}${fault.pointer}` })),
    );
    if (faults.length > 0) return { faults };
    const armies = panels.map((panel) => panel.entered());
    const facts = { ...this.facts, sides: toldApart(armies.map(({ army }) => army)) };
    const trial = await heldStill(this.node, post(game.start.path, facts));
    if (!trial.answer) return trial;
    return (await keepArmies(game, armies)) ? heldStill(this.node, beginBattle(game, facts)) : {};
  }
}
