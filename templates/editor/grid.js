// @ts-check
// The table's rows, to be read and changed as in a spreadsheet.

import { setText } from "../preview/common.js";
import { botsMark, unplayedOn } from "./bots.js";
import { element, find, findInput, patch } from "./dom.js";
import { pastedCells } from "./pasting.js";
import { askName } from "./popup.js";
import { addColumn, addRow, copyRow, removeRow, setArt, setCells } from "./rows.js";
import { choose, chosenRow, isUnprinted, onShow, shown } from "./store.js";
import { takeDrops } from "./uploads.js";

/** @import { Row } from "./types.js" */

const ROWS_AT_ONCE = 150;
const grid = /** @type {HTMLTableElement} */ (find("grid"));
let column = 0;
let rowsMade = ROWS_AT_ONCE; // More are made as they are scrolled to, so that a deck of thousands stays light.

const table = () => shown.deck?.table ?? { file: "", why: "", columns: [], rows: [] };
const currentCell = () => grid.tBodies[0].rows[chosenRow()]?.cells[column + 1];

/** @param {Row} row @param {number} position */
function rowElement(row, position) {
  const cells = table().columns.map(({ role }, at) => {
    const marks = role === "text" ? botsMark(row) : [];
    const cell = element("td", { tabIndex: -1, dir: "auto" }, element("div", {}, ...marks, row.cells[at]));
    cell.classList.toggle("wordy", row.cells[at].length > 24);
    return cell;
  });
  return element(
    "tr",
    { title: isUnprinted(row) ? "This row is not printed." : "" },
    element("th", { scope: "row" }, String(position + 1)),
    ...cells,
  );
}

function render() {
  const { file, why, columns, rows } = table();
  if (!find("table-panel").offsetParent) return;
  const [current, hadFocus] = [chosenRow(), grid.contains(document.activeElement)];
  column = Math.max(0, Math.min(column, columns.length - 1));
  rowsMade = Math.max(rowsMade, current + ROWS_AT_ONCE / 2);
  setText(find("table-name"), file);
  setText(find("table-why"), why);
  for (const id of ["add-row", "copy-row", "remove-row", "add-column"]) findInput(id).disabled = Boolean(why);
  const headers = () =>
    element(
      "tr",
      {},
      element("td"),
      ...columns.map(({ header }) => element("th", { scope: "col", dir: "auto" }, header)),
    );
  patch(/** @type {Element} */ (grid.tHead), [{ key: "", data: columns, build: headers }]);
  const worst = new Map(
    shown.state?.problems
      .toReversed()
      .filter((problem) => problem.file === file)
      .map(({ line, severity }) => [line, severity]),
  );
  const parts = rows.slice(0, rowsMade).map((row, position) => ({
    key: String(position),
    data: [row.cells, row.card === null, unplayedOn(row), columns],
    build: () => rowElement(row, position),
    update(/** @type {HTMLElement} */ made) {
      made.ariaSelected = String(position === current);
      made.className = `${worst.get(row.line) ?? ""} ${isUnprinted(row) ? "unprinted" : ""}`;
    },
  }));
  patch(grid.tBodies[0], parts);
  grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  currentCell()?.setAttribute("tabindex", "0");
  if (hadFocus && !grid.querySelector("textarea")) currentCell()?.focus({ preventScroll: true });
}

/** @param {number} row @param {number} at */
function goTo(row, at) {
  column = at;
  choose({ row: Math.max(0, Math.min(row, table().rows.length - 1)) });
  currentCell()?.focus();
}

/** Shown at once, and put right by the next view if it is refused. @param {[number, number, string][]} cells */
function save(cells) {
  const { rows, columns } = table();
  const changed = cells.filter(([row, at, text]) => columns[at] && rows[row] && rows[row].cells[at] !== text);
  if (!changed.length) return;
  setCells(changed.map(([row, at, text]) => [row, columns[at].key, text]));
  if (!table().why) for (const [row, at, text] of changed) rows[row].cells[at] = text;
}

