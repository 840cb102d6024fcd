// @ts-check
// The three tabs beside the card.

import { find } from "./dom.js";

/** @param {string} name */
export function openTab(name) {
  for (const tab of find("tabs").querySelectorAll("input")) {
    tab.checked = tab.value === name;
    find(`${tab.value}-panel`).hidden = !tab.checked;
  }
}

/** Goes to where the chosen layer's words are typed, or else to its first setting. */
export function editWords() {
  openTab("layer");
  const panel = find("layer-panel");
  const control =
    panel.querySelector("section:first-child :is(textarea, input)") ?? panel.querySelector("select, button");
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
}

find("tabs").onchange = (event) => openTab(/** @type {HTMLInputElement} */ (event.target).value);
