// @ts-check
// The list of layers, from the top down: choosing, reordering, copying and removing them.

import { change, saveNow } from "./changing.js";
import { element, find, findInput, inWords, patch, symbol } from "./dom.js";
import { boundsOf } from "./geometry.js";
import { openTab } from "./inspector.js";
import { heldPose, showHovered, stage } from "./stage.js";
import { choose, chosen, chosenLayer, isSamePath, onShow, show, shown } from "./store.js";

/** @import { Layer } from "./types.js" */

let showsIdle = false;
/** @type {?Layer} */
let dragged = null;

/** @param {Layer} layer */
const nameOf = (layer) => layer.path.at(-1) ?? "";

/** @param {string[]} group @returns {Layer[]} from the bottom up */
const layersIn = (group) => (shown.face?.layers ?? []).filter((layer) => isSamePath(layer.path.slice(0, -1), group));

/** A built-in template has many layers that a given deck never uses. @param {Layer} layer */
const isListed = (layer) =>
  showsIdle || layer.boxes.length > 0 || !layer.inherited || isSamePath(layer.path, chosen.layer);

/** @param {string[]} group @returns {Layer[]} */
const listed = (group = []) =>
  layersIn(group)
    .filter(isListed)
    .reverse()
    .flatMap((layer) => [layer, ...listed(layer.path)]);

/** @param {Layer} layer */
function chooseLayer(layer) {
  saveNow();
  Object.assign(stage, { copy: 0, pose: null });
  choose({ layer: layer.path });
  openTab("layer");
  find("layers").querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Layer} layer @param {Layer} other one of the same group, whose place it takes */
function reorder(layer, other) {
  const position = layersIn(layer.path.slice(0, -1)).findIndex(({ path }) => isSamePath(path, other.path));
  if (position >= 0) change("reorder_layer", `reordering ${nameOf(layer)}`, { layer: layer.path, position });
}

/** @param {number} by 1 for the layer above the chosen one, and -1 for the one below */
function neighbour(by) {
  const layer = chosenLayer();
  const siblings = layer ? layersIn(layer.path.slice(0, -1)).filter(isListed) : [];
  return layer && siblings[siblings.indexOf(layer) + by];
}

/** @param {number} by */
function shift(by) {
  const [layer, other] = [chosenLayer(), neighbour(by)];
  if (layer && other) reorder(layer, other);
}

export function removeLayer() {
  const layer = chosenLayer();
  saveNow();
  if (layer) change("remove_layer", `removing ${nameOf(layer)}`, { layer: layer.path });
}

export function copyLayer() {
  const [layer, pose] = [chosenLayer(), heldPose()];
  if (!layer || !pose) return;
  saveNow();
  const [x, y, width, height] = boundsOf({ ...pose, rotate: 0 });
  change("copy_layer", `copying ${nameOf(layer)}`, { layer: layer.path, box: [x + 2, y + 2, width, height] });
}

/** @param {string[]} path */
const layerAt = (path) => /** @type {Layer} */ (shown.face?.layers.find((layer) => isSamePath(layer.path, path)));

/** @param {Layer} layer */
function item({ path, kind }) {
  const made = element(
    "li",
    { role: "option", draggable: true },
    symbol(kind),
    element("span", { dir: "auto" }, inWords(path.at(-1) ?? "")),
  );
  made.style.setProperty("--depth", String(path.length - 1));
  made.onclick = () => chooseLayer(layerAt(path));
  made.onpointerenter = () => showHovered(layerAt(path));
  made.onpointerleave = () => showHovered(undefined);
  made.ondragstart = () => (dragged = layerAt(path));
  made.ondragend = () => (dragged = null);
  made.ondragover = (event) => {
    if (!dragged || !isSamePath(dragged.path.slice(0, -1), path.slice(0, -1))) return;
    event.preventDefault();
    made.classList.add("target");
  };
  made.ondragleave = () => made.classList.remove("target");
  made.ondrop = () => {
    made.classList.remove("target");
    if (dragged) reorder(dragged, layerAt(path));
  };
  return made;
}

/** @returns {import("./dom.js").Part[]} */
function foot() {
  const { layers = [], removed = [], file = "" } = shown.face ?? {};
  const idle = layers.filter((layer) => !layer.boxes.length && layer.inherited).length;
  const link = (/** @type {string} */ words, /** @type {() => unknown} */ onclick) =>
    element("button", { className: "link", onclick }, words);
  const toggle = () => {
    showsIdle = !showsIdle;
    show();
  };
  const variant = shown.state?.variant;
  const where = variant && file.toLowerCase().startsWith("game.y") ? `${file}, under the variant ${variant}` : file;
  return [
    ...(idle
      ? [
          {
            key: "idle",
            data: [idle, showsIdle],
            build: () => element("p", {}, link(`${showsIdle ? "Hide" : "Show"} ${idle} unused`, toggle)),
          },
        ]
      : []),
    ...removed.map((layer) => ({
      key: `removed ${layer}`,
      data: layer,
      build: () =>
        link(`Restore ${layer.at(-1)}`, () => change("restore_layer", `restoring ${layer.at(-1)}`, { layer })),
    })),
    ...(file
      ? [
          {
            key: "file",
            data: where,
            build: () => element("p", { className: "hint" }, `Each change is saved in ${where}.`),
          },
        ]
      : []),
  ];
}

onShow(() => {
  find("layers").removeAttribute("aria-activedescendant");
  const parts = listed().map((layer, position) => ({
    key: JSON.stringify(layer.path),
    data: layer.kind,
    build: () => item(layer),
    update(/** @type {HTMLElement} */ made) {
      const isChosen = isSamePath(layer.path, chosen.layer);
      Object.assign(made, { id: `layer-${position}`, ariaSelected: String(isChosen) });
      made.classList.toggle("idle", !layer.boxes.length);
      if (isChosen) find("layers").setAttribute("aria-activedescendant", made.id);
    },
  }));
  patch(find("layers"), parts);
  patch(find("layers-foot"), foot());
  const name = chosen.layer?.at(-1);
  const isCovered = shown.state?.problems.some(
    ({ code, message, hint }) =>
      code === "unseen-text" && hint.includes("'over'") && `${message} ${hint}`.includes(`Layer '${name}'`),
  );
  find("to-front").hidden = !isCovered || !neighbour(1);
  findInput("raise").disabled = !neighbour(1);
  findInput("lower").disabled = !neighbour(-1);
  findInput("copy-layer").disabled = !chosenLayer()?.boxes.length;
  findInput("remove-layer").disabled = !chosenLayer();
});

find("layers").onkeydown = (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (event.key === "Enter") find("stage").focus();
  if (!by) return;
  event.preventDefault();
  if (event.altKey) return shift(by);
  const layers = listed();
  const next =
    layers[layers.findIndex((layer) => isSamePath(layer.path, chosen.layer)) - by] ?? chosenLayer() ?? layers[0];
  if (next) chooseLayer(next);
};
find("to-front").onclick = () => {
  const layer = chosenLayer();
  if (layer) reorder(layer, layersIn(layer.path.slice(0, -1)).at(-1) ?? layer);
};
find("raise").onclick = () => shift(1);
find("lower").onclick = () => shift(-1);
find("copy-layer").onclick = copyLayer;
find("remove-layer").onclick = removeLayer;
