// @ts-check
// The cells of the card on the stage.

import { botsNote } from "./bots.js";
import { pickColour, swatch } from "./colour-picker.js";
import { field, hint, section, textArea, textBox } from "./controls.js";
import { element, find, inWords, patch, symbol, tool } from "./dom.js";
import { pick } from "./picker.js";
import { copyRow, removeRow, setArt, setCells } from "./rows.js";
import { chosenRow, isUnprinted, onShow, shown } from "./store.js";

/** @import { Column, Upload } from "./types.js" */
/** @import { Part } from "./dom.js" */

/** @param {(value: string | Upload) => unknown} save */
function artButtons(save) {
  const choose = async (/** @type {string} */ what) => {
    const art = await pick(what);
    if (art) save(art);
  };
  return [
    tool("icon", "Choose an icon", () => choose("icon")),
    tool("picture", "Choose a picture", () => choose("picture")),
  ];
}

/** @param {string} cell @param {(value: string) => unknown} save */
function colourButton(cell, save) {
  const hex = shown.deck?.game.colours.find(({ name }) => name === cell)?.hex ?? cell;
  const button = element("button", { className: "tool", ariaLabel: "Choose a colour" }, swatch(hex));
  button.onclick = async () => {
    const colour = await pickColour(button, hex.startsWith("#") ? hex : "", false);
    if (typeof colour === "string") save(colour);
  };
  return button;
}

/** @param {Column} column @param {string} label @returns {Part[]} */
export function cellField(column, label = inWords(column.header)) {
  const [table, position] = [shown.deck?.table, chosenRow()];
  const row = table?.rows[position];
  if (!table || !row) return [];
  const at = table.columns.indexOf(column);
  const cell = row.cells[at];
  const save = (/** @type {string | Upload} */ value, run = "") => setCells([[position, column.key, value]], run);
  const isWordy =
    ["text", "flavour"].includes(column.role) ||
    table.rows.some(({ cells }) => cells[at].length > 45 || cells[at].includes("\n"));
  const controls = () => {
    if (table.why) return [element(isWordy ? "textarea" : "input", { value: cell, readOnly: true })];
    if (column.role === "art" || column.key === "icon") return [textBox(cell, save), ...artButtons(save)];
    if (/^colou?r$/.test(column.key)) return [textBox(cell, save), colourButton(cell, save)];
    return [isWordy ? textArea(cell, save) : textBox(cell, save)];
  };
  const key = `${shown.deck?.component} ${position} ${column.key}`;
  const own = { key, data: [cell, label, table.why], build: () => field(label, column.header, ...controls()) };
  return column.role === "text" ? [own, ...botsNote(row)] : [own];
}

/** @returns {Part[]} */
function actions() {
  const { table, noun } = shown.deck ?? {};
  const button = (/** @type {string} */ name, /** @type {string} */ words, /** @type {() => unknown} */ onclick) =>
    element("button", { onclick }, symbol(name), words);
  const art = () => field("Art", "", ...artButtons((value) => setArt(chosenRow(), value)));
  const build = () =>
    element(
      "div",
      { className: "cluster row-actions" },
      button("copy", `Copy ${noun}`, copyRow),
      button("bin", `Remove ${noun}`, removeRow),
    );
  const hasArt = table?.columns.some(({ role, key }) => role === "art" || key === "art");
  return [...(hasArt ? [] : [{ key: "new art", data: "", build: art }]), { key: "actions", data: noun, build }];
}

onShow(() => {
  const table = shown.deck?.table;
  const row = table?.rows[chosenRow()];
  if (!table) return;
  const notes = [table.why, row && isUnprinted(row) ? "This row is not printed." : ""].filter(Boolean).map(hint);
  const cells = row ? [...table.columns.flatMap((column) => cellField(column)), ...(table.why ? [] : actions())] : [];
  patch(find("card-panel"), [
    ...notes,
    ...section(row?.line ? `${table.file}, row ${chosenRow() + 1}` : table.file, cells),
  ]);
});
