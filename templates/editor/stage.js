// @ts-check
// The card being worked on: its picture, its margins, and the handles of the chosen layer.

import { makeSvg, setText, showProblems } from "../preview/common.js";
import { find, findInput, setPicture } from "./dom.js";
import { between, matrixOf, outlineOf, pointIn, poseOf, posesOf } from "./geometry.js";
import { askView } from "./server.js";
import { about, chosen, chosenLayer, isSamePath, onShow, shown } from "./store.js";

/** @import { Layer } from "./types.js" */
/** @import { Point, Pose } from "./geometry.js" */

const HANDLES = [0, 0.5, 1].flatMap((down) => [0, 0.5, 1].map((across) => [across, down])).toSpliced(4, 1);
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const ROOM = 64; // pixels round the card

/** `pose` is where the chosen layer is being taken, until the true drawing has it there. */
export const stage = { pixelsPerMm: 1, copy: 0, pose: /** @type {?Pose} */ (null) };

/** The layer whose two pictures are ready, and where it lies in them. @type {?{key: string, from: ?Pose}} */
let lifted = null;

/** @param {{clientX: number, clientY: number}} event @returns {Point} */
export function pointOf({ clientX, clientY }) {
  const { left, top } = find("card").getBoundingClientRect();
  const bleed = shown.face?.cut?.bleed ?? 0;
  return { x: (clientX - left) / stage.pixelsPerMm - bleed, y: (clientY - top) / stage.pixelsPerMm - bleed };
}

export function heldPose() {
  const layer = chosenLayer();
  return stage.pose ?? (layer && poseOf(layer, stage.copy));
}

/** @param {Pose} pose @param {string} className */
const outline = (pose, className) =>
  makeSvg("polygon", {
    class: className,
    points: outlineOf(pose)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  });

/** @param {Layer | undefined} layer */
export function showHovered(layer) {
  const poses = layer && !isSamePath(layer.path, chosen.layer) ? posesOf(layer) : [];
  find("hovered").replaceChildren(...poses.map((pose) => outline(pose, "hovered")));
}

/** @param {?number} x @param {?number} y */
export function showSnapLines(x, y) {
  const { width = 0, height = 0, bleed = 0 } = shown.face?.cut ?? {};
  const down = x === null ? "" : `M${x} ${-bleed}V${height + bleed}`;
  const across = y === null ? "" : `M${-bleed} ${y}H${width + bleed}`;
  find("snap-lines").replaceChildren(...(down || across ? [makeSvg("path", { class: "snap", d: down + across })] : []));
}

/** @param {Pose} pose */
function handles(pose) {
  const [matrix, pixel] = [matrixOf(pose), 1 / stage.pixelsPerMm];
  const at = (/** @type {number[]} */ [across, down]) => matrix.transformPoint(pointIn(pose.box, across, down));
  const isRoomy = (/** @type {number[]} */ [across, down]) =>
    (across !== 0.5 || pose.box[2] > 30 * pixel) && (down !== 0.5 || pose.box[3] > 30 * pixel);
  const turn = Math.atan2(matrix.b, matrix.a);
  const squares = HANDLES.filter(isRoomy).map((handle) => {
    const { x, y } = at(handle);
    const eighths = Math.round((Math.atan2(handle[1] - 0.5, handle[0] - 0.5) + turn) / (Math.PI / 4));
    const circle = { cx: x, cy: y, "data-handle": handle.join(), cursor: `${CURSORS[(eighths + 16) % 4]}-resize` };
    return makeSvg("circle", { ...circle, class: "handle", r: 4.5 * pixel });
  });
  const top = at([0.5, 0]);
  const knob = matrix.transformPoint({ x: pointIn(pose.box, 0.5, 0).x, y: pose.box[1] - 22 * pixel });
  return [
    makeSvg("path", { class: "chosen", d: `M${top.x} ${top.y}L${knob.x} ${knob.y}` }),
    makeSvg("circle", { class: "handle knob", cx: knob.x, cy: knob.y, r: 5 * pixel, "data-handle": "turn" }),
    ...squares,
  ];
}

