// @ts-check
// The rows and controls that the panels are made of.

import { afterPause } from "./changing.js";
import { element, outdate, patch } from "./dom.js";

/** @import { Part } from "./dom.js" */

/** @param {string} label @param {string} about @param {(Node | string)[]} controls */
export function field(label, about, ...controls) {
  const holder = element("div", { className: "controls" }, ...controls);
  const first = holder.querySelector("input, select, textarea, button");
  if (first) first.ariaLabel ??= label;
  const name = element("span", { className: "name", title: about || label, dir: "auto" }, label);
  return element("div", { className: holder.querySelector("textarea") ? "field wide" : "field" }, name, holder);
}

/**
 * Saves on Enter or on leaving it, and Escape puts the old value back. Up and Down step a number.
 * @param {string} value
 * @param {(text: string) => unknown} save
 * @param {{title?: string, placeholder?: string, suggestions?: string[], step?: number}} options
 */
export function textBox(value, save, { title = "", placeholder = "", suggestions = [], step = 1 } = {}) {
  const input = element("input", { type: "text", value, title, placeholder, spellcheck: false, dir: "auto" });
  let saved = value;
  const commit = () => {
    delete input.dataset.typing;
    if (input.value === saved) return;
    outdate(input); // so that a refused value gives way to the true one
    save((saved = input.value));
  };
  const stepped = afterPause(commit, 300);
  input.oninput = () => (input.dataset.typing = "");
  input.onchange = input.onblur = commit;
  input.onkeydown = ({ key, shiftKey }) => {
    const number = Number(input.value || input.placeholder || NaN);
    const by = suggestions.length ? 0 : ({ ArrowUp: step, ArrowDown: -step }[key] ?? 0);
    if (key === "Enter") commit();
    if (key === "Escape") {
      input.value = saved;
      commit();
    }
    if (!by || Number.isNaN(number)) return true;
    input.value = String(+(number + by * (shiftKey ? 10 : 1)).toFixed(3));
    input.dataset.typing = "";
    stepped.later();
    return false;
  };
  if (!suggestions.length) return input;
  const list = element("datalist", { id: crypto.randomUUID() }, ...suggestions.map((each) => new Option(each)));
  input.setAttribute("list", list.id);
  return element("span", { className: "suggesting" }, input, list);
}

/**
 * Saves whenever typing pauses, so that the card follows. All that is typed at one go is undone at one go.
 * @param {string} value
 * @param {(text: string, run: string) => unknown} save
 */
export function textArea(value, save) {
  const area = element("textarea", { value, dir: "auto", rows: 2 });
  const run = crypto.randomUUID();
  const paused = afterPause(() => save(area.value, run), 350);
  area.oninput = () => {
    area.dataset.typing = "";
    paused.later();
  };
  area.onblur = () => {
    paused.now();
    if ("typing" in area.dataset) outdate(area);
    delete area.dataset.typing;
  };
  return area;
}

/** @param {[string, string][]} options values with their labels @param {string} value @param {(value: string) => unknown} save */
export function dropDown(options, value, save) {
  const select = element("select", {}, ...options.map(([each, label]) => new Option(label, each)));
  select.value = value;
  select.onchange = () => {
    outdate(select);
    save(select.value);
  };
  return select;
}

/** A button that shows a value, and opens its picker. @param {(opener: HTMLElement) => unknown} open @param {(Node | string)[]} content */
export function opener(open, ...content) {
  const parts = content.map((part) =>
    typeof part === "string" ? element("span", { className: "words" }, part) : part,
  );
  const button = element("button", { className: "opener", onclick: () => open(button) }, ...parts);
  return button;
}

/** @type {Set<string>} */
const opened = new Set();

/** @param {string} title @param {Part[]} parts @param {boolean} folds @returns {Part[]} none, if it is empty */
export function section(title, parts, folds = false) {
  const build = () => {
    if (!folds) return element("section", {}, element("h3", {}, title), element("div"));
    const details = element("details", { open: opened.has(title) }, element("summary", {}, title), element("div"));
    details.ontoggle = () => (details.open ? opened.add(title) : opened.delete(title));
    return details;
  };
  const update = (/** @type {HTMLElement} */ made) => patch(/** @type {Element} */ (made.lastChild), parts);
  return parts.length ? [{ key: title, data: title, build, update }] : [];
}

/** @param {string} words @returns {Part} */
export const hint = (words) => ({ key: words, data: words, build: () => element("p", { className: "hint" }, words) });
