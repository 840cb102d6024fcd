// @ts-check
// Asks for a change, shows its result, and says so if it was refused.

import { find, findInput } from "./dom.js";
import { askStatus, isSaving, send } from "./server.js";
import { about, chosen, onShow, refresh, show, shown } from "./store.js";
import { dismiss, tell } from "./toast.js";

/** The last change that was on show when typing began: what arrives later has not been seen. @type {?number} */
let seenAtTyping = null;
const seen = () => Math.min(shown.face?.seen ?? 0, shown.deck?.seen ?? 0);

/**
 * Resolves, to the server's answer or to null if it refused, once the result is on show.
 * @param {string} name
 * @param {string} label what Undo will call it
 * @param {object} details
 */
export async function change(name, label, details) {
  const request = { ...about(), seen: seenAtTyping ?? seen(), ...details, change: name, label };
  const answer = await send("change", request);
  const problem = answer?.problems?.[0];
  if (problem?.code === "needs-utf8" && /cell|column|row/.test(name)) {
    const convert = async () =>
      (await change("save_as_utf8", "saving as UTF-8", request)) && change(name, label, details);
    tell(problem.message, problem.hint, ["Save as UTF-8", convert]);
    await refresh();
    return null;
  }
  return finish(answer);
}

/** @param {any} answer */
async function finish(answer) {
  const isDone = answer && !answer.problems;
  if (isDone) {
    dismiss();
    shown.status = answer;
    if ("layer" in answer) chosen.layer = answer.layer;
    if ("component" in answer)
      Object.assign(chosen, { component: answer.component, side: "front", card: 0, row: null });
    if ("row" in answer) chosen.row = answer.row;
  } else {
    const stopped = { message: "The editor has stopped, so that was not saved.", hint: "Run punchboard edit again." };
    const { message, hint } = answer?.problems[0] ?? stopped;
    tell(message, hint);
    seenAtTyping = null;
  }
  await refresh();
  return isDone ? answer : null;
}

/** @type {Set<() => void>} */
const unsent = new Set();

/** Runs `save` after a pause, or sooner if something else must not overtake it. @param {() => void} save @param {number} ms */
export function afterPause(save, ms) {
  let timer = 0;
  const now = () => {
    clearTimeout(timer);
    if (unsent.delete(now)) save();
  };
  const later = () => {
    clearTimeout(timer);
    unsent.add(now);
    timer = setTimeout(now, ms);
  };
  return { later, now };
}

export const saveNow = () => unsent.forEach((now) => now());
export const isSettled = () => !unsent.size && !isSaving();

/** @param {"undo" | "redo"} which */
export async function step(which) {
  saveNow();
  chosen.row = null;
  await finish(await send(which, {}));
}

/** After a save from elsewhere, or from another window. */
export async function followSave() {
  // A save of this page's own brings the new view with its answer.
  if (isSaving() || (shown.face && shown.state?.save === shown.status?.save)) return;
  refresh();
  shown.status = (await askStatus()) ?? shown.status;
  show();
}

for (const which of /** @type {const} */ (["undo", "redo"])) {
  find(which).onclick = () => step(which);
  onShow(() => {
    const label = shown.status?.[which];
    findInput(which).disabled = typeof label !== "string";
    find(which).title = which === "undo" ? `Undo ${label ?? ""} (Ctrl+Z)` : `Redo ${label ?? ""} (Ctrl+Shift+Z)`;
  });
}
find("editor").addEventListener(
  "input",
  (event) => {
    if (/** @type {Element} */ (event.target).matches("textarea, [type=text]")) seenAtTyping ??= seen();
  },
  true,
);
for (const type of ["change", "focusout"]) addEventListener(type, () => (seenAtTyping = null));
addEventListener("pointerdown", saveNow, true);
addEventListener("beforeunload", (event) => {
  saveNow();
  if (isSaving() || document.querySelector("[data-typing]")) event.preventDefault();
});
