// Opens the question in the address, and moves from one question to the next.

import { addressOf, readAddress } from "./address.js";
import { failureView } from "./answer.js";
import { carry, destinations } from "./carry.js";
import { factsOf, loadContract } from "./contract.js";
import { fill } from "./dom.js";
import { navigation } from "./nav.js";
import { Table } from "./table.js";
import { listed, words } from "./words.js";

const [nav, main] = [document.getElementById("questions"), document.getElementById("table")];

function start({ questions, rules }) {
  /** What the player last entered for each question, until the page is closed. */
  const drafts = new Map();
  let table;

  function open({ question, request, trouble }, message = trouble) {
    if (request) drafts.set(question, factsOf(request));
    const facts = drafts.get(question) ?? question.example;
    const onEdit = (edited) => drafts.set(question, edited);
    const [previous, fromMenu] = [table, document.activeElement.matches("nav select")];
    previous?.stop();
    table = new Table(question, { request, facts, message }, { rules, onEdit, onward });
    document.title = `${question.summary} · Umpire`;
    fill(nav, navigation(questions, question));
    fill(main, table.nodes);
    if (previous) {
      (fromMenu ? nav.querySelector("select") : table.heading).focus();
      scrollTo(0, 0);
    }
    table.ask();
  }

  function onward(from) {
    return destinations(from.question, from.result, questions).map((to) => ({
      ...to,
      go() {
        const { question, names } = to;
        drafts.set(question, carry(from, to, drafts.get(question)));
        history.pushState(null, "", addressOf(question));
        open(
          { question },
          `Carried over: the ${listed(names.map(words))}. Check the other fields.`,
        );
      },
    }));
  }

  addEventListener("hashchange", () => open(readAddress(questions)));
  open(readAddress(questions));
}

function load() {
  loadContract().then(start, (error) => fill(main, failureView(error, load, false).content));
}

load();
