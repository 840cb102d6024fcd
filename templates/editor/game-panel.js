// @ts-check
// The game's title, theme and vars, and the size of the component on show.

import { change } from "./changing.js";
import { pickColour, swatch } from "./colour-picker.js";
import { dropDown, field, hint, opener, section, textBox } from "./controls.js";
import { element, find, inWords, patch } from "./dom.js";
import { openTab } from "./inspector.js";
import { pick, pickFont } from "./picker.js";
import { askName } from "./popup.js";
import { onShow, shown } from "./store.js";

/** @import { Deck, Game, Single } from "./types.js" */
/** @import { Part } from "./dom.js" */

/** @param {(string | number)[]} path @param {?Single} value */
const set = (path, value) => value !== null && change("set_game", `changing ${path.at(-1)}`, { path, value });

/** @param {string} label @param {(string | number)[]} path @param {string} value @param {Parameters<typeof textBox>[2]} options */
function typed(label, path, value, options = {}) {
  return {
    key: path.join(),
    data: [value, options],
    build: () =>
      field(
        label,
        "",
        textBox(value, (text) => set(path, text), options),
      ),
  };
}

/** @param {string} words @param {string} question @param {(name: string, button: HTMLElement) => unknown} add @returns {Part} */
function adder(words, question, add) {
  const build = () => {
    const button = element("button", { className: "link" }, words);
    button.onclick = async () => {
      const name = await askName(button, question);
      if (name) add(name, button);
    };
    return button;
  };
  return { key: words, data: "", build };
}

/** @param {Game} game @returns {Part[]} */
function colours(game) {
  const choose = async (/** @type {string} */ name, /** @type {HTMLElement} */ button, hex = "") =>
    set(["theme", "colors", name], await pickColour(button, hex, false));
  const parts = game.colours.map(({ name, written, hex }) => ({
    key: `colour ${name}`,
    data: [written, hex],
    build: () =>
      field(
        inWords(name),
        "",
        opener((button) => choose(name, button, hex), swatch(hex), written),
      ),
  }));
  const types = game.types.map((name) => ({
    key: `type ${name}`,
    data: "",
    build: () =>
      field(
        inWords(name),
        "The colour of cards of this type.",
        opener((button) => choose(name, button), "Automatic"),
      ),
  }));
  return [...parts, ...types, adder("Add a colour", "Its name", choose)];
}

/** @param {Game} game @returns {Part[]} */
function fontsAndEmblem({ fonts, icon }) {
  const choose = async (/** @type {string} */ use, /** @type {string} */ current) =>
    set(["theme", "fonts", use], await pickFont({ current, extras: [["Automatic", ""]] }));
  const chooseIcon = async () =>
    set(["theme", "icon"], await pick("icon", { current: icon, extras: [["No emblem", ""]] }));
  return [
    ...fonts.map(({ use, name }) => ({
      key: use,
      data: name,
      build: () =>
        field(
          `${inWords(use)} font`,
          "",
          opener(() => choose(use, name), name || "Automatic"),
        ),
    })),
    {
      key: "icon",
      data: icon,
      build: () => field("Emblem", "Built-in backs show it.", opener(chooseIcon, inWords(icon) || "None")),
    },
  ];
}

/** @param {Game} game @returns {Part[]} */
function vars(game) {
  const label = (/** @type {(string | number)[]} */ path) =>
    path.map((key) => (typeof key === "number" ? key + 1 : key)).join(" ");
  const isNew = (/** @type {string} */ name) => !game.vars.some(({ path }) => path[0] === name);
  return [
    ...game.vars.map(({ path, value }) => typed(label(path), ["vars", ...path], value)),
    hint("Write a var's name in braces, as in {prize}, to print it in any text."),
    adder("Add a var", "Its name", (name) => isNew(name) && set(["vars", name], "")),
  ];
}

/** @param {Game} game @returns {Part[]} */
function rules({ rules: { use, families, settings } }) {
  const names = [...new Set([use, ...families])].filter(Boolean);
  /** @type {[string, string][]} */
  const options = names.map((name) => [name, families.includes(name) ? inWords(name) : name]);
  const build = () =>
    field(
      "Kind of game",
      "The rules that the bots play by.",
      dropDown([["", "Not played"], ...options], use, (name) => set(["rules", "use"], name)),
    );
  return [
    { key: "use", data: use, build },
    ...settings.map(({ name, value, usual }) => typed(inWords(name), ["rules", name], value, { placeholder: usual })),
  ];
}

/** @param {Deck} deck */
function partsOf({ game, component, noun, size, sizes }) {
  const cut = shown.face?.cut;
  const placeholder = cut ? `${+cut.width.toFixed(1)}x${+cut.height.toFixed(1)}` : "";
  return [
    ...section("Game", [
      typed("Title", ["title"], game.title),
      typed("Players", ["players"], game.players, { placeholder: "Such as 2-4" }),
      typed("Version", ["version"], game.version),
      typed("Credits", ["credits"], game.credits),
      ...(size === null
        ? []
        : [
            typed(`${inWords(noun)} size`, ["components", component, "size"], size, {
              suggestions: sizes,
              placeholder,
            }),
          ]),
    ]),
    ...section("Rules for the bots", rules(game)),
    ...section("Theme colours", colours(game)),
    ...section("Theme fonts and emblem", fontsAndEmblem(game)),
    ...section("Vars", vars(game)),
  ];
}

onShow(() => {
  if (!shown.deck) return;
  patch(find("game-panel"), partsOf(shown.deck));
  find("choose-rules").hidden = Boolean(shown.deck.game.rules.use);
});

find("choose-rules").onclick = () => openTab("game");
