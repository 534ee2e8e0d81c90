// Playing on the map: what a tap or a drag does, and what is drawn for the unit that is chosen.

import { button, notice } from "../lib/dom.js";
import { label } from "../lib/words.js";
import { fireOf, line, lossesOf, patch, rings, tag, trails } from "./aids.js";
import { overview, unitPanel } from "./choices.js";
import { boundsOf, byHand, middlemost, nearest, pointAt, withPlacements } from "./layout.js";
import { isNews, kindOf, measure, pendingOf, reachesOf, troubleIn } from "./measuring.js";
import { nameOf, Selection } from "./selection.js";

/** In inches, round a unit that is brought into view. */
const ELBOW_ROOM = 3;

/** @implements {import("./view.js").Mode} */
export class Playing {
  /** The enemy unit that the chosen one is aimed at. */
  target;
  #reaches = new Map();
  /** The chosen unit's own measurements, with their odds. */
  #closeLook;
  /** What there is to say about the last drag, for as long as the log is this long. */
  #remark;

  /** @param {import("./view.js").MapView} map */
  constructor(map) {
    Object.assign(this, { map, saved: map.saved, scene: map.scene });
    this.selection = new Selection(map.scene, {
      mayMove: ({ key }) => this.#reaches.has(key),
      aidsFor: ({ key }) => rings(this.#reaches.get(key)),
      moved: (figures, places) => this.#moved(figures, places),
      turned: (name, places) => map.place(name, places),
      redraw: () => map.draw(),
    });
  }

  /** The service's answer: about the chosen unit alone, once that has come. */
  get answer() {
    const { found, unit, answer } = this.#closeLook ?? {};
    const isOwn = found === this.map.found && unit === this.selection.unit;
    return (isOwn && answer) || this.map.found.answer;
  }

  /** The chosen unit's choices and refusals. */
  get own() {
    const isOwn = ({ unit }) => unit && unit === this.selection.unit;
    const { choices, refused } = this.answer.result;
    return { choices: choices.filter(isOwn), refused: refused.filter(isOwn).filter(isNews) };
  }

  get targets() {
    const { choices, refused } = this.own;
    return [...new Set([...choices, ...refused].flatMap(({ target }) => target ?? []))];
  }

  /** The moves that units have been granted, and that the players make themselves. */
  get grants() {
    const own = [...this.#reaches.values()].filter(({ isOwn }) => isOwn);
    return new Map(own.map(({ from, left }) => [from.unit, left]));
  }

  mayMove(unitId) {
    return this.scene.figuresIn(unitId).some(({ key }) => this.#reaches.has(key));
  }

  draw() {
    const { saved, selection } = this;
    this.#reaches = reachesOf(saved, this.map.found.answer.result);
    if (!this.targets.includes(this.target)) this.target = undefined;
    if (this.#remark?.after !== saved.state.log.length) this.#remark = undefined;
    this.#lookCloser();
    this.#drawAids();
    return [this.#remark && this.#notice(), selection.unit ? unitPanel(this) : overview(this)];
  }

  #notice() {
    const { reason, played, others } = this.#remark;
    // Once dice have been thrown for a move, it stands.
    const mayChange = others.length > 0 && this.saved.state.log.at(-1)?.rolls.length === 0;
    if (!mayChange) return reason && notice(reason);
    return notice(reason || `${played}. Or:`, others);
  }

  tap(at) {
    const figure = this.scene.figureAt(at);
    const unit = at.target.closest("[data-target]")?.dataset.target ?? figure?.unit.id;
    if (this.targets.includes(unit)) this.target = unit;
    else if (this.target && !figure) this.target = undefined;
    else this.selection.tap(figure);
    this.map.draw();
  }

  grab(at, byKey) {
    return this.selection.grab(at, byKey);
  }

  escape() {
    if (this.target) this.aim();
    else this.pick();
  }

  /** Choose a unit from the panel, and bring it into view. */
  pick(unit, target) {
    this.selection.choose(unit);
    this.aim(target);
  }

  aim(target) {
    const { scene, selection } = this;
    this.target = target;
    this.map.draw();
    const room = this.#reaches.get(selection.movers[0]?.key)?.left ?? 0;
    const shown = target ? [target] : this.own.choices.flatMap((each) => each.target ?? []);
    const figures = [selection.unit, ...shown].flatMap((unit) => scene.figuresIn(unit));
    const places = figures.map(({ place }) => place);
    scene.reveal(places, Math.max(room, ELBOW_ROOM * scene.inch));
  }

  play(choice) {
    this.map.inTurn(async () => {
      if (choice.target || choice.due) this.selection.choose();
      await this.map.table.play(pendingOf(this.saved, choice));
    });
  }

  async #lookCloser() {
    const { found } = this.map;
    const { unit } = this.selection;
    const last = this.#closeLook;
    if (!unit || (last?.found === found && last.unit === unit)) return;
    const look = (this.#closeLook = { found, unit });
    await this.map.awaiting(async () => {
      look.answer = (await measure(this.saved, { unit, include_odds: true })).answer;
      if (look === this.#closeLook && !this.scene.gestures.isDragging) this.map.draw();
    });
  }

  #drawAids() {
    const { scene, selection } = this;
    const reaches = selection.movers.map(({ key }) => this.#reaches.get(key));
    const sights = (this.target ? [this.target] : this.targets).map(this.#sightOf, this);
    scene.counters.mark("selected", selection.figures);
    scene.counters.mark("aimed-at", scene.figuresIn(this.target));
    scene.counters.mark("mobile", scene.figures.filter(selection.handling.mayMove));
    scene.aid(
      [reaches.length === 1 && rings(reaches[0]), patch(reaches), trails(scene.figures)],
      [sights.map(([lines]) => lines), sights.map(([, plate]) => plate), selection.turner],
    );
  }

  /** The lines to a target, and the tag over the team that is in the thick of them. */
  #sightOf(target) {
    const { scene, selection } = this;
    const [ours, theirs] = [selection.unit, target].map((unit) => scene.figuresIn(unit));
    if (ours.length === 0 || theirs.length === 0) return [];
    const choice = this.own.choices.find((each) => each.target === target);
    const isChosen = target === this.target;
    if (!choice)
      return [isChosen && line("blocked", middlemost(ours).place, middlemost(theirs).place)];
    const end = choice.lines?.at(choice.lines.length / 2)?.end;
    const { x, y } = (end ? nearest(theirs, end) : middlemost(theirs)).place;
    const top = choice.template ? boundsOf(choice.template).top : y - scene.inch;
    const about = { kind: "losses", rise: 13, "data-target": target };
    const text = lossesOf(choice) ?? label(kindOf(choice));
    return [fireOf(choice, isChosen), tag({ x, y: top }, text, about)];
  }

  #moved(figures, places) {
    const { isOwn } = this.#reaches.get(figures[0].key);
    if (isOwn) return this.map.place(`Move ${nameOf(figures)}`, byHand(places));
    const withLeg = (place, n) => {
      const { path = [], ...start } = figures[n].place;
      return { ...place, path: [...path, pointAt(start)] };
    };
    return this.map.inTurn(() => this.#report(places.map(withLeg)));
  }

  /** Play the first of the moves that the service makes of a drag, and offer any others. */
  async #report(places) {
    const { map, saved } = this;
    const [{ unit }] = places;
    const reply = await measure(saved, {
      unit,
      layout: withPlacements(saved.state.layout, places),
    });
    const { choices = [], refused = [] } = reply.answer?.result ?? {};
    const [first, ...others] = choices.filter((choice) => kindOf(choice) === "move");
    const reasons = refused
      .filter((each) => each.action === "move" && isNews(each))
      .map(({ text }) => text);
    const play = (choice) => map.table.play(pendingOf(saved, choice, places));
    const instead = (choice) => button(choice.label, () => map.inTurn(() => play(choice)));
    this.#remark = {
      reason: troubleIn(reply) ?? reasons.join(" "),
      played: first?.label,
      others: others.map(instead),
      after: saved.state.log.length + (first ? 1 : 0),
    };
    if (first) await play(first);
  }
}
