// What this browser keeps. Whatever it will not take stays in memory, and the page says so.

import { fill, h } from "./dom.js";

const PREFIX = "umpire:";
const unsaved = new Map();

/** Empty for as long as everything is saved. */
export const storageWarning = h("p.unsaved", { role: "alert" });

/** A browser that blocks storage throws even on a read. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function flush() {
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  const text =
    "Not saved: this browser’s storage is full or switched off. You can play on, but a reload " +
    "would lose it. Export the battle, or delete an old one.";
  fill(storageWarning, unsaved.size > 0 && text);
}

/** One stored value. It is never written over a change that its holder has not read. */
export class Slot {
  #seen;

  constructor(name) {
    this.name = name;
    this.key = PREFIX + name;
  }

  /** Every slot whose name starts like this. */
  static under(start) {
    const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(PREFIX + start))
      .sort()
      .map((key) => new Slot(key.slice(PREFIX.length)));
  }

  get #text() {
    return unsaved.get(this.key) ?? attempt(() => localStorage.getItem(this.key)) ?? undefined;
  }

  /** Whether another tab has changed it since it was read. */
  get isStale() {
    return this.#text !== this.#seen;
  }

  /** @returns {string | undefined} Its JSON. */
  read() {
    return (this.#seen = this.#text);
  }

  /** @returns {boolean} False, with nothing written, if it is stale. */
  write(value) {
    if (this.isStale) return false;
    unsaved.set(this.key, (this.#seen = JSON.stringify(value)));
    flush();
    return true;
  }

  /** For a value that does not build on the one before it. */
  overwrite(value) {
    this.read();
    this.write(value);
  }

  remove() {
    unsaved.delete(this.key);
    attempt(() => localStorage.removeItem(this.key));
    flush();
  }
}

/** What belongs to this tab alone, and lasts as long as it does. */
export const inTab = {
  get: (name) => attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + name))) ?? undefined,
  set: (name, value) => attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(value))),
};

addEventListener("storage", ({ key }) => {
  unsaved.delete(key);
  flush();
});
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
