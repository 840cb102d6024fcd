// @ts-check
// Pulls a dragged edge or centre on to the cut, the safe zone, the card's centre and other layers.

import { boundsOf, posesOf } from "./geometry.js";

/** @import { Face, Layer } from "./types.js" */
/** @typedef {{x: number[], y: number[]}} Lines */

/** Those of the card come first, and win a tie. @param {Face} face @param {Layer} dragged @returns {Lines} */
export function linesOf({ cut, layers }, dragged) {
  if (!cut) return { x: [], y: [] };
  const isInside = (/** @type {Layer} */ layer) => dragged.path.every((name, depth) => layer.path[depth] === name);
  const boxes = layers
    .filter((layer) => !isInside(layer) && layer.kind !== "layers")
    .flatMap(posesOf)
    .map(boundsOf);
  const along = (/** @type {number} */ whole, /** @type {number} */ axis) => [
    ...[whole / 2, cut.safe, whole - cut.safe, 0, whole],
    ...boxes.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2])),
  ];
  return { x: along(cut.width, 0), y: along(cut.height, 1) };
}

/**
 * How far to shift, so that one of the places meets its nearest line.
 * @param {number[]} places
 * @param {number[]} lines
 * @param {number} reach
 * @returns {{by: number, line: ?number}}
 */
export function snap(places, lines, reach) {
  /** @type {{by: number, line: ?number}} */
  let best = { by: 0, line: null };
  let least = reach;
  lines.forEach((line, position) => {
    for (const place of places) {
      const distance = Math.abs(line - place) * (position < 5 ? 0.7 : 1);
      if (distance < least - 1e-6) [best, least] = [{ by: line - place, line }, distance];
    }
  });
  return best;
}

/** @param {number} degrees @param {boolean} inSteps @param {boolean} isFree */
export function snapAngle(degrees, inSteps, isFree) {
  if (inSteps) return Math.round(degrees / 15) * 15;
  const nearest = Math.round(degrees / 45) * 45;
  return !isFree && Math.abs(degrees - nearest) < 3 ? nearest : Math.round(degrees);
}
