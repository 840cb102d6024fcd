// @ts-check
// The settings of the chosen layer: what it shows, where it lies, and every key that it can use.

import { cellField } from "./card-panel.js";
import { saveNow } from "./changing.js";
import { dropDown, field, hint, opener, section, textArea, textBox } from "./controls.js";
import { element, find, inWords, patch, tool } from "./dom.js";
import { poseOf } from "./geometry.js";
import { asTyped, fadeControl, keyField, labelOf, saverOf, toggle } from "./key-controls.js";
import { nudgeTo } from "./moving.js";
import { pick } from "./picker.js";
import { heldPose, stage } from "./stage.js";
import { about, chosenLayer, onShow, shown } from "./store.js";

/** @import { Box, Column, Layer, Value } from "./types.js" */
/** @import { Part } from "./dom.js" */

const STYLES = ["bold", "italic", "upper"];
const LETTERING = ["font", "size", "color", "align", "valign"];
const PICTURE = ["fit", "icon_size"];
const SHAPE = ["shape", "fill", "stroke", "stroke_width", "radius", "opacity"];
const PLACED_BY_HAND = ["box", "offset", "rotate"];

/** The column that it prints, even by way of a built-in template. @param {Layer} layer @returns {Column | undefined} */
export function columnOf(layer) {
  const written = layer.written[layer.kind];
  const columns = shown.deck?.table.columns ?? [];
  if (!written || typeof written === "string" || Array.isArray(written)) return undefined;
  const name = "column" in written ? written.column : layer.inherited ? layer.path.at(-1) : "";
  return (
    columns.find((column) => column.field === name) ?? columns.find((column) => column.role && column.role === name)
  );
}

/** @param {Layer} layer @param {string} kind @param {(keys: Record<string, Value>) => unknown} save */
async function pickContent(layer, kind, save) {
  const picked = await pick(kind, { current: asTyped(layer.written[layer.kind]) });
  if (picked) save({ [layer.kind === "art" ? "art" : kind]: picked });
}

/** @param {Layer} layer @returns {Part} */
function sourceField(layer) {
  const [{ kind }, written, save] = [layer, layer.written[layer.kind], saverOf(layer)];
  const columns = shown.deck?.table.columns ?? [];
  const isFixed = typeof written === "string";
  const bound = columnOf(layer);
  /** @type {[string, string][]} */
  const fixed =
    kind === "text"
      ? [["text", "The same words on all"]]
      : [
          ["icon", "One icon on all"],
          ["picture", "One picture on all"],
        ];
  const fixedKind = kind !== "art" ? kind : asTyped(written).includes(".") ? "picture" : "icon";
  const value = isFixed ? fixedKind : bound ? `column ${bound.field}` : "formula";
  /** @type {[string, string][]} */
  const options = [
    ...columns.map(
      ({ field: name, header }) => /** @type {[string, string]} */ ([`column ${name}`, `Column: ${header}`]),
    ),
    ...fixed,
  ];
  if (value === "formula") options.unshift([value, layer.own.includes(kind) ? "A formula" : "Automatic"]);
  const chooseSource = (/** @type {string} */ source) => {
    if (source.startsWith("column "))
      return save({ [kind === "text" ? kind : "art"]: { column: source.slice("column ".length) } });
    return source === "text" ? save({ text: String(layer.values.text || "Text") }) : pickContent(layer, source, save);
  };
  const reset =
    layer.inherited && layer.own.includes(kind)
      ? [tool("reset", "Reset what it shows", () => save({ [kind]: null }))]
      : [];
  return {
    key: "source",
    data: [about(), layer.path, options, value, reset.length],
    build: () => field("Shows", "Where its content comes from.", dropDown(options, value, chooseSource), ...reset),
  };
}

/** @param {Layer} layer @returns {Part[]} */
function content(layer) {
  const [{ kind }, written, save] = [layer, layer.written[layer.kind], saverOf(layer)];
  if (!["text", "icon", "picture", "art"].includes(kind)) return [];
  const [column, text] = [columnOf(layer), asTyped(written)];
  const part = (/** @type {() => HTMLElement} */ build) => [
    sourceField(layer),
    { key: `content ${layer.path}`, data: [about(), written], build },
  ];
  if (column) return [sourceField(layer), ...cellField(column, "On this card")];
  if (typeof written === "string" && kind === "text") {
    return part(() =>
      field(
        "Words",
        "",
        textArea(text, (typed, run) => typed.trim() && save({ text: typed }, run)),
      ),
    );
  }
  if (typeof written === "string") {
    const what = text.includes(".") ? "picture" : "icon";
    return part(() =>
      field(
        inWords(what),
        "",
        opener(() => pickContent(layer, what, save), text),
      ),
    );
  }
  if (layer.inherited && !layer.own.includes(kind)) return [sourceField(layer)];
  return part(() =>
    field(
      "Formula",
      "",
      textBox(text, (formula) => save({ [kind]: { formula } })),
    ),
  );
}

