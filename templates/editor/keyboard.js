// @ts-check
// Keys: those that work anywhere in the editor, and those that move the chosen layer.

import { step } from "./changing.js";
import { find } from "./dom.js";
import { endDrag } from "./dragging.js";
import { moved, withinHalfTurn } from "./geometry.js";
import { editWords } from "./inspector.js";
import { copyLayer, removeLayer } from "./layer-list.js";
import { nudgeTo } from "./moving.js";
import { heldPose } from "./stage.js";
import { choose } from "./store.js";
import { stepCard } from "./strip.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const TURNS = { "[": -1, "]": 1, "{": -15, "}": 15 };
const [NUDGE, BIG_NUDGE] = [0.25, 2.5]; // mm

/** What a key does on the stage, if anything. @param {KeyboardEvent} event @returns {?(() => unknown)} */
function onStage({ key, shiftKey, ctrlKey, metaKey }) {
  const pose = heldPose();
  if (key === "Escape") return () => endDrag(false) || choose({ layer: null });
  if (key === "Enter") return editWords;
  if (pose && key in TURNS) return () => nudgeTo({ ...pose, rotate: withinHalfTurn(pose.rotate + TURNS[key]) });
  if (!pose || !(key in ARROWS)) return null;
  const [x, y] = ARROWS[key].map((sign) => sign * (shiftKey ? BIG_NUDGE : NUDGE));
  const [left, top, width, height] = pose.box;
  if (!ctrlKey && !metaKey) return () => nudgeTo(moved(pose, { x, y }));
  return () => nudgeTo({ ...pose, box: [left, top, Math.max(1, width + x), Math.max(1, height + y)] });
}

/** What a key does anywhere, if anything. @param {KeyboardEvent} event @returns {?(() => unknown)} */
function anywhere(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  if (document.querySelector("dialog[open]") || target.matches("[data-typing], [type=search]")) return null;
  if (isCommand && key === "z") return () => step(event.shiftKey ? "redo" : "undo");
  if (isCommand && key === "y") return () => step("redo");
  if (!find("editor").offsetParent || target.matches("textarea, select, #grid *")) return null;
  if (key === "pageup" || key === "pagedown") return () => stepCard(key === "pageup" ? -1 : 1);
  if (!target.matches("#stage, #layers")) return null;
  if (isCommand && key === "d") return copyLayer;
  return key === "delete" || key === "backspace" ? removeLayer : null;
}

addEventListener("keydown", (event) => {
  const action = (event.target === find("stage") && onStage(event)) || anywhere(event);
  if (!action) return;
  event.preventDefault();
  action();
});
