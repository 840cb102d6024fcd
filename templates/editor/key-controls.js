// @ts-check
// A control for any key of a layer, chosen by what the server's table of keys says that it holds.

import { change } from "./changing.js";
import { pickColour, swatch } from "./colour-picker.js";
import { dropDown, field, opener, textBox } from "./controls.js";
import { element, inWords, symbol, tool } from "./dom.js";
import { pickFont } from "./picker.js";
import { about, shown } from "./store.js";

/** @import { Key, Layer, Single, Value } from "./types.js" */
/** @typedef {(value: ?Value) => unknown} Save null gives the key back to the template */

/** Where a key's own name would puzzle. @type {Record<string, string>} */
const LABELS = {
  color: "Colour",
  size: "Size, pt",
  min_size: "Shrinks to",
  valign: "Vertical",
  stroke: "Border",
  stroke_width: "Border, mm",
  radius: "Corners",
  outline_width: "Outline, mm",
  when: "Only when",
  upper: "Capitals",
  decor: "Decoration",
  spacing: "Letter gap",
  gradient: "Direction",
  flip: "Mirror",
};
/** @type {Record<string, number>} */
const STEPS = {
  size: 0.5,
  min_size: 0.5,
  stroke_width: 0.1,
  outline_width: 0.1,
  line_height: 0.05,
  spacing: 0.01,
  radius: 0.5,
};

/** @param {string} name */
export const labelOf = (name) => LABELS[name] ?? inWords(name);

/** For the layer as it is now, even if another is chosen by the time of the save. @param {Layer} layer */
export function saverOf(layer) {
  const target = { ...about(), layer: layer.path };
  return (/** @type {Record<string, ?Value>} */ keys, run = "") => {
    const label = `changing the ${labelOf(Object.keys(keys)[0]).split(",")[0].toLowerCase()} of ${layer.path.at(-1)}`;
    return change("set_layer", label, { ...target, keys, run });
  };
}

/** @param {Value | undefined} value @returns {string} */
export function asTyped(value = "") {
  if (Array.isArray(value)) return value.map(asTyped).join(", ");
  if (typeof value === "string") return value;
  return "column" in value ? `{{ ${value.column} }}` : "formula" in value ? value.formula : "";
}

/** @param {Key} key @param {Layer} layer @param {Save} save */
function colourControl({ name }, { written, values }, save) {
  const [first, ...others] = [written[name] ?? []].flat();
  const words = typeof first === "string" ? inWords(first) : first ? "Varies by card" : "None";
  const open = async (/** @type {HTMLElement} */ button) => {
    const colour = await pickColour(button, [values[name] ?? ""].flat()[0], true);
    if (colour !== null) save(colour && others.length ? [colour, ...others] : colour);
  };
  if (first || name !== "color") return opener(open, swatch(values[name]), words);
  return opener(open, swatch(shown.deck?.game.colours.find((colour) => colour.name === "ink")?.hex), "Ink");
}

/** The last colour of a gradient. @param {Layer} layer @param {Save} save */
export function fadeControl({ written, values }, save) {
  const [first, ...others] = [written.fill].flat();
  const hex = others.length ? [values.fill ?? ""].flat().at(-1) : undefined;
  const open = async (/** @type {HTMLElement} */ button) => {
    const colour = await pickColour(button, hex ?? "", true);
    if (colour !== null) save(colour ? [first, ...others.slice(0, -1), colour] : first);
  };
  const last = others.at(-1);
  return field(
    "Fade to",
    "A second colour makes a gradient.",
    opener(open, swatch(hex), typeof last === "string" ? inWords(last) : last ? "Varies by card" : "None"),
  );
}

/** @param {Layer} layer @param {Save} save */
function fontControl({ values }, save) {
  const fonts = shown.deck?.game.fonts ?? [];
  const current = String(values.font ?? (fonts[1]?.name || "Fira Sans"));
  /** @type {[string, string][]} */
  const extras = fonts.map(({ use, name }) => [`The theme's ${use} font${name && `, ${name}`}`, use]);
  return opener(async () => {
    const font = await pickFont({ current, extras });
    if (font) save(font);
  }, current);
}

/** @param {string} name @param {string} label @param {boolean} isOn @param {() => unknown} press */
export function toggle(name, label, isOn, press) {
  return element(
    "button",
    { className: "tool", title: label, ariaLabel: label, ariaPressed: String(isOn), onclick: press },
    symbol(name),
  );
}

