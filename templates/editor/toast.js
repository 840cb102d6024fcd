// @ts-check
// Says why a change was not made.

import { element, find, tool } from "./dom.js";

/** @param {string} message @param {string} hint @param {[string, () => unknown]} [remedy] */
export function tell(message, hint = "", remedy) {
  const words = element("div", {}, element("b", {}, message), element("p", {}, hint));
  const buttons = remedy ? [element("button", { className: "primary", onclick: remedy[1] }, remedy[0])] : [];
  find("toast").replaceChildren(words, ...buttons, tool("cross", "Dismiss", dismiss));
  find("toast").hidden = false;
  buttons[0]?.focus();
}

export function dismiss() {
  find("toast").hidden = true;
}
