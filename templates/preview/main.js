// Follows the server's state, and shows one view of it at a time.

import { ask, byId, counted, setOptions, setText, showProblems } from "./common.js";
import { offerPrintOptions, sheetProblems, updateBook, updateSheets } from "./pages.js";
import { goToPiece, keepingPlace, updatePieces } from "./pieces.js";
import { offerParts } from "./printing.js";
import { remember } from "./remembering.js";

const VIEWS = [...document.querySelectorAll("nav a")].map((link) => link.hash.slice(1));
const MOST_ALERTS = 2;
const scrolled = {};
let state = null;
let view = VIEWS[0];
const listeners = [];

/** Told of each new state, and of each change of view. */
export function onUpdate(listener) {
  listeners.push(listener);
  if (state) listener(state);
}

function showView() {
  scrolled[view] = scrollY;
  view = VIEWS.find((name) => `#${name}` === location.hash) ?? VIEWS[0];
  document.body.dataset.view = view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  makeRoom();
  scrollTo(0, scrolled[view] ?? 0);
  updateView();
  return state && view === "pieces" && updatePieces(state);
}

function updateView() {
  if (!state) return;
  byId("paper-size").hidden = byId("paper").value !== "other";
  for (const listener of listeners) listener(state);
  // Out of sight the sheets are laid out last, and only for what is wrong with them.
  if (view === "sheets" || !state.doing) updateSheets(state).then((isNew) => isNew && showFaults());
  if (view === "rulebook") updateBook(state);
  if (view === "verdict") showReport();
  showAlert();
}

async function goTo(index) {
  history.pushState(null, "", "#pieces");
  await showView();
  goToPiece(index);
}

function showBadge(id, text, kind) {
  Object.assign(byId(id), { hidden: !text, className: `badge ${kind}` });
  setText(byId(id), text);
}

function allProblems() {
  const known = new Set(state.problems.map(({ message }) => message));
  const onPaper = sheetProblems().filter(({ message, severity }) => severity !== "note" && !known.has(message));
  const counts = { error: 0, warning: 0, ...state.counts };
  for (const { severity } of onPaper) counts[severity]++;
  const isError = ({ severity }) => severity === "error";
  return { problems: [...onPaper, ...state.problems].sort((a, b) => isError(b) - isError(a)), counts };
}

function showFaults() {
  const { problems, counts } = allProblems();
  const faults = counts.error ? `${counted(counts.error, "error")} to mend` : counts.warning ? counted(counts.warning, "warning") : "Up to date";
  setText(byId("status"), state.doing ? `${state.doing}…` : state.held || !state.edition ? "Waiting for a fix" : faults);
  byId("status").className = state.doing ? "busy" : counts.error ? "error" : counts.warning ? "warning" : "";
  const count = counts.error + counts.warning;
  showBadge("problem-count", count ? count.toLocaleString("en") : "", counts.error ? "error" : "warning");
  showProblemList(problems, counts);
}

function showHeader() {
  const { verdict } = state;
  document.title = `${state.title} · Punchboard`;
  setText(byId("title"), state.title);
  const current = verdict?.save === state.save;
  showBadge("verdict-word", verdict?.word ?? "", current ? verdict.word : "outdated");
  byId("verdict-word").title = current ? "" : "From before your last save";
  const variants = [...new Set([...state.variants, state.variant])].filter(Boolean);
  byId("variants").hidden = !variants.length;
  setOptions(byId("variant"), [["", "None"], ...variants.map((name) => [name, name])], state.variant);
}

function showProblemList(problems, counts) {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const more = total - problems.length;
  showProblems(byId("problem-list"), problems, goTo);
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
  const tabs = [...frame.contentDocument.querySelectorAll("input:checked")].map(({ id }) => id);
  const unfolded = [...frame.contentDocument.querySelectorAll("details")].map(({ open }) => open);
  frame.onload = () => {
    for (const id of tabs) Object.assign(frame.contentDocument.getElementById(id) ?? {}, { checked: true });
    const folds = frame.contentDocument.querySelectorAll("details");
    if (folds.length === unfolded.length) folds.forEach((fold, at) => (fold.open = unfolded[at]));
    frame.contentWindow.scrollTo({ top, behavior: "instant" });
  };
  frame.contentWindow.location.replace(`report?save=${verdict.save}`);
}

function showGone() {
  setText(byId("status"), "Stopped");
  byId("status").className = "error";
  byId("alert").hidden = false;
  setText(byId("alert-head"), "Punchboard has stopped. Run the same command again to carry on.");
  showProblems(byId("alert-list"), []);
}

function choosePaper(paper) {
  const select = byId("paper");
  select.value = paper.toLowerCase();
  if (!select.value) [select.value, byId("paper-size").value] = ["other", paper];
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
      for (const id of ["paper", "paper-size", "backs", "zoom"]) remember(id);
      remember("search", next.where);
      zoom();
    }
    state = next;
    showHeader();
    showFaults();
    offerParts(state);
    updateView();
    if (view === "pieces") await updatePieces(state);
  }
}

function zoom() {
  keepingPlace(() => document.body.style.setProperty("--zoom", byId("zoom").value / 100));
  setText(byId("zoom-shown"), `${byId("zoom").value}%`);
}

const header = document.querySelector("header");
const makeRoom = () => document.body.style.setProperty("--header", `${header.offsetHeight}px`);
new ResizeObserver(makeRoom).observe(header);
for (const guide of ["cut", "bleed", "safe"]) {
  byId(guide).onchange = () => document.body.classList.toggle(`show-${guide}`, byId(guide).checked);
  byId(guide).onchange();
}
byId("zoom").oninput = zoom;
byId("paper").onchange = byId("paper-size").onchange = byId("backs").onchange = updateView;
byId("variant").onchange = () => ask("variant", { variant: byId("variant").value });
addEventListener("hashchange", showView);
addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=radio], [type=checkbox], [type=range]), textarea, select") || document.querySelector("dialog[open]");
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
