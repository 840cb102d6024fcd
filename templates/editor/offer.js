// @ts-check
// A bundled kit or a bare table is never changed, so a kit is first made of it.

import { setText, showProblems } from "../preview/common.js";
import { element, find, findDialog, findInput, onEnter } from "./dom.js";
import { send } from "./server.js";

/** @param {import("./types.js").Offer} offer */
export function makeOffer(offer) {
  const why =
    offer.from === "bundled"
      ? "This game comes with Punchboard, so your changes go into a copy of your own."
      : `A kit is a folder that keeps your design beside a copy of ${offer.model}. The original is left as it is.`;
  const open = () => findDialog("offer").showModal();
  setText(find("offer-why"), why);
  setText(find("offer-where"), `It will be made in ${offer.parent}`);
  findInput("offer-name").value = offer.name;
  find("no-editor").replaceChildren(
    element("p", {}, why),
    element("button", { className: "primary", onclick: open }, "Make a kit to edit"),
  );
  open();
}

async function accept() {
  findInput("offer-go").disabled = true;
  const answer = await send("make_kit", { name: findInput("offer-name").value });
  findInput("offer-go").disabled = false;
  if (answer && !answer.problems) location.reload();
  else
    showProblems(
      find("offer-problems"),
      answer?.problems.filter((/** @type {{severity: string}} */ { severity }) => severity === "error") ?? [],
    );
}

find("offer-go").onclick = accept;
onEnter(find("offer-name"), accept);
find("offer-close").onclick = () => {
  findDialog("offer").close();
  location.hash = "pieces";
};
