// The panel beside the map, while it is being set up.

import { sideOf } from "../battle/words.js";
import { button, buttons, h, notice, PRIMARY } from "../lib/dom.js";
import { summary } from "../lib/phrases.js";
import { UNIT } from "../lib/units.js";
import { label } from "../lib/words.js";
import { chip, draggingAdvice, heading, teamsOf } from "./choices.js";
import { showLayout } from "./exchange.js";
import { lookOf } from "./ground.js";
import { boundsOf, boxOf, pointsOf, tableOf, unplaced, withPoints } from "./layout.js";
import { troubleIn } from "./measuring.js";
import { nameOf } from "./selection.js";
import { edit, layoutSchema, markerTools, narrowed, terrainTools } from "./tools.js";

/** @typedef {import("./setup.js").Setup} Setup */

const MARKERS = { objectives: "Objective", entries: "Entry", form_up_points: "Form-up point" };
/** The fields that are set on the map, and not in a form. */
const DRAWN = ["outline", "line", "x", "y", "side", "unit"];
const LENGTH = { type: "number", minimum: 1, maximum: 1000 };
const SIZE = {
  type: "object",
  properties: { width: LENGTH, depth: LENGTH },
  required: ["width", "depth"],
};

const group = (title, ...content) =>
  h("div.palette", { role: "group", "aria-label": title }, h("h3", {}, title), content);

/** @param {Setup} setup */
export function setupPanel(setup) {
  if (setup.tool) return toolPanel(setup);
  if (setup.asking) return ownerPanel(setup);
  if (setup.thing) return sceneryPanel(setup);
  return setup.selection.figures.length > 0 ? teamsPanel(setup) : toolbox(setup);
}

function trayOf(setup) {
  const { battle, layout } = setup.saved.state;
  const unit = (part) => {
    const take = () => setup.take({ tool: setup.deploying(part) });
    return chip(part.unit.id, sideOf(battle, part.unit.id), take, { "data-ready": true });
  };
  const parts = unplaced(battle, layout);
  return parts.length > 0 && group("To deploy", parts.map(unit));
}

function toolbox(setup) {
  const { map, saved, scene } = setup;
  const { battle } = saved.state;
  const terrain = (tool) =>
    button(tool.name, () => setup.take({ tool }), {
      class: "chip",
      "data-look": lookOf(tool.make(boxOf({ x: 0, y: 0 }, { x: 1, y: 1 }))),
    });
  const marker = (asking) => chip(asking.name, undefined, () => setup.take({ asking }));
  const trouble = map.found && troubleIn(map.found);
  return [
    trayOf(setup) || (trouble && notice(trouble)),
    group("Terrain", terrainTools(scene.inch).map(terrain)),
    group("Markers", markerTools(battle, scene.inch).map(marker)),
    group(
      "The table",
      chip("Size", undefined, () => resize(setup)),
      chip("Import or export", undefined, () => showLayout(map)),
    ),
    h("p.hint", {}, "Tap anything on the map to change it. Tokens go anywhere, and count no move."),
  ];
}

/** A table keeps its top left corner. One that has had no edge gets it round all that is on it. */
function resize({ map, saved, scene, layout }) {
  const table = boundsOf(tableOf(layout, scene.inch));
  function save({ width, depth }) {
    const x = layout.edge ? table.left : table.x - width / 2;
    const y = layout.edge ? table.top : table.y - depth / 2;
    const edge = boxOf({ x, y }, { x: x + width, y: y + depth });
    map.arrange("Resize the table", { ...layout, edge });
  }
  const size = { width: table.width, depth: table.height };
  edit("The table’s size", SIZE, size, saved.state.battle, save);
}

function ownerPanel(setup) {
  const { name, question, tools } = setup.asking;
  const owner = (tool) => chip(tool.owner, tool.side, () => setup.take({ tool }));
  return [heading(name, undefined, () => setup.take()), group(question, tools.map(owner))];
}

function toolPanel(setup) {
  const { tool, points } = setup;
  const takeBack = () => setup.take({ tool, points: points.slice(0, -1) });
  return [
    heading(tool.name, tool.side, () => setup.take()),
    h("p", {}, tool.advice),
    tool.least > 1 &&
      buttons(
        button("Finish it", () => setup.finish(), {
          ...PRIMARY,
          disabled: points.length < tool.least,
        }),
        button("Take back a point", takeBack, {
          disabled: points.length === 0,
          "data-key": "back",
        }),
      ),
  ];
}

function sceneryPanel(setup) {
  const { thing, picked, saved } = setup;
  const { battle } = saved.state;
  const name = MARKERS[picked.list] ?? label(lookOf(thing));
  const { items } = layoutSchema(saved.game).properties[picked.list];
  const ratings = narrowed(items, (field) => !DRAWN.includes(field));
  const drawn = Object.fromEntries(Object.entries(thing).filter(([key]) => DRAWN.includes(key)));
  const save = (value) => setup.change(`Change the ${name.toLowerCase()}`, { ...drawn, ...value });
  const points = pointsOf(thing);
  const cut = () =>
    setup.change("Remove a corner", withPoints(thing, points.toSpliced(picked.corner, 1)));
  return [
    heading(name, undefined, () => setup.take()),
    h("p", {}, thing.side ?? thing.unit ?? summary(ratings, thing, battle[UNIT])),
    buttons(
      Object.keys(ratings.properties).length > 0 &&
        button("Change", () => edit(name, ratings, thing, battle, save)),
      picked.corner >= 0 && points.length > 2 && button("Remove the corner", cut),
      button("Delete", () => setup.change(`Delete the ${name.toLowerCase()}`)),
    ),
    h(
      "p.hint",
      {},
      "Drag it",
      points.length > 1 && ", a corner, or a dot between two corners",
      ".",
    ),
  ];
}

function teamsPanel(setup) {
  const { map, saved, selection, layout } = setup;
  const { battle } = saved.state;
  const { figures } = selection;
  const [name, places] = [nameOf(figures), figures.map(({ place }) => place)];
  const { items } = layoutSchema(saved.game).properties.teams;
  const sizes = narrowed(items, (field) => field in SIZE.properties);
  const resized = ({ width, depth } = {}) => {
    const teams = layout.teams.map((each) =>
      places.includes(each) ? { ...each, width, depth } : each,
    );
    map.arrange(`Resize ${name}`, { ...layout, teams });
  };
  const lift = () => {
    const teams = layout.teams.filter((each) => !places.includes(each));
    map.arrange(`Put ${name} in the tray`, { ...layout, teams });
  };
  return [
    heading(selection.unit, figures[0].side, () => setup.take(), selection.turnButtons),
    trayOf(setup) || h("p.hint", {}, draggingAdvice(selection)),
    buttons(
      button("Base size", () => edit(`The base of ${name}`, sizes, figures[0], battle, resized)),
      button("Back to the tray", lift),
    ),
    teamsOf(selection, battle, map),
  ];
}
