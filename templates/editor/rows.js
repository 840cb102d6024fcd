// @ts-check
// Changes to the table's rows, from wherever they are asked for.

import { change } from "./changing.js";
import { chosen, chosenRow, shown } from "./store.js";
import { tell } from "./toast.js";

/** @import { Upload } from "./types.js" */

/** @param {string} name @param {string} label @param {object} details */
async function changeRows(name, label, details) {
  const why = shown.deck?.table.why;
  if (!why) return change(name, label, details);
  tell("These rows cannot be changed here.", why);
  return null;
}

/** The row stays chosen, whatever becomes of its card. @param {[number, string, string | Upload][]} cells */
export function setCells(cells, run = "") {
  if (cells[0][0] === chosenRow()) chosen.row = cells[0][0];
  return changeRows("set_cells", cells.length > 1 ? "pasting cells" : "changing a cell", { cells, run });
}

/** @param {number} row @param {string | Upload} value */
export function setArt(row, value) {
  chosen.row = row;
  return changeRows("set_picture", "adding a picture", { row, value });
}

const lastRow = () => (shown.deck?.table.rows.length ?? 0) - 1;

export const addRow = (after = lastRow()) => changeRows("add_row", "adding a row", { row: after });
export const copyRow = () => chosenRow() >= 0 && changeRows("copy_row", "copying a row", { row: chosenRow() });
export const removeRow = () => chosenRow() >= 0 && changeRows("remove_row", "removing a row", { row: chosenRow() });

/** @param {string} header */
export const addColumn = (header) => changeRows("add_column", `adding the column ${header}`, { header });
