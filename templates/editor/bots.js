// @ts-check
// Whether the bots understand a card's text.

import { element, symbol } from "./dom.js";
import { shown } from "./store.js";

/** @import { Problem, Row } from "./types.js" */

/** The sentences that are not played; none if all are; null if the rules do not read it. @param {Row} row @returns {?Problem[]} */
export function unplayedOn(row) {
  const { deck, state } = shown;
  const card = row.card === null ? undefined : deck?.cards[row.card];
  return (card && deck && state?.reading?.[deck.component]?.[card.id]) ?? null;
}

/** @param {string} kind @param {string} words @param {string} more */
function note(kind, words, more = "") {
  const mark = { playable: "tick", warning: "warning" }[kind];
  const lines = element("div", {}, words, ...(more ? [element("p", { className: "hint" }, more)] : []));
  return element("div", { className: `bots ${kind}` }, ...(mark ? [symbol(mark)] : []), lines);
}

/** @param {Row} row @returns {import("./dom.js").Part[]} */
export function botsNote(row) {
  const [unplayed, isKnown] = [unplayedOn(row), Boolean(shown.state?.reading)];
  if (!shown.deck?.hasRules || row.card === null) return [];
  const notes = () => {
    if (!isKnown) return shown.state?.doing ? [note("note", "The bots are reading it…")] : [];
    if (!unplayed) return [note("note", "The rules do not read this text.")];
    if (!unplayed.length) return [note("playable", "The bots understand this.")];
    return unplayed.map(({ message, hint }) =>
      note("warning", message.replace(/^'.*' is printed, but the bots/, "The bots").replace(/([.!?]')\.$/, "$1"), hint),
    );
  };
  return [
    {
      key: "bots",
      data: [unplayed, isKnown, !shown.state?.doing],
      build: () => element("div", { role: "status" }, ...notes()),
    },
  ];
}

/** For the grid. @param {Row} row */
export function botsMark(row) {
  const unplayed = unplayedOn(row);
  if (!unplayed) return [];
  const title = unplayed.length ? unplayed.map(({ message }) => message).join("\n") : "The bots understand this.";
  const properties = {
    className: `mark ${unplayed.length ? "warning" : "playable"}`,
    title,
    role: "img",
    ariaLabel: title,
  };
  return [element("span", properties, symbol(unplayed.length ? "warning" : "tick"))];
}
