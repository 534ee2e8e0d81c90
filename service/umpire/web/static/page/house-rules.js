// A game's house rules: their part of the form, and remembering them in this browser.

import { button, fill, fold, h, notice } from "./dom.js";
import { fields } from "./form.js";
import { misfits, parse } from "./schema.js";
import { words } from "./words.js";

/**
 * @param {import("./contract.js").Question} question
 * @param {object | undefined} shared The rules in the address, if it holds a request. They are
 *   used, so that the reader sees what the sender saw, but kept only if the reader says so.
 * @param {{notices: HTMLElement, onSwap: () => void}} page
 * @returns {import("./form.js").Widget}
 */
export function houseRules(question, shared, { notices, onSwap }) {
  const schema = question.request.properties.house_rules;
  const key = `umpire:${question.path.replace(/[^/]*$/, "house_rules")}`;
  const [summary, body] = [h("span"), h("div")];
  const node = fold(["House rules", summary], body);
  const mine = recall();
  let form;

  const offer = notice(
    "The house rules in this address differ from yours. They are used here, and yours are kept.",
    button("Use mine", () => {
      offer.remove();
      show(mine);
      onSwap();
    }),
    button("Make these mine", () => {
      offer.remove();
      remember();
    }),
  );

  function recall() {
    try {
      return parse(schema, localStorage.getItem(key) ?? "{}");
    } catch (error) {
      const text = "Your saved house rules could not be read, so they are not in use.";
      notices.append(notice(`${text} ${error.message}`));
      return {};
    }
  }

  function remember() {
    if (offer.parentNode || misfits(schema, form.read()).length > 0) return;
    try {
      localStorage.setItem(key, JSON.stringify(form.read()));
    } catch {
      fill(
        notices,
        notice("This browser will not store house rules, so they end with this question."),
      );
    }
  }

  function show(rules) {
    form = fields(schema, rules);
    fill(body, form.node);
    summarise();
  }

  function summarise() {
    fill(summary, `: ${Object.keys(form.read()).map(words).join(", ") || "none"}`);
  }

  show(shared ?? mine);
  if (JSON.stringify(form.read()) !== JSON.stringify(fields(schema, mine).read())) {
    notices.append(offer);
  }
  node.classList.add("house-rules");
  node.addEventListener("input", () => {
    summarise();
    remember();
  });
  const read = () => (Object.keys(form.read()).length > 0 ? form.read() : undefined);
  return { node, read, child: (name) => form.child(name) };
}
