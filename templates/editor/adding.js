// @ts-check
// New layers, each in the middle of the card and ready to be dragged.

import { change } from "./changing.js";
import { find, findInput, inWords } from "./dom.js";
import { editWords, openTab } from "./inspector.js";
import { pick } from "./picker.js";
import { menu } from "./popup.js";
import { stage } from "./stage.js";
import { onShow, shown } from "./store.js";

/** @import { Column, Value } from "./types.js" */

const POKER = { width: 63.5, height: 88.9 };
const SHAPES = ["rect", "circle", "hex", "diamond", "triangle", "star", "burst", "line"];

/** How much larger than a poker card the piece is, but never so small that a new layer could not be read. */
function scale() {
  const { width, height } = shown.face?.cut ?? POKER;
  return Math.max(0.5, Math.min(width, height) / POKER.width);
}

/** @param {string} name @param {[number, number]} size on a poker card @param {Record<string, Value>} keys */
async function add(name, size, keys) {
  const cut = shown.face?.cut ?? POKER;
  const [width, height] = [
    Math.min(size[0] * scale(), 0.8 * cut.width),
    Math.min(size[1] * scale(), 0.8 * cut.height),
  ].map(Math.round);
  const box = [(cut.width - width) / 2, (cut.height - height) / 2, width, height].map((length) =>
    String(+length.toFixed(2)),
  );
  Object.assign(stage, { copy: 0, pose: null });
  const added = await change("add_layer", `adding ${name}`, { name, keys: { ...keys, box } });
  if (added) {
    openTab("layer");
    find("stage").focus();
  }
  return added;
}

/** @param {(column: Column) => boolean} suits @returns {(string | [string, Column])[]} */
function columnEntries(suits) {
  const columns = (shown.deck?.table.columns ?? []).filter(suits);
  return columns.length
    ? ["From a column", ...columns.map((column) => /** @type {[string, Column]} */ ([column.header, column]))]
    : [];
}

/** Whether its cells could be icons' or files' names. @param {Column} column */
function holdsArt(column) {
  const { columns = [], rows = [] } = shown.deck?.table ?? {};
  const cells = rows.map((row) => row.cells[columns.indexOf(column)]).filter(Boolean);
  return (
    column.role === "art" ||
    /icon|image|picture|symbol/.test(column.key) ||
    cells.some((cell) => /\.(png|jpe?g|svg|webp)$/i.test(cell))
  );
}

find("add-text").onclick = async () => {
  /** @type {(string | [string, Column | "words"])[]} */
  const entries = [["The same words on all", "words"], ...columnEntries((column) => column.role !== "art")];
  const source = await menu(find("add-text"), "Add text", entries);
  if (!source) return;
  const style = { size: String(Math.round(12 * scale())), align: "center", valign: "middle" };
  if (source !== "words")
    add(source.key, [44, source.role === "text" ? 26 : 10], { text: { column: source.field }, ...style });
  else if (await add("label", [44, 10], { text: "Your words", ...style })) editWords();
};

for (const kind of ["icon", "picture"]) {
  find(`add-${kind}`).onclick = async () => {
    /** @type {(string | [string, Column | "one"])[]} */
    const entries = [[`The same ${kind} on all`, "one"], ...columnEntries(holdsArt)];
    const source = entries.length > 1 ? await menu(find(`add-${kind}`), `Add ${kind}`, entries) : "one";
    const side = kind === "icon" ? 14 : 30;
    if (source && source !== "one")
      return add(source.key, [side, side], { art: { column: source.field }, fit: "contain" });
    const picked = source && (await pick(kind));
    if (picked) add(kind, [side, side], kind === "icon" ? { icon: picked } : { picture: picked, fit: "contain" });
  };
}

find("add-shape").onclick = async () => {
  const nameOf = (/** @type {string} */ shape) => ({ rect: "rectangle", hex: "hexagon" })[shape] ?? shape;
  const shape = await menu(
    find("add-shape"),
    "Add a shape",
    SHAPES.map((each) => [inWords(nameOf(each)), each]),
  );
  if (shape === "line") add(shape, [44, 2], { shape, stroke: "ink", stroke_width: "0.4" });
  else if (shape) add(nameOf(shape), shape === "rect" ? [36, 16] : [18, 18], { shape, fill: "accent" });
};

onShow(() => {
  for (const kind of ["text", "icon", "picture", "shape"]) findInput(`add-${kind}`).disabled = !shown.face?.file;
});
