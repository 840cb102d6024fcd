// @ts-check
// Cells copied from a spreadsheet program.

// Tabs part them, and one that holds a line break is in quotes. Any other quotation mark is a cell's own.
const CELL = /(?:"((?:[^"]|"")*[\n\t](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/** @param {string} text @returns {string[][]} */
export function pastedCells(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.replaceAll(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return text ? rows : [];
}
