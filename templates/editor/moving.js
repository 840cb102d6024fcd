// @ts-check
// Takes the chosen layer to a new pose at once, and saves the difference.

import { afterPause, change, isSettled } from "./changing.js";
import { heldPose, settle, showPose, stage } from "./stage.js";
import { about, chosen, hasFreshFace, onShow, shown } from "./store.js";
import { tell } from "./toast.js";

/** @import { Pose } from "./geometry.js" */

/** Where the layer was at the last save, while it has been moved since. @type {?{pose: Pose, target: {layer: string[]}}} */
let unsaved = null;
let isHeld = false;

/** @param {Pose} pose */
export function moveTo(pose) {
  const from = heldPose();
  if (!from || !chosen.layer) return;
  if (shown.state?.held)
    return tell("This is the last good view, so a layer cannot be moved on it.", "Mend the error first, or undo.");
  unsaved ??= { pose: from, target: { ...about(), layer: chosen.layer } };
  stage.pose = pose;
  showPose();
}

async function save() {
  if (!unsaved || !stage.pose) return;
  const [{ pose: from, target }, to] = [unsaved, stage.pose];
  unsaved = null;
  const by = to.box.map((length, at) => length - from.box[at]);
  const rotate = to.rotate === from.rotate ? null : to.rotate;
  const doing = rotate !== null ? "rotating" : by[2] || by[3] ? "resizing" : "moving";
  await change("move_layer", `${doing} ${target.layer.at(-1)}`, { ...target, by, rotate });
  settleIfDone();
}

function settleIfDone() {
  if (stage.pose && !isHeld && !unsaved && isSettled() && hasFreshFace()) settle();
}

onShow(settleIfDone);

const paused = afterPause(save, 250);

/** For a key press, of which more may follow: together they are one change. @param {Pose} pose */
export function nudgeTo(pose) {
  moveTo(pose);
  paused.later();
}

export const hold = () => void (isHeld = true);

/** @param {boolean} keeps */
export function release(keeps) {
  isHeld = false;
  if (keeps && unsaved) return void save();
  if (unsaved) stage.pose = unsaved.pose;
  unsaved = null;
  settleIfDone();
}