/** @param {?string} typed what takes the old text's place, if anything */
function edit(typed) {
  const [cell, row, at] = [currentCell(), chosenRow(), column];
  if (!cell || cell.querySelector("textarea") || table().why) return;
  const area = element("textarea", {
    value: typed ?? table().rows[row].cells[at],
    dir: "auto",
    rows: 1,
    ariaLabel: table().columns[at].header,
  });
  area.dataset.typing = "";
  const close = (/** @type {boolean} */ keeps) => {
    area.onblur = null;
    if (keeps) save([[row, at, area.value.trim()]]);
    if (document.activeElement === area) cell.focus();
    area.remove();
    render();
  };
  area.onblur = () => close(true);
  area.onkeydown = (event) => {
    event.stopPropagation();
    const isNewLine = event.key === "Enter" && (event.shiftKey || event.altKey);
    if (isNewLine) area.setRangeText("\n", area.selectionStart, area.selectionEnd, "end");
    if (event.isComposing || !["Enter", "Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (isNewLine) return;
    close(event.key !== "Escape");
    goTo(row + Number(event.key === "Enter"), event.key === "Tab" ? at + (event.shiftKey ? -1 : 1) : at);
  };
  cell.append(area);
  area.focus();
  area.setSelectionRange(area.value.length, area.value.length);
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -1e3],
  End: [0, 1e3],
};

grid.addEventListener("keydown", (event) => {
  const { key } = event;
  const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (key in MOVES) goTo(chosenRow() + MOVES[key][0], column + MOVES[key][1]);
  else if (key === "Enter" || key === "F2") edit(null);
  else if (key === "Delete" || key === "Backspace") save([[chosenRow(), column, ""]]);
  else if (key === "Dead" || key === "Process") return edit("");
  else if ([...key].length === 1 && !isCommand) edit(key);
  else return;
  event.preventDefault();
  event.stopPropagation();
});
grid.addEventListener("mousedown", (event) => {
  const cell = /** @type {Element} */ (event.target).closest("tbody :is(td, th)");
  if (!(cell instanceof HTMLTableCellElement) || cell.querySelector("textarea")) return;
  const [row, at] = [/** @type {HTMLTableRowElement} */ (cell.parentElement).sectionRowIndex, cell.cellIndex - 1];
  event.preventDefault();
  grid.querySelector("textarea")?.blur();
  goTo(row, at);
});
grid.ondblclick = () => edit(null);
addEventListener("copy", (event) => {
  if (document.activeElement !== currentCell()) return;
  event.clipboardData?.setData("text/plain", table().rows[chosenRow()].cells[column]);
  event.preventDefault();
});
addEventListener("paste", (event) => {
  if (document.activeElement !== currentCell()) return;
  const rows = pastedCells(event.clipboardData?.getData("text/plain") ?? "");
  save(
    rows.flatMap((cells, down) =>
      cells.map(
        (text, across) => /** @type {[number, number, string]} */ ([chosenRow() + down, column + across, text]),
      ),
    ),
  );
});
find("grid-frame").onscroll = () => {
  const { scrollTop, clientHeight, scrollHeight } = find("grid-frame");
  if (scrollTop + 2 * clientHeight < scrollHeight || rowsMade >= table().rows.length) return;
  rowsMade += ROWS_AT_ONCE;
  render();
};

find("add-row").onclick = async () => (await addRow(chosenRow() < 0 ? undefined : chosenRow())) && goTo(chosenRow(), 0);
find("copy-row").onclick = copyRow;
find("remove-row").onclick = removeRow;
find("add-column").onclick = async () => {
  const header = await askName(find("add-column"), "The column's name");
  const added = header && (await addColumn(header));
  if (added)
    goTo(
      chosenRow(),
      table().columns.findIndex(({ key }) => key === added.column),
    );
};
takeDrops(grid, "tbody tr", (picture, row) =>
  setArt(/** @type {HTMLTableRowElement} */ (row).sectionRowIndex, picture),
);
onShow(render);
