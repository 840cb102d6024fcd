// The dialog that builds the kit and downloads it.

import { ask, byId, counted, make, setText, showProblems } from "./common.js";
import { printChoices } from "./pages.js";

const MOST_SHOWN = 3;

function tell(note, links = [], problems = []) {
  setText(byId("print-note"), note);
  byId("print-files").replaceChildren(...links);
  showProblems(byId("print-problems"), problems.slice(0, MOST_SHOWN));
  byId("print-draft").hidden = !problems.length;
}

/** The same choice as under Sheets, so that what was seen there is what is printed. */
function twinOf(id, label) {
  const original = byId(id);
  const twin = Object.assign(original.cloneNode(true), { id: `print-${id}`, value: original.value });
  twin.onchange = () => {
    original.value = twin.value;
    original.dispatchEvent(new Event("change"));
    tell("");
  };
  return make("label", {}, label, twin);
}

let busy = false;

async function download(draft) {
  if (busy) return;
  busy = true;
  byId("print-go").focus();
  tell("Building…");
  const answer = await ask("pdf", { ...printChoices(), draft });
  busy = false;
  if (!answer) return tell("The preview has stopped, so nothing was built.");
  if (!answer.files?.length) {
    const errors = counted(answer.problems.length, "error");
    return tell(`Stopped by ${errors}. A draft marks each fault on its piece.`, [], answer.problems);
  }
  const links = answer.files.map((name) => make("a", { href: `downloads/${name}`, download: "" }, name));
  const sheets = links.filter((link) => link.text !== "rulebook.pdf");
  tell(`Downloading ${sheets.map((link) => link.text).join(" and ")}. Print at 100% (actual size).`, links);
  for (const link of sheets) link.click();
}

byId("print").onclick = () => {
  byId("print-choices").replaceChildren(twinOf("paper", "Paper"), twinOf("backs", "Backs"));
  if (!busy) tell("");
  byId("printing").showModal();
};
byId("print-go").onclick = () => download(false);
byId("print-draft").onclick = () => download(true);
byId("print-close").onclick = () => byId("printing").close();
