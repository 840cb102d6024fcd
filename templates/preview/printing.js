// The dialog that builds the kit and downloads it.

import { ask, byId, counted, make, setOptions, setText, showProblems } from "./common.js";
import { printChoices } from "./pages.js";

const MOST_SHOWN = 3;

function tell(note, { links = [], problems = [], takeOut = [], canDraft = false } = {}) {
  setText(byId("print-note"), note);
  byId("print-files").replaceChildren(...links);
  showProblems(byId("print-problems"), problems.slice(0, MOST_SHOWN));
  const lines = takeOut.length ? ["Take the old ones out of the box:", ...takeOut] : [];
  byId("print-take-out").replaceChildren(...lines.map((line) => make("li", {}, line)));
  byId("print-draft").hidden = !canDraft;
}

export function offerParts({ components }) {
  setOptions(byId("print-only"), [["", "All components"], ...components], byId("print-only").value);
  byId("print-only").parentElement.hidden = components.length < 2;
}

async function offerEarlierPrints() {
  const when = (time) => new Date(time * 1000).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  const earlier = await ask("prints");
  const options = (Array.isArray(earlier) ? earlier : []).map(({ name, time, built }, at) => [
    name,
    `Only what changed since ${at ? "a" : "the last"} ${built ? "build" : "download"}, ${when(time)}`,
  ]);
  setOptions(byId("print-since"), [["", "Everything"], ...options], byId("print-since").value);
}

/** The same choice as under Sheets, so that what was seen there is what is printed. */
function twinOf(id, label) {
  const original = byId(id);
  const twin = Object.assign(original.cloneNode(true), { id: `print-${id}`, value: original.value });
  twin.onchange = () => {
    original.value = twin.value;
    original.dispatchEvent(new Event("change"));
    byId("print-paper-size").hidden = byId("paper-size").hidden;
  };
  twin.removeAttribute("data-for");
  return make("label", {}, label, twin);
}

const choices = () => ({ ...printChoices(), only: byId("print-only").value, since: byId("print-since").value });
let wanted = null; // the latest request, while a build is under way

async function download(draft) {
  const isBusy = wanted !== null;
  wanted = { ...choices(), draft };
  byId("print-go").focus();
  tell("Building…");
  if (isBusy) return;
  // A build that the dialog no longer describes is never handed over.
  let request, answer;
  do {
    request = JSON.stringify(wanted);
    answer = await ask("pdf", wanted);
  } while (request !== JSON.stringify(wanted));
  const isCurrent = request === JSON.stringify({ ...choices(), draft: wanted.draft });
  wanted = null;
  if (isCurrent) handOver(answer);
  else tell("The options were changed, so press Download again.");
}

function handOver(answer) {
  if (!answer) return tell("Punchboard has stopped, so nothing was built.");
  if (!answer.files?.length) {
    const offer = answer.canDraft ? " A draft marks each fault on its piece." : "";
    return tell(`Stopped by ${counted(answer.problems.length, "error")}.${offer}`, answer);
  }
  offerEarlierPrints();
  if (!answer.pieces) return tell("There is nothing new to print.", answer);
  const links = answer.files.map((name) => make("a", { href: `downloads/${name}`, download: "" }, name));
  const sheets = links.filter((link) => link.text !== "rulebook.pdf");
  const names = sheets.map((link) => link.text).join(" and ");
  tell(`Downloading ${names}, with ${counted(answer.pieces, "piece")}. Print at 100% (actual size).`, { ...answer, links });
  for (const link of sheets) link.click();
}

byId("print").onclick = () => {
  byId("print-choices").replaceChildren(twinOf("paper", "Paper"), twinOf("paper-size", ""), twinOf("backs", "Backs"));
  if (!wanted) tell("");
  byId("print-since").value = "";
  offerEarlierPrints();
  byId("printing").showModal();
};
byId("printing").onchange = () => wanted || tell("");
byId("print-go").onclick = () => download(false);
byId("print-draft").onclick = () => download(true);
byId("print-close").onclick = () => byId("printing").close();
