// The teams and weapons that a player can add ready-made: those entered here, and those kept.

import { isSame } from "../lib/schema.js";
import { label } from "../lib/words.js";
import { kindsIn, kindsOfArmies, spareKinds } from "./library.js";

export class Stock {
  /** @type {import("./library.js").Kind[]} The one that was edited last comes first. */
  #entered = [];
  #kept = [];

  constructor(game) {
    this.game = game;
  }

  readKept(unit) {
    const spare = spareKinds(this.game, unit).flatMap(({ value }) => value ?? []);
    this.#kept = [...kindsOfArmies(this.game, unit), ...spare];
  }

  noteEntered(sides) {
    const age = (kind) => this.#entered.findIndex((old) => isSame(old, kind));
    const kinds = sides.flatMap((side) => kindsIn(this.game, side));
    const aged = kinds.map((kind) => [age(kind), kind]).sort(([one], [other]) => one - other);
    this.#entered = aged.map(([, kind]) => kind);
  }

  /**
   * The latest version of each kind in a list. Where armies differ over one, each has its own.
   * @returns {{title: string, item: object}[]}
   */
  offers(listTitle) {
    const all = [...this.#entered, ...this.#kept].filter(({ list }) => label(list) === listTitle);
    return [...new Set(all.map(({ item }) => item.name))].sort().flatMap((name) => {
      const namesakes = all.filter(({ item }) => item.name === name);
      const latest = firstOfEach(namesakes, ({ from }) => from);
      const versions = firstOfEach(latest, ({ item }) => item);
      return versions.map(({ item, from }) => ({
        title: versions.length > 1 && from ? `${name} (${from})` : name,
        item,
      }));
    });
  }
}

function firstOfEach(things, keyOf) {
  const firstLike = (thing) => things.find((each) => isSame(keyOf(each), keyOf(thing)));
  return things.filter((thing) => firstLike(thing) === thing);
}
