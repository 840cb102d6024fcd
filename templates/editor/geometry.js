// @ts-check
// Where a layer lies on its card, and where a drag takes it. Lengths are mm.

/** @import { Box, Layer } from "./types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{box: Box, rotate: number, pivot: [number, number], outer: DOMMatrix}} Pose `outer` is its groups' turn */

/** One for each copy of the layer. @param {Layer} layer @returns {Pose[]} */
export function posesOf({ boxes, rotate, pivot }) {
  return boxes.map(({ box, outer }) => ({ box, rotate, pivot, outer: new DOMMatrix(outer) }));
}

/** What the handles hold: a row of repeats as a whole, or else one copy. @param {Layer} layer @returns {Pose | undefined} */
export function poseOf(layer, copy = 0) {
  const poses = posesOf(layer);
  if (poses.length < 2 || layer.rotate || !("repeat" in layer.written)) return poses[copy] ?? poses[0];
  return { ...poses[0], box: enclosing(poses.flatMap(({ box }) => cornersOf(box))) };
}

/** @param {Box} box @param {number} across @param {number} down */
export const pointIn = ([x, y, width, height], across, down) => ({ x: x + across * width, y: y + down * height });

/** @param {Box} box */
const cornersOf = (box) => [pointIn(box, 0, 0), pointIn(box, 1, 0), pointIn(box, 1, 1), pointIn(box, 0, 1)];

/** @param {Point[]} points @returns {Box} */
function enclosing(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {Pose} pose */
function ownTurn({ box, rotate, pivot }) {
  const { x, y } = pointIn(box, ...pivot);
  return new DOMMatrix().translate(x, y).rotate(rotate).translate(-x, -y);
}

/** From the layer's box to the card. @param {Pose} pose */
export const matrixOf = (pose) => pose.outer.multiply(ownTurn(pose));

/** @param {Pose} pose */
export const outlineOf = (pose) => cornersOf(pose.box).map((corner) => matrixOf(pose).transformPoint(corner));

/** @param {Pose} pose */
export const boundsOf = (pose) => enclosing(outlineOf(pose));

/** @param {Pose} pose @param {Point} point @param {number} slack */
export function contains(pose, point, slack) {
  const { x, y } = matrixOf(pose).inverse().transformPoint(point);
  const [left, top, width, height] = pose.box;
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

/** A step on the card, as it is seen from inside a matrix. @param {DOMMatrix} matrix @param {Point} step */
const stepWithin = (matrix, { x, y }) => matrix.inverse().transformPoint({ x, y, z: 0, w: 0 });

/** @param {Pose} pose @param {Point} step on the card @returns {Pose} */
export function moved(pose, step) {
  const { x, y } = stepWithin(pose.outer, step);
  const [left, top, width, height] = pose.box;
  return { ...pose, box: [left + x, top + y, width, height] };
}

const SMALLEST = 1;

/**
 * The opposite edges stay where they are, however the layer is turned.
 * @param {Pose} pose
 * @param {[number, number]} handle as shares across and down its box
 * @param {Point} step on the card
 * @param {boolean} keepsShape
 * @returns {Pose}
 */
export function resized(pose, [across, down], step, keepsShape) {
  const { x, y } = stepWithin(matrixOf(pose), step);
  const [left, top, oldWidth, oldHeight] = pose.box;
  const width = across === 0.5 ? oldWidth : Math.max(SMALLEST, oldWidth + (2 * across - 1) * x);
  let height = down === 0.5 ? oldHeight : Math.max(SMALLEST, oldHeight + (2 * down - 1) * y);
  if (keepsShape && across !== 0.5 && down !== 0.5 && oldWidth) height = (width * oldHeight) / oldWidth;
  const unturned = [left + (1 - across) * (oldWidth - width), top + (1 - down) * (oldHeight - height), width, height];
  const pivot = ownTurn(pose).transformPoint(pointIn(/** @type {Box} */ (unturned), ...pose.pivot));
  return { ...pose, box: [pivot.x - pose.pivot[0] * width, pivot.y - pose.pivot[1] * height, width, height] };
}

/** @param {Pose} pose @param {Point} from @param {Point} to @returns {number} the new angle */
export function turned(pose, from, to) {
  const pivot = pointIn(pose.box, ...pose.pivot);
  const angle = (/** @type {Point} */ point) => {
    const { x, y } = pose.outer.inverse().transformPoint(point);
    return (Math.atan2(y - pivot.y, x - pivot.x) * 180) / Math.PI;
  };
  return withinHalfTurn(pose.rotate + angle(to) - angle(from));
}

/** @param {number} degrees */
export const withinHalfTurn = (degrees) => 180 - ((((180 - degrees) % 360) + 360) % 360);

/** Takes a drawing of the layer from one pose to another. @param {Pose} from @param {Pose} to @param {boolean} stretches */
export function between(from, to, stretches) {
  const [before, after] = [pointIn(from.box, 0.5, 0.5), pointIn(to.box, 0.5, 0.5)];
  const [across, down] = [2, 3].map((side) => (stretches && from.box[side] ? to.box[side] / from.box[side] : 1));
  const inside = new DOMMatrix().translate(after.x, after.y).scale(across, down).translate(-before.x, -before.y);
  return matrixOf(to).multiply(inside).multiply(matrixOf(from).inverse());
}
