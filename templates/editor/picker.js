// @ts-check
// The large dialog for choosing a template, a font, an icon or a picture, each shown as it would print.

import { setText } from "../preview/common.js";
import { element, find, findDialog, findInput, inWords, setPicture } from "./dom.js";
import { moveAmongButtons } from "./popup.js";
import { askView } from "./server.js";
import { about } from "./store.js";
import { readUpload } from "./uploads.js";

/** @import { Upload } from "./types.js" */

/** @type {Record<string, {title: string, none: string, upload?: string, accept?: string}>} */
const KINDS = {
  template: { title: "Start from a template", none: "" },
  icon: { title: "Choose an icon", none: "No icon has that in its name. Try a simpler word." },
  font: {
    title: "Choose a font",
    none: "No font has that in its name.",
    upload: "Add a font file",
    accept: ".ttf,.otf,.ttc",
  },
  picture: {
    title: "Choose a picture",
    none: "The kit has no such picture yet. Add one from your computer.",
    upload: "Add a picture",
    accept: "image/*",
  },
};

let round = 0;
/** The fonts on offer that are on this computer, and not yet in the kit. @type {Set<string>} */
let installed = new Set();

/** @param {Parameters<typeof pick>[1]} options */
export async function pickFont(options) {
  const font = await pick("font", {
    ...options,
    note: "A font from your computer is needed on any other that prints the kit.",
  });
  return typeof font === "string" && installed.has(font) ? { installed: font } : font;
}

/**
 * @param {string} what
 * @param {{note?: string, current?: string, extras?: [string, string][]}} options `extras` are labels with their values
 * @returns {Promise<?(string | Upload)>}
 */
export function pick(what, { note = "", current = "", extras = [] } = {}) {
  const [dialog, kind, search] = [findDialog("picker"), KINDS[what], findInput("picker-search")];
  return new Promise((resolve) => {
    const answer = (/** @type {?(string | Upload)} */ value) => {
      dialog.close();
      resolve(value);
    };
    dialog.className = what;
    dialog.onclose = () => dialog.open || resolve(null);
    setText(find("picker-title"), kind.title);
    Object.assign(search, {
      value: "",
      hidden: what === "template",
      placeholder: what === "icon" ? "Search 4,000 icons" : "Search",
    });
    search.oninput = () => fill(what, note, current, answer);
    offerUpload(what, answer);
    find("picker-extras").replaceChildren(
      ...extras.map(([label, value]) => element("button", { onclick: () => answer(value) }, label)),
    );
    find("picker-choices").replaceChildren();
    dialog.showModal();
    fill(what, note, current, answer);
  });
}

/** @param {string} what @param {(value: ?Upload) => void} answer */
function offerUpload(what, answer) {
  const [{ upload, accept }, button, input] = [KINDS[what], find("picker-upload"), findInput("picker-file")];
  button.hidden = !upload;
  button.replaceChildren(button.firstChild ?? "", upload ?? "");
  button.onclick = () => input.click();
  Object.assign(input, { value: "", accept });
  input.onchange = async () => input.files?.[0] && answer(await readUpload(input.files[0], what));
}

/** @param {string} what @param {string} note @param {string} current @param {(value: string) => void} answer */
async function fill(what, note, current, answer) {
  const own = ++round;
  /** @type {{choices?: {name: string, about: string, installed?: boolean}[]} | null} */
  const found = await askView("choices", { ...about(), what, words: findInput("picker-search").value });
  if (own !== round) return;
  const choices = found?.choices ?? [];
  installed = new Set(choices.filter((choice) => choice.installed).map(({ name }) => name));
  const buttons = choices.map(({ name, about: title }) => {
    const label = what === "template" || what === "icon" ? inWords(name) : name;
    const properties = { title: title || label, ariaCurrent: String(name === current), onclick: () => answer(name) };
    return element("button", properties, element("span", { className: "sample" }), element("span", {}, label));
  });
  setText(find("picker-note"), choices.length ? note : KINDS[what].none);
  find("picker-choices").replaceChildren(...buttons);
  for (let done = 0; done < choices.length && own === round && findDialog("picker").open;) {
    const wanted = choices.slice(done).map(({ name }) => name);
    const samples = await askView("samples", { ...about(), what, wanted });
    if (!samples?.pictures) return;
    for (const { picture } of samples.pictures)
      setPicture(/** @type {HTMLElement} */ (buttons[done++].firstChild), picture);
  }
}

find("picker-close").onclick = () => findDialog("picker").close();
find("picker-choices").onkeydown = moveAmongButtons;
find("picker-search").onkeydown = (event) => {
  if (event.key !== "ArrowDown" && event.key !== "Enter") return;
  event.preventDefault();
  find("picker-choices").querySelector("button")?.focus();
};
