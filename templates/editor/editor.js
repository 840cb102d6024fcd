// @ts-check
// Starts the editor, and keeps it in step with the preview's state.

import { askStatus } from "./server.js";
import { setText } from "../preview/common.js";
import { onUpdate } from "../preview/main.js";
import "./adding.js";
import { followSave } from "./changing.js";
import { find, symbol } from "./dom.js";
import "./game-panel.js";
import "./grid.js";
import "./keyboard.js";
import "./layer-panel.js";
import { makeOffer } from "./offer.js";
import { chosen, onShow, show, shown } from "./store.js";
import "./toolbar.js";

for (const button of document.querySelectorAll("button[data-symbol]"))
  button.prepend(symbol(button.getAttribute("data-symbol") ?? ""));

/** @param {import("./types.js").State} state */
function follow(state) {
  const isNewSave = state.save !== shown.state?.save;
  shown.state = state;
  if (isNewSave && state.save) followSave();
  show();
}

function start() {
  // A reload comes back to the same card.
  const key = `place in ${shown.status?.folder}`;
  Object.assign(chosen, JSON.parse(sessionStorage.getItem(key) ?? "{}"));
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(chosen)));
  onShow(() => {
    find("editor").hidden = !shown.face;
    setText(find("no-editor"), shown.face ? "" : shown.fault);
  });
  onUpdate(follow);
}

shown.status = await askStatus();
if (!shown.status)
  setText(find("no-editor"), "To edit, open the whole address that punchboard edit printed, with its token.");
else if (shown.status.offer) makeOffer(shown.status.offer);
else start();
