// Picking a game and a question: links on a wide screen, and a menu on a narrow one.

import { addressOf } from "./address.js";
import { h } from "./dom.js";

export function navigation(questions, current) {
  const link = (question, text, isCurrent) =>
    h("a", { href: addressOf(question), "aria-current": isCurrent && "true" }, text);
  const game = (name) => {
    const own = questions.filter((question) => question.game === name);
    const isCurrent = name === current.game;
    const item = (question) => h("li", {}, link(question, question.summary, question === current));
    const option = (question) =>
      h("option", { value: addressOf(question), selected: question === current }, question.summary);
    const onchange = ({ target }) => location.assign(target.value);
    return [
      h("div.game", {}, link(own[0], name, isCurrent), h("ul", {}, own.map(item))),
      isCurrent && h("select", { "aria-label": "Question", onchange }, own.map(option)),
    ];
  };
  return [...new Set(questions.map((question) => question.game))].map(game);
}