/** The handles, and the layer's own picture where they are. */
export function showPose() {
  const [layer, pose] = [chosenLayer(), heldPose()];
  const copies =
    layer && layer.boxes.length > 1 && !stage.pose ? posesOf(layer).map((each) => outline(each, "twin")) : [];
  find("selection").replaceChildren(...copies, ...(pose ? [outline(pose, "chosen"), ...handles(pose)] : []));
  const from = stage.pose && lifted?.from;
  find("card").classList.toggle("lifted", Boolean(from));
  if (!from || !layer || !stage.pose) return;
  const stretches = layer.kind !== "text" && layer.kind !== "layers" && layer.boxes.length === 1;
  const bleed = shown.face?.cut?.bleed ?? 0;
  const toPixels = new DOMMatrix().scale(stage.pixelsPerMm).translate(bleed, bleed);
  find("alone").style.transform = String(
    toPixels.multiply(between(from, stage.pose, stretches)).multiply(toPixels.inverse()),
  );
}

/** Fetches the card without the chosen layer, and that layer alone, ready for a drag. */
async function lift() {
  const [layer, picture] = [chosenLayer(), shown.face?.picture];
  const key = JSON.stringify([layer?.path, stage.copy, picture]);
  if (key === lifted?.key || (stage.pose && lifted?.from)) return;
  const own = (lifted = { key, from: /** @type {?Pose} */ (null) });
  if (!layer?.boxes.length) return;
  const answer = await askView("lift", { ...about(), layer: layer.path });
  if (lifted !== own || !answer?.rest) return;
  await Promise.all([setPicture(find("rest"), answer.rest), setPicture(find("alone"), answer.alone)]);
  own.from = poseOf(layer, stage.copy) ?? null;
  showPose();
}

function fit() {
  const cut = shown.face?.cut;
  find("card").hidden = !cut;
  if (!cut) return;
  const [width, height] = [cut.width + 2 * cut.bleed, cut.height + 2 * cut.bleed];
  const { offsetWidth, offsetHeight } = find("stage");
  const fitted = Math.min((offsetWidth - ROOM) / width, (offsetHeight - ROOM / 2) / height, 16);
  stage.pixelsPerMm = Math.max(fitted, 0.2) * Number(findInput("stage-zoom").value);
  Object.assign(find("card").style, {
    width: `${width * stage.pixelsPerMm}px`,
    height: `${height * stage.pixelsPerMm}px`,
  });
  find("overlay").style.setProperty("--pixel", `${1 / stage.pixelsPerMm}px`);
  find("overlay").setAttribute("viewBox", `${-cut.bleed} ${-cut.bleed} ${width} ${height}`);
  const clip = find("card-cut").firstElementChild;
  clip?.setAttribute("d", cut.outline);
  clip?.setAttribute("transform", `scale(${1 / width} ${1 / height}) translate(${cut.bleed} ${cut.bleed})`);
  const safe = { x: cut.safe, y: cut.safe, width: cut.width - 2 * cut.safe, height: cut.height - 2 * cut.safe };
  find("margins").replaceChildren(
    makeSvg("path", { class: "cut-line", d: cut.outline }),
    makeSvg("rect", { class: "safe-line", ...safe }),
  );
  showPose();
}

function help() {
  if (shown.face?.why) return shown.face.why;
  if (document.body.dataset.view === "table")
    return shown.deck?.table.why ? "" : "Drop a picture on a row, or on the card, to give it art.";
  if (!shown.face?.picture) return "";
  if (!chosenLayer()) return "Click any part of the card to change it on the whole deck.";
  if (!chosenLayer()?.boxes.length) return "This layer draws nothing on this card.";
  return "Arrows nudge · Shift for big steps · Ctrl+arrows resize · [ and ] rotate";
}

/** Resolves once its picture is on the stage. */
export const showCard = () => setPicture(find("whole"), shown.face?.picture ?? null);

/** Lets the true drawing take over from a layer that was being moved. */
export async function settle() {
  const pose = stage.pose;
  await showCard();
  if (stage.pose === pose) stage.pose = null;
  showPose();
  lift();
}

onShow(() => {
  const { face, state } = shown;
  showCard().then(lift);
  find("no-back").hidden = !face || face.side !== "back" || Boolean(face.picture || face.why);
  const problems = state?.problems.filter((problem) => problem.pieces?.includes(face?.piece ?? -1)) ?? [];
  // Under Design, what the bots do not play is told beside the text itself.
  const isToldHere = (/** @type {{code: string}} */ { code }) =>
    code !== "unplayed-text" || document.body.dataset.view === "table";
  showProblems(find("card-problems"), problems.filter(isToldHere).slice(0, 2));
  setText(find("stage-help"), help());
  find("card").classList.toggle("with-margins", findInput("show-margins").checked);
  fit();
});
find("show-margins").onchange = () => find("card").classList.toggle("with-margins", findInput("show-margins").checked);
find("stage-zoom").onchange = fit;
new ResizeObserver(fit).observe(find("stage"));
