// Entering two forces for a new battle.

import { failureView } from "../answer/panel.js";
import { beginBattle } from "../battle/saved.js";
import { clearFaults, showFaults } from "../form/faults.js";
import { form } from "../form/fields.js";
import { houseRulesBar } from "../house-rules/bar.js";
import { agrees, popUp } from "../lib/dialogs.js";
import { button, buttons, fill, fold, h, named, notice, PRIMARY } from "../lib/dom.js";
import { isObject, misfits, parseJson } from "../lib/schema.js";
import { Slot } from "../lib/storage.js";
import { inChosenUnit, noteUnit, UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { keptArmies, keptKinds, kindsIn, shelve } from "./library.js";
import { sidePanel } from "./side.js";

const TITLES = ["First side", "Second side"];

/** @implements {import("../main.js").Screen} */
export class ForcesScreen {
  #body = h("div");
  #library = h("div");
  #messages = h("div", { role: "status" });

  constructor(game) {
    Object.assign(this, {
      game,
      title: `${game.name}: forces`,
      slot: new Slot(`${game.folder}forces`),
    });
    const begin = button("Begin the battle", () => this.#begin(begin), PRIMARY);
    const swap = () => this.#set({ ...this.facts, sides: this.facts.sides.toReversed() });
    this.node = h(
      "div.setup",
      {},
      h("h2", { tabindex: -1 }, this.title),
      h("p.intro", {}, "Take the ratings from your own books. Teams that are alike are one entry."),
      houseRulesBar(game, () => {}),
      this.#body,
      this.#messages,
      buttons(begin, button("Swap sides", swap)),
      this.#library,
    );
    this.#read();
  }

  onStorage() {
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
    this.entered = kindsIn(this.game, facts.sides);
    return this.slot.write(facts) || Boolean(this.#read());
  }

  #set(facts) {
    if (this.#store(facts)) this.#draw();
  }

  #settle(settings) {
    this.#set({ ...this.facts, ...settings });
    if (!this.facts.sides.some(({ units }) => units?.length > 0)) return;
    const text = `Ranges keep their numbers, which now mean ${settings[UNIT]}. Check them.`;
    this.#body.firstChild.after(notice(text));
  }

  #draw() {
    const { game, facts } = this;
    const { sides, ...properties } = game.start.facts.properties;
    const unit = facts[UNIT];
    this.entered = kindsIn(game, facts.sides);
    this.kept = keptKinds(game, unit);
    const settings = form({ ...game.start.facts, properties }, facts);
    settings.node.hidden = Object.keys(properties).length === 0;
    settings.node.addEventListener("input", () => this.#settle(settings.read()));
    const common = {
      unit,
      stock: (title) => this.#stock(title),
      onKept: () => this.#showLibrary(),
    };
    this.panels = TITLES.map((title, n) => {
      const use = (army) => this.#use(army, n);
      const panel = sidePanel(game, { ...common, title, side: facts.sides[n], use });
      const store = () =>
        this.#store({ ...this.facts, sides: this.facts.sides.with(n, panel.read()) });
      panel.node.querySelector("form").addEventListener("input", store, { capture: true });
      return panel;
    });
    const child = (name) =>
      name === "sides" ? { child: (n) => this.panels[n] } : settings.child(name);
    this.form = { node: this.#body, child };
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

  /** Kinds that are kept, and those already entered here. */
  #stock(title) {
    const kinds = [...this.kept.flatMap(({ value }) => value ?? []), ...this.entered];
    const items = kinds.filter(({ list }) => label(list) === title).map(({ item }) => item);
    return [...new Map(items.map((item) => [item.name, item])).values()];
  }

  /** Ranges are never converted, so both sides must have them in one unit. */
  #use({ army, [UNIT]: unit }, n) {
    const { sides, [UNIT]: current } = this.facts;
    if (unit === current || !sides[1 - n].units?.length) {
      this.#set({ ...this.facts, [UNIT]: unit, sides: sides.with(n, army) });
    } else {
      const text = `${army.id} has its ranges in ${unit}, and the other side in ${current}.`;
      popUp("These armies do not match", h("p", {}, text));
    }
  }

  #showLibrary() {
    this.kept = keptKinds(this.game, this.facts[UNIT]);
    this.panels.forEach((panel) => panel.refresh());
    const item = ({ slot, title, value }) => {
      const forget = async () => {
        if (await agrees("Forget it?", `${title} will no longer be kept.`, "Forget it"))
          slot.remove();
        this.#showLibrary();
      };
      const remove = button("×", forget, { class: "remove", "aria-label": `Forget ${title}` });
      return h("li", {}, h("span", {}, named(title), !value && " (cannot be read)"), remove);
    };
    const items = [...keptArmies(this.game), ...this.kept].map(item);
    const wasOpen = this.#library.querySelector("[open]");
    fill(this.#library, items.length > 0 && fold("What is kept", h("ul.kept", {}, items)));
    if (wasOpen && items.length > 0) this.#library.firstChild.open = true;
  }

  async #begin(control) {
    const { game, form } = this;
    const facts = { ...this.facts, sides: this.panels.map((panel) => panel.read()) };
    const local = misfits(game.start.facts, facts);
    control.disabled = true;
    const reply = local.length > 0 ? { faults: local } : await beginBattle(game, facts);
    control.disabled = false;
    clearFaults(form);
    if (reply.answer) return facts.sides.forEach((army) => shelve(game, { ...facts, army }));
    const { content } = reply.faults
      ? showFaults(form, reply.faults)
      : failureView(reply.failure, () => this.#begin(control));
    return fill(this.#messages, content).scrollIntoView({ block: "nearest" });
  }
}
