// @ts-check
// The pointer on the card: choosing a layer, and moving, resizing and rotating it.

import { find, findInput } from "./dom.js";
import { boundsOf, contains, matrixOf, moved, pointIn, posesOf, resized, turned } from "./geometry.js";
import { editWords, openTab } from "./inspector.js";
import { hold, moveTo, release } from "./moving.js";
import { linesOf, snap, snapAngle } from "./snapping.js";
import { heldPose, pointOf, showHovered, showSnapLines, stage } from "./stage.js";
import { choose, chosen, chosenLayer, isSamePath, shown } from "./store.js";

/** @import { Layer } from "./types.js" */
/** @import { Point, Pose } from "./geometry.js" */
/** @import { Lines } from "./snapping.js" */
/** @typedef {{start: Point, pose: Pose, handle: string, lines: Lines, hasMoved: boolean}} Drag */

const SLIP = 3; // pixels that a click may move
const REACH = 6; // pixels from which a line pulls

/** @type {?Drag} */
let drag = null;

/** The smallest there, since a background or a border lies under every point. @param {Point} point */
function layerAt(point) {
  const hits = (shown.face?.layers ?? [])
    .filter((layer) => (layer.kind !== "layers" || "fill" in layer.values) && !isBareEdge(layer))
    .flatMap((layer) => posesOf(layer).map((pose, copy) => ({ layer, copy, pose })))
    .filter(({ pose }) => contains(pose, point, 2 / stage.pixelsPerMm));
  const area = (/** @type {{pose: Pose, layer: Layer}} */ { pose, layer }) =>
    pose.box[2] * pose.box[3] * (layer.kind && layer.kind !== "layers" ? 0.5 : 1);
  return hits.reverse().sort((one, other) => area(one) - area(other))[0];
}

/** The cutting guide, which covers the card and can hardly be seen. @param {Layer} layer */
const isBareEdge = ({ kind, values }) => !kind && "stroke" in values && !("fill" in values) && !("box" in values);

/** @param {Point} point */
function chooseAt(point) {
  const hit = layerAt(point);
  if (!isSamePath(hit?.layer.path ?? null, chosen.layer)) stage.pose = null;
  stage.copy = hit?.copy ?? 0;
  choose({ layer: hit?.layer.path ?? null });
  openTab(hit ? "layer" : "card");
}

/** Whether a press here takes hold of what is chosen already, as of a group that was chosen in the list. @param {Point} point */
function isOnChosen(point) {
  const [layer, pose] = [chosenLayer(), heldPose()];
  const isWholeCard =
    pose && pose.box[2] * pose.box[3] > 0.6 * (shown.face?.cut?.width ?? 0) * (shown.face?.cut?.height ?? 0);
  return Boolean(pose && contains(pose, point, 0) && (layer?.kind === "layers" || !isWholeCard));
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button || /** @type {Element} */ (event.target).closest("button")) return;
  find("stage").focus({ preventScroll: true });
  const start = pointOf(event);
  const handle = /** @type {SVGElement} */ (event.target).dataset.handle ?? "";
  if (!handle && !isOnChosen(start)) chooseAt(start);
  const [layer, pose] = [chosenLayer(), heldPose()];
  if (!layer || !pose || !shown.face) return;
  drag = { start, pose, handle, lines: linesOf(shown.face, layer), hasMoved: false };
  hold();
  find("stage").setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function follow(event) {
  const point = pointOf(event);
  if (!drag) return showHovered(layerAt(point)?.layer);
  const step = { x: point.x - drag.start.x, y: point.y - drag.start.y };
  drag.hasMoved ||= Math.hypot(step.x, step.y) * stage.pixelsPerMm > SLIP;
  if (!drag.hasMoved) return;
  showHovered(undefined);
  find("card").classList.add("dragging");
  const isFree = event.altKey || !findInput("snap").checked;
  if (drag.handle === "turn") {
    return moveTo({ ...drag.pose, rotate: snapAngle(turned(drag.pose, drag.start, point), event.shiftKey, isFree) });
  }
  const tenths = { x: Math.round(step.x * 10) / 10, y: Math.round(step.y * 10) / 10 };
  moveTo((drag.handle ? resizedBy : movedBy)(drag, tenths, isFree ? 0 : REACH / stage.pixelsPerMm, event.shiftKey));
}

/** @param {Drag} drag @param {Point} step @param {number} reach @param {boolean} isStraight */
function movedBy({ pose, lines }, step, reach, isStraight) {
  const fixed = isStraight ? (Math.abs(step.x) > Math.abs(step.y) ? "y" : "x") : "";
  if (fixed) step[fixed] = 0;
  const [left, top, width, height] = boundsOf(moved(pose, step));
  const x = snap([left + width / 2, left, left + width], lines.x, fixed === "x" ? 0 : reach);
  const y = snap([top + height / 2, top, top + height], lines.y, fixed === "y" ? 0 : reach);
  showSnapLines(x.line, y.line);
  return moved(pose, { x: step.x + x.by, y: step.y + y.by });
}

/** @param {Drag} drag @param {Point} step @param {number} reach @param {boolean} keepsShape */
function resizedBy({ pose, lines, handle }, step, reach, keepsShape) {
  const [across, down] = handle.split(",").map(Number);
  const matrix = matrixOf(pose);
  const held = matrix.transformPoint(pointIn(pose.box, across, down));
  const isUpright = Math.abs(matrix.b) < 1e-6;
  const x = snap([held.x + step.x], lines.x, isUpright && across !== 0.5 ? reach : 0);
  const y = snap([held.y + step.y], lines.y, isUpright && down !== 0.5 && !keepsShape ? reach : 0);
  showSnapLines(x.line, y.line);
  return resized(pose, [across, down], { x: step.x + x.by, y: step.y + y.by }, keepsShape);
}

/** @param {boolean} keeps */
export function endDrag(keeps) {
  const ended = drag;
  if (!ended) return false;
  drag = null;
  find("card").classList.remove("dragging");
  showSnapLines(null, null);
  release(keeps);
  if (keeps && !ended.hasMoved && !ended.handle) chooseAt(ended.start);
  return true;
}

Object.assign(find("stage"), {
  onpointerdown: press,
  onpointermove: follow,
  onpointerup: () => endDrag(true),
  onpointercancel: () => endDrag(false),
  onpointerleave: () => showHovered(undefined),
  ondblclick: editWords,
});
