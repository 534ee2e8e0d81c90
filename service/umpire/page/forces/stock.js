// The teams and weapons that a player can add ready-made: those entered here, and those kept.

import { isSame } from "../lib/schema.js";
import { kindsIn, kindsOfArmies, spareKinds } from "./library.js";
import { finished } from "./schema.js";

/** Ways to tell versions of one name apart by where they are from, the shortest first. */
const ORIGINS = [() => [], (from) => from.slice(0, 1), (from) => from.slice(-1), (from) => from];

export class Stock {
  /** @type {import("./library.js").Kind[]} */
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
    this.#entered = sides.flatMap((side) => kindsIn(this.game, finished(side)));
  }

  /** @returns {{title: string, item: object}[]} Every version of each kind in a list. */
  offers(listName) {
    const all = [...this.#kept, ...this.#entered].filter(({ list }) => list === listName);
    return [...new Set(all.map(({ item }) => item.name))].sort().flatMap((name) => {
      const namesakes = all.filter(({ item }) => item.name === name);
      const firstLike = ({ item }) => namesakes.find((each) => isSame(each.item, item));
      const versions = [...new Set(namesakes.map(firstLike))];
      const titles = this.#titlesOf(name, versions);
      return versions.map(({ item }, n) => ({ title: titles[n], item }));
    });
  }

  #titlesOf(name, versions) {
    const titled = (origin) =>
      versions.map((kind) => {
        const words = origin(kind).filter(Boolean).join(", ");
        return words ? `${name} (${words})` : name;
      });
    const short = ORIGINS.map((origin) => titled(({ from }) => origin(from)));
    return (
      short.find((titles) => new Set(titles).size === titles.length) ??
      titled((kind) => [...kind.from, this.#kept.includes(kind) && "as kept"])
    );
  }
}
