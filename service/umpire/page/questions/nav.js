// Picking a game and a question: links on a wide screen, and a menu on a narrow one.

import { h } from "../lib/dom.js";
import { addressOf } from "./address.js";

export function navigation(games, current) {
  const link = (question, text, isCurrent) =>
    h("a", { href: addressOf(question), "aria-current": isCurrent && "true" }, text);
  const item = (question) => h("li", {}, link(question, question.summary, question === current));
  const game = ({ name, questions }) => {
    const tab = link(questions[0], name, questions.includes(current));
    return h("div.game", {}, tab, h("ul", {}, questions.map(item)));
  };
  const { questions } = games.find((each) => each.questions.includes(current));
  const menu = h(
    "details.menu",
    {},
    h("summary", {}, "Other questions"),
    h("ul", {}, questions.map(item)),
  );
  return h("nav.questions", { "aria-label": "Games and questions" }, games.map(game), menu);
}
