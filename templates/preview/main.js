// Follows the server's state, and shows one view of it at a time.

import { ask, byId, counted, setOptions, setText, showProblems } from "./common.js";
import { offerPrintOptions, updateBook, updateSheets } from "./pages.js";
import { goToPiece, updatePieces } from "./pieces.js";
import "./printing.js";

const VIEWS = ["pieces", "sheets", "rulebook", "verdict", "problems"];
const MOST_ALERTS = 2;
const scrolled = {};
let state = null;
let view = "pieces";

function showView() {
  scrolled[view] = scrollY;
  view = VIEWS.find((name) => `#${name}` === location.hash) ?? "pieces";
  document.body.dataset.view = view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  scrollTo(0, scrolled[view] ?? 0);
  updateView();
}

function updateView() {
  if (!state) return;
  if (view === "sheets") updateSheets(state);
  if (view === "rulebook") updateBook(state);
  if (view === "verdict") showReport();
  showAlert();
}

function goTo(index) {
  history.pushState(null, "", "#pieces");
  showView();
  goToPiece(index);
}

function showBadge(id, text, kind) {
  Object.assign(byId(id), { hidden: !text, className: `badge ${kind}` });
  setText(byId(id), text);
}

function showHeader() {
  const { counts, verdict } = state;
  document.title = `${state.title} · Punchboard`;
  setText(byId("title"), state.title);
  setText(byId("status"), state.doing ? `${state.doing}…` : state.held || !state.edition ? "Waiting for a fix" : "Up to date");
  byId("status").className = state.doing ? "busy" : counts.error ? "error" : "";
  const faults = (counts.error ?? 0) + (counts.warning ?? 0);
  showBadge("problem-count", faults ? faults.toLocaleString("en") : "", counts.error ? "error" : "warning");
  const current = verdict?.save === state.save;
  showBadge("verdict-word", verdict?.word ?? "", current ? verdict.word : "outdated");
  byId("verdict-word").title = current ? "" : "From before your last save";
  const variants = [...new Set([...state.variants, state.variant])].filter(Boolean);
  byId("variants").hidden = !variants.length;
  setOptions(byId("variant"), [["", "None"], ...variants.map((name) => [name, name])], state.variant);
}

function showProblemList() {
  const total = Object.values(state.counts).reduce((sum, count) => sum + count, 0);
  const more = total - state.problems.length;
  showProblems(byId("problem-list"), state.problems, goTo);
  const note = more ? `And ${counted(more, "more problem")}.` : total ? "" : "No problems were found.";
  setText(byId("problem-note"), state.doing && !more ? "Still checking…" : note);
}

/** For errors that have no piece to stand beside, or that hold the view back. */
function showAlert() {
  const all = state.problems.filter((problem) => problem.severity === "error");
  const errors = state.held ? all : all.filter((problem) => !problem.pieces.length);
  const more = errors.length > MOST_ALERTS ? " All are listed under Problems." : "";
  const held = state.held ? " This is the last good view." : "";
  byId("alert").hidden = !errors.length || view === "problems";
  setText(byId("alert-head"), `${counted(errors.length, "error")} to mend.${held}${more}`);
  showProblems(byId("alert-list"), errors.slice(0, MOST_ALERTS), goTo);
}

function showReport() {
  const { verdict } = state;
  const frame = byId("report");
  const old = verdict && verdict.save !== state.save ? "From before your last save. " : "";
  const waiting = state.doing ? "The verdict is being worked out…" : "There is no verdict until the errors are mended.";
  setText(byId("summary"), verdict ? old + verdict.summary : waiting);
  frame.hidden = byId("report-link").hidden = !verdict;
  if (!verdict || frame.save === verdict.save) return;
  const top = frame.contentWindow.scrollY;
  frame.save = verdict.save;
  frame.onload = () => frame.contentWindow.scrollTo({ top, behavior: "instant" });
  frame.contentWindow.location.replace(`report?save=${verdict.save}`);
}

function showGone() {
  setText(byId("status"), "Stopped");
  byId("status").className = "error";
  byId("alert").hidden = false;
  setText(byId("alert-head"), "The preview has stopped. Run punchboard preview again to carry on.");
  showProblems(byId("alert-list"), []);
}

function choosePaper(paper) {
  const select = byId("paper");
  select.value = paper.toLowerCase();
  if (!select.value) select.add(new Option(paper, paper, true, true));
}

async function follow() {
  for (let seen = ""; ; ) {
    const next = await ask("state", { seen });
    seen = next?.revision ?? "";
    if (!seen) {
      showGone();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (state && state.run !== next.run) return location.reload();
    if (!state) {
      choosePaper(next.paper);
      offerPrintOptions(next.printOptions, updateView);
    }
    const isNewSave = next.save !== (state?.save ?? 0);
    state = next;
    showHeader();
    showProblemList();
    updateView();
    await updatePieces(state, isNewSave);
  }
}

function zoom() {
  // The tile at the top of the window stays there.
  const top = Math.max(0, document.querySelector("header").getBoundingClientRect().bottom);
  const anchor = scrollY && [...document.querySelectorAll(".tile")].find((tile) => tile.getBoundingClientRect().bottom > top);
  const before = anchor && anchor.getBoundingClientRect().top;
  document.body.style.setProperty("--zoom", byId("zoom").value / 100);
  setText(byId("zoom-shown"), `${byId("zoom").value}%`);
  if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

for (const guide of ["cut", "bleed", "safe"]) {
  byId(guide).onchange = () => document.body.classList.toggle(`show-${guide}`, byId(guide).checked);
  byId(guide).onchange();
}
byId("zoom").oninput = zoom;
byId("paper").onchange = byId("backs").onchange = updateView;
byId("variant").onchange = () => ask("variant", { variant: byId("variant").value });
addEventListener("hashchange", showView);
addEventListener("keydown", (event) => {
  const typing = event.target.matches("input[type=search], select") || byId("printing").open;
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (view !== "pieces") history.pushState(null, "", "#pieces");
  showView();
  byId("search").select();
  byId("search").focus();
});
zoom();
showView();
follow();
