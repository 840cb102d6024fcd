// The sheets and the rulebook. Each is worked out only while it is the view on show.

import { ask, byId, make, setText, showProblems } from "./common.js";
import { Lazy, dropPicture, showPicture } from "./lazy.js";

const PIXELS_PER_MM = { sheets: 2.05, book: 2.9 };

export function printChoices() {
  const controls = [...byId("print-options").querySelectorAll("[name]")];
  const others = controls.map((control) => [control.name, control.type === "checkbox" ? control.checked : control.value]);
  const paper = byId(byId("paper").value === "other" ? "paper-size" : "paper").value;
  return { ...Object.fromEntries(others), paper, backs: byId("backs").value };
}

/** A control for each print option that the toolbar lacks. */
export function offerPrintOptions(options, changed) {
  const controls = options.filter(({ name }) => name !== "paper" && name !== "backs").map(({ name, about, choices, value }) => {
    const control = choices.length ? make("select", {}, ...choices.map((choice) => new Option(choice))) : make("input", { size: 6 });
    Object.assign(control, { name, onchange: changed }, value === true ? { type: "checkbox", checked: true } : { value: value ?? "" });
    const label = name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
    return make("label", { title: value === true ? "" : about }, label, control);
  });
  byId("print-options").replaceChildren(...controls);
}

function pagesIn(list, scale, draw) {
  const lazy = new Lazy({
    draw,
    leave: (tile) => dropPicture(tile.firstChild),
    show(tile, { picture, problems }) {
      showPicture(tile.firstChild, picture, tile.page.name);
      showProblems(tile.lastChild, problems ?? []);
    },
  });
  const parts = () => [["div", "paper"], ["p", "caption"], ["ul", "problems"]].map(([tag, className]) => make(tag, { className }));
  return (pages) => {
    lazy.resize(list, pages.length, () => make("li", { className: "tile" }, ...parts()));
    [...list.children].forEach((tile, index) => {
      const { width, height } = (tile.page = { index, name: `Page ${index + 1}`, ...pages[index] });
      tile.style.cssText = `--width:${width * scale}px;--ratio:${width / height};--sides:1`;
      setText(tile.children[1], tile.page.name);
    });
    lazy.refresh();
  };
}

let sheetsAsked = "";
let sheetsShown = {};
const showSheets = pagesIn(byId("sheet-pages"), PIXELS_PER_MM.sheets, (tiles) =>
  ask("pages", { ...sheetsShown, wanted: tiles.map((tile) => tile.page.index) }),
);

let sheetFaults = [];

/** What is wrong on the chosen paper only, such as a card that is too large for it. */
export const sheetProblems = () => sheetFaults;

/** Resolves to true if it had anything new. */
export async function updateSheets(state) {
  const request = { edition: state.edition, ...printChoices() };
  const key = JSON.stringify(request);
  if (key === sheetsAsked || !state.edition) return;
  sheetsAsked = key;
  const answer = await ask("sheets", request);
  if (key !== sheetsAsked) return;
  if (!answer) {
    sheetsAsked = "";
    return;
  }
  sheetsShown = request;
  showProblems(byId("sheet-problems"), answer.problems);
  showSheets(answer.pages ?? []);
  sheetFaults = answer.problems.map((problem) => ({ ...problem, pieces: [] }));
  return true;
}

let bookAsked = "";
const showBook = pagesIn(byId("book-pages"), PIXELS_PER_MM.book, (tiles) => tiles.map((tile) => tile.page));

export async function updateBook(state) {
  const { paper } = printChoices();
  const key = `${state.save} ${paper}`;
  if (key === bookAsked) return;
  bookAsked = key;
  const [note, list] = [byId("book-note"), byId("book-pages")];
  const errors = state.held || !state.edition ? state.problems.filter((problem) => problem.severity === "error") : [];
  const naming = "rules.md in its folder, and add this line to its game.yaml: rulebook: rules.md";
  const making = `A bare file has no rulebook. Make a kit of it with: punchboard new my-game --from "${state.where}"\n`;
  const without = state.bare ? `${making}Then write ${naming}` : `This kit has no rulebook. Write ${naming}`;
  setText(note, errors.length ? "" : !state.rulebook ? without : list.firstChild ? "" : "Typesetting the rulebook…");
  list.ariaBusy = "true";
  const answer = state.rulebook ? await ask("book", { paper }) : { problems: errors };
  if (key !== bookAsked) return;
  if (!answer) {
    bookAsked = "";
    return;
  }
  list.ariaBusy = "false";
  if (state.rulebook) setText(note, "");
  showProblems(byId("book-problems"), answer.problems);
  showBook(answer.pages ?? []);
}