/** @param {Key} key @param {Layer} layer @param {Save} save */
function alignControl({ name, options }, { values, kind }, save) {
  const usual = kind === "text" ? options[0] : name === "align" ? "center" : "middle";
  const offered = options.filter((option) =>
    name === "valign" ? option !== "center" : option !== "justify" || kind === "text",
  );
  const buttons = offered.map((option) =>
    toggle(`${name}-${option}`, `Align ${option}`, option === (values[name] ?? usual), () => save(option)),
  );
  return element("div", { className: "cluster" }, ...buttons);
}

/** @param {Key} key @param {Layer} layer @param {Save} save */
function shareControl({ name }, { values }, save) {
  const slider = element("input", {
    type: "range",
    min: "0",
    max: "100",
    value: String(100 * Number(values[name] ?? 1)),
  });
  slider.onchange = () => save(`${slider.value}%`);
  return slider;
}

/** @param {Key} key @param {Layer} layer @param {Save} save */
function typedControl({ name, counts }, { written, values, own }, save) {
  const text = asTyped(written[name]);
  const isCondition = name === "when";
  // A formula is shown by its result, and typing takes its place.
  const isFormula = /\{[{%]|\d\s*u\b|\b_/.test(text);
  const isWorkedOut = isFormula && !(own.includes(name) && (isCondition || name === "repeat" || !values[name]));
  const columns = (shown.deck?.table.columns ?? []).map((column) => column.field);
  const suggestions = isCondition ? columns : name === "repeat" ? columns.map((column) => `{{ ${column} }}`) : [];
  const single = (/** @type {string} */ part) =>
    /** @type {Single} */ (isCondition || /\{[{%]/.test(part) ? { formula: part } : part);
  const parse = (/** @type {string} */ typed) => {
    const parts = counts.length && !typed.includes("{") ? typed.split(",").map((part) => part.trim()) : [typed];
    return typed.trim() ? (parts.length > 1 ? parts.map(single) : single(typed.trim())) : null;
  };
  const result = isCondition
    ? ""
    : [values[name] ?? { size: "9", min_size: "6", line_height: "1.2" }[name] ?? []].flat().join(", ");
  const placeholder = result || (isWorkedOut ? "Automatic" : "");
  return textBox(isWorkedOut ? "" : text, (typed) => save(parse(typed)), {
    title: isWorkedOut ? `Worked out from ${text}` : "",
    placeholder,
    suggestions,
    step: STEPS[name],
  });
}

/** @param {Key} key @param {Layer} layer @param {Save} save @returns {HTMLElement} */
function controlFor(key, layer, save) {
  const value = layer.values[key.name];
  if (key.holds === "colour") return colourControl(key, layer, save);
  if (key.holds === "font") return fontControl(layer, save);
  if (key.holds === "share" && !key.counts.length) return shareControl(key, layer, save);
  if (key.holds === "flag") {
    return element("input", {
      type: "checkbox",
      checked: value === "yes",
      onchange: () => save(value === "yes" ? "no" : "yes"),
    });
  }
  if (key.name === "align" || key.name === "valign") return alignControl(key, layer, save);
  if (!key.options.length) return typedControl(key, layer, save);
  /** @type {[string, string][]} */
  const options = key.options.map((option) => [option, option === "rect" ? "Rectangle" : inWords(option)]);
  return dropDown([["", "As usual"], ...options], String(value ?? ""), (option) => save(option || null));
}

/** @param {Key} key @param {Layer} layer @returns {import("./dom.js").Part} */
export function keyField(key, layer) {
  const { name } = key;
  const saveKeys = saverOf(layer);
  // A layer of the kit's own has nothing to override, so a blank key is left out.
  const save = (/** @type {?Value} */ value) => saveKeys({ [name]: value === "" && !layer.inherited ? null : value });
  const canReset = layer.inherited && layer.own.includes(name);
  const reset = canReset ? [tool("reset", `Reset ${labelOf(name).toLowerCase()}`, () => save(null))] : [];
  return {
    key: name,
    data: [
      about(),
      layer.path,
      layer.written[name],
      layer.values[name],
      canReset,
      key.holds === "font" && shown.deck?.game.fonts,
    ],
    build: () => field(labelOf(name), key.about, controlFor(key, layer, save), ...reset),
  };
}
