// @ts-check
// Choosing a colour: one of the theme's, a ready-made one, any other, or the one in a column.

import { element, inWords, onEnter } from "./dom.js";
import { moveAmongButtons, popUp } from "./popup.js";
import { shown } from "./store.js";

/** @import { Single } from "./types.js" */

const READY_MADE = `
  #ffffff #d9dce1 #8d939c #4a505a #000000 #f4e6c8 #b98a4f #6b4423
  #f7b2ad #fbcf9c #fbe99a #b9e2b0 #a8e0dc #aecdf0 #cdb8ea #f5b8d6
  #d3321f #f47b20 #ffc425 #3f9b4b #17998f #2273c3 #7a45b5 #d63c8a
  #7e1a12 #9a4510 #9a7209 #1f5a2a #0c5650 #153f70 #43236b #7d1d4f`
  .trim()
  .split(/\s+/);

/** @param {string | string[] | undefined} colours as the server gives them */
export function swatch(colours) {
  const made = element("span", { className: "swatch" });
  const stops = [colours ?? []].flat().filter((colour) => /^#[0-9a-f]+$/.test(colour));
  if (stops.length) made.style.setProperty("--colour", `linear-gradient(${[...stops, stops.at(-1)]})`);
  return made;
}

/**
 * @param {Element} opener
 * @param {string} current in hex
 * @param {boolean} isForLayer a layer can also use the theme's colours, a column's, or none
 * @returns {Promise<?Single>}
 */
export function pickColour(opener, current, isForLayer) {
  return popUp(opener, "Colour", (/** @type {(value: Single) => void} */ answer) => {
    const grid = (/** @type {string[][]} */ colours) => {
      const buttons = colours.map(([value, hex]) => {
        const label = inWords(value);
        return element("button", { title: label, ariaLabel: label, onclick: () => answer(value) }, swatch(hex));
      });
      return element("div", { className: "swatches", onkeydown: moveAmongButtons }, ...buttons);
    };
    const wheel = element("input", { type: "color", value: current.slice(0, 7) || "#808080", ariaLabel: "Any colour" });
    const typed = element("input", {
      type: "text",
      value: current,
      ariaLabel: "A colour's name or code",
      spellcheck: false,
    });
    const done = () => answer(typed.value.trim());
    wheel.oninput = () => (typed.value = wheel.value);
    onEnter(typed, done);
    const usual = [
      grid(READY_MADE.map((hex) => [hex, hex])),
      element(
        "div",
        { className: "cluster" },
        wheel,
        typed,
        element("button", { className: "primary", onclick: done }, "Use"),
      ),
    ];
    if (!isForLayer) return usual;
    const theme = grid((shown.deck?.game.colours ?? []).map(({ name, hex }) => [name, hex]));
    const columns = (shown.deck?.table.columns ?? []).filter(({ key }) => /colou?r|tint|farbe|couleur/.test(key));
    const others = element(
      "div",
      { className: "menu" },
      element("button", { onclick: () => answer({ column: "tint" }) }, "The colour of each card's type"),
      ...columns.map(({ header, field }) =>
        element("button", { onclick: () => answer({ column: field }) }, `From the column ${header}`),
      ),
      element("button", { onclick: () => answer("") }, "None"),
    );
    return [element("h3", {}, "Theme"), theme, element("h3", {}, "Others"), ...usual, others];
  });
}
