// @ts-check
// A small dialog under the control that opened it: a menu, a palette, or one question.

import { element, findDialog, onEnter } from "./dom.js";

/**
 * Resolves to what `build` passes to its argument, or to null if the popup is dismissed.
 * @template T
 * @param {Element} opener
 * @param {string} label
 * @param {(answer: (value: T) => void) => HTMLElement[]} build
 * @returns {Promise<?T>}
 */
export function popUp(opener, label, build) {
  const dialog = findDialog("popup");
  return new Promise((resolve) => {
    dialog.ariaLabel = label;
    const answer = (/** @type {T} */ value) => {
      dialog.close();
      resolve(value);
    };
    dialog.replaceChildren(...build(answer));
    dialog.onclose = () => dialog.open || resolve(null);
    dialog.showModal();
    const { left, top, bottom } = opener.getBoundingClientRect();
    const fitsBelow = bottom + dialog.offsetHeight + 12 < innerHeight;
    dialog.style.left = `${Math.max(8, Math.min(left, innerWidth - dialog.offsetWidth - 8))}px`;
    dialog.style.top = `${fitsBelow ? bottom + 4 : Math.max(8, top - dialog.offsetHeight - 4)}px`;
  });
}

/**
 * @template T
 * @param {Element} opener
 * @param {string} label
 * @param {([string, T] | string)[]} entries a text alone is a heading
 * @returns {Promise<?T>}
 */
export function menu(opener, label, entries) {
  return popUp(opener, label, (answer) => {
    const items = entries.map((entry) =>
      typeof entry === "string"
        ? element("h3", {}, entry)
        : element("button", { onclick: () => answer(entry[1]) }, entry[0]),
    );
    return [element("div", { className: "menu", onkeydown: moveAmongButtons }, ...items)];
  });
}

/** @param {Element} opener @param {string} label @returns {Promise<?string>} */
export function askName(opener, label) {
  return popUp(opener, label, (answer) => {
    const input = element("input", { type: "text", ariaLabel: label, placeholder: label });
    const done = () => input.value.trim() && answer(input.value.trim());
    onEnter(input, done);
    return [
      element(
        "div",
        { className: "cluster" },
        input,
        element("button", { className: "primary", onclick: done }, "Add"),
      ),
    ];
  });
}

/** The arrow keys, in a column or a grid of buttons. @param {KeyboardEvent} event */
export function moveAmongButtons(event) {
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!by) return;
  event.preventDefault();
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by]?.focus();
}

for (const dialog of [findDialog("popup"), findDialog("picker")]) {
  dialog.addEventListener("pointerdown", ({ clientX, clientY, target }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  });
}
