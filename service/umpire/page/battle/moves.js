// A move is reported as the total for the turn, so each report starts from the earlier ones.

import { button, buttons, h, named, notice, PRIMARY } from "../lib/dom.js";
import { UNIT } from "../lib/units.js";
import { length, words } from "../lib/words.js";
import { actionOf } from "./offers.js";
import { findUnit, idsInBrief } from "./words.js";

/** What has been reported so far for the teams that an option would move, if it is a move. */
export function movesSoFar({ game, state: { battle } }, option) {
  const { distance, going } = actionOf(game, option).properties;
  if (!distance || !going) return undefined;
  const moved = findUnit(battle, option.unit).teams.filter(
    ({ id, moved }) => moved && option.teams?.includes(id),
  );
  return moved.length > 0 ? new Moves(option.teams, moved, going, battle[UNIT]) : undefined;
}

class Moves {
  constructor(ids, moved, going, unit) {
    Object.assign(this, { ids, moved, going, unit });
  }

  /** The contract lists the goings from the best to the worst. */
  #rank = ({ going = this.going.default }) => this.going.enum.indexOf(going);

  #among = (ids = this.ids) => this.moved.filter(({ id }) => ids.includes(id));

  #inWords(teams) {
    const how = ({ moved, going, doubled }) =>
      [length(moved, this.unit), going && `in ${words(going)} going`, doubled && "at the double"]
        .filter(Boolean)
        .join(" ");
    const alike = (text) => teams.filter((team) => how(team) === text).map(({ id }) => id);
    return [...new Set(teams.map(how))]
      .map((text) => `${text} (${idsInBrief(alike(text))})`)
      .join(", ");
  }

  reminder() {
    return notice(`Already moved in this turn: ${this.#inWords(this.moved)}. Give the total.`);
  }

  /** Those that have yet to move, unless others were tapped. Any that go on do so as they began. */
  firstFacts(tapped) {
    const rest = this.ids.filter((id) => this.#among([id]).length === 0);
    const teams = tapped ?? (rest.length > 0 ? rest : undefined);
    const movers = this.#among(teams);
    if (movers.length === 0) return { teams };
    const going = this.going.enum[Math.max(...movers.map(this.#rank))];
    return { teams, going, at_the_double: movers.every(({ doubled }) => doubled) };
  }

  /**
   * @param {{correct: () => void, rewrite: (facts: object) => void}} on
   * @returns {import("../form/faults.js").View | undefined} A question, if these facts say less
   *   of a team than was reported.
   */
  question(facts, on) {
    const isLess = (team) =>
      facts.distance < team.moved ||
      this.#rank(facts) < this.#rank(team) ||
      (team.doubled && !facts.at_the_double);
    const lowered = this.#among(facts.teams).filter(isLess);
    if (lowered.length === 0) return undefined;
    const teams = (facts.teams ?? this.ids).filter((id) => !lowered.some((one) => one.id === id));
    const leaveOut = button("Leave them out", () => on.rewrite({ ...facts, teams }), PRIMARY);
    const line = "That is less than was reported";
    const content = h(
      "div.baize",
      {},
      h("p.told", {}, line),
      h("p.purpose", {}, "So far: ", named(this.#inWords(lowered)), "."),
      buttons(teams.length > 0 && leaveOut, button("Correct it", on.correct)),
    );
    return { line, content };
  }
}