/** @param {Layer} layer @returns {Part[]} */
function position(layer) {
  const pose = poseOf(layer, stage.copy);
  if (!pose) return [];
  const place = (/** @type {number} */ at, /** @type {string} */ typed) => {
    const [now, number] = [heldPose(), Number(typed.replace(",", ".").replace(/mm|°/, "").trim() || NaN)];
    if (!now || Number.isNaN(number)) return;
    nudgeTo(
      at === 4
        ? { ...now, rotate: number }
        : { ...now, box: /** @type {Box} */ (now.box.with(at, at > 1 ? Math.max(0, number) : number)) },
    );
    saveNow();
  };
  const labels = ["Left", "Top", "Width", "Height", "Rotate"];
  const parts = [...pose.box, pose.rotate].map((length, at) => ({
    key: labels[at],
    data: [about(), layer.path, length],
    build() {
      const made = field(
        labels[at],
        at < 4 ? "In mm" : "In degrees",
        textBox(String(+length.toFixed(2)), (typed) => place(at, typed), { step: at < 4 ? 0.5 : 1 }),
      );
      made.classList.add("half");
      return made;
    },
  }));
  const moves = PLACED_BY_HAND.filter((key) => layer.own.includes(key) && (layer.inherited || key === "offset"));
  const putBack = () => saverOf(layer)(Object.fromEntries(moves.map((key) => [key, null])));
  const build = () => element("button", { className: "link half", onclick: putBack }, "Put it back");
  return moves.length ? [...parts, { key: "reset", data: [about(), layer.path, moves], build }] : parts;
}

/** @param {Layer} layer @returns {Part} */
function styles(layer) {
  const [save, isOn] = [saverOf(layer), STYLES.map((name) => layer.values[name] === "yes")];
  const buttons = () =>
    STYLES.map((name, at) => toggle(name, labelOf(name), isOn[at], () => save({ [name]: isOn[at] ? "no" : "yes" })));
  return {
    key: "styles",
    data: [about(), layer.path, isOn],
    build: () => field("Style", "", element("div", { className: "cluster" }, ...buttons())),
  };
}

/** @param {Layer} layer @returns {Part[]} */
function partsOf(layer) {
  const usable = (shown.deck?.keys ?? []).filter((key) => !key.isContent && !layer.useless.includes(key.name));
  const fields = (/** @type {string[]} */ names) =>
    names.flatMap((name) => usable.filter((key) => key.name === name)).map((key) => keyField(key, layer));
  const isText = layer.kind === "text";
  const looks = fields(isText ? LETTERING : ["color", ...PICTURE]);
  if (isText) looks.splice(3, 0, styles(layer));
  const shape = fields(SHAPE);
  const fade = () => fadeControl(layer, (fill) => saverOf(layer)({ fill }));
  const fillAt = shape.findIndex(({ key }) => key === "fill");
  if (layer.written.fill && fillAt >= 0)
    shape.splice(fillAt + 1, 0, { key: "fade", data: shape[fillAt].data, build: fade });
  const placed = new Set([...[...looks, ...shape].map(({ key }) => key), ...PLACED_BY_HAND, ...(isText ? STYLES : [])]);
  return [
    ...section(inWords(layer.path.at(-1) ?? "") + " ", content(layer)),
    ...section(isText ? "Lettering" : "Look", looks),
    ...(layer.kind ? [] : section("Shape", shape)),
    ...section("Position, mm", position(layer)),
    ...(layer.kind ? section("Background", shape) : []),
    ...section("More settings", fields(usable.map(({ name }) => name).filter((name) => !placed.has(name))), true),
  ];
}

onShow(() => {
  const layer = chosenLayer();
  patch(
    find("layer-panel"),
    layer ? partsOf(layer) : [hint("Click a part of the card, or choose a layer in the list.")],
  );
});
