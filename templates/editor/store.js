// @ts-check
// What is on show and what is chosen, kept in step with the kit.

import { askView } from "./server.js";

/** @import { Deck, Face, Layer, Row, State, Status } from "./types.js" */
/** @typedef {{component: string, side: string, card: number, row: ?number, layer: ?string[]}} Chosen */

/** `row` is set only for a row that was chosen itself, which may print no card. @type {Chosen} */
export const chosen = { component: "", side: "front", card: 0, row: null, layer: null };

/** @type {{face: ?Face, deck: ?Deck, state: ?State, status: ?Status, fault: string}} */
export const shown = { face: null, deck: null, state: null, status: null, fault: "" };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onShow = (listener) => void listeners.push(listener);

export const show = () => listeners.forEach((listener) => listener());

/** @param {?string[]} path @param {?string[]} other */
export const isSamePath = (path, other) => JSON.stringify(path) === JSON.stringify(other);

/** @returns {Layer | undefined} */
export const chosenLayer = () => shown.face?.layers.find((layer) => isSamePath(layer.path, chosen.layer));

/** The position of the row being worked on, or -1. */
export function chosenRow() {
  const rows = shown.deck?.table.rows ?? [];
  return chosen.row !== null && rows[chosen.row] ? chosen.row : rows.findIndex((row) => row.card === chosen.card);
}

/** @param {Row} row */
export const isUnprinted = (row) => row.card === null && Boolean(shown.deck?.rowsAreCards);

/** What a request about the card on show must say. */
export function about() {
  const { component, side, card } = shown.face ?? chosen;
  return { component, side, card, variant: shown.state?.variant ?? "" };
}

/** @param {Partial<Chosen>} choice */
export function choose(choice) {
  const before = { ...chosen };
  if ("card" in choice) chosen.row = null;
  Object.assign(chosen, choice);
  followRow();
  const isOtherDeck = chosen.component !== before.component;
  if (isOtherDeck || chosen.side !== before.side) chosen.layer = null;
  if (isOtherDeck || chosen.side !== before.side || chosen.card !== before.card) refresh(isOtherDeck);
  show();
}

function followRow() {
  if (chosen.row !== null) chosen.card = shown.deck?.table.rows[chosen.row]?.card ?? chosen.card;
}

const stale = { face: false, deck: false };
/** @type {?Promise<void>} */
let fetching = null;

let underWay = "";

export const hasFreshFace = () => !stale.face && underWay !== "face";

/** Resolves once all that is on show is new. However often it is called, one request is under way at a time. */
export function refresh(deckToo = true) {
  stale.face = true;
  stale.deck ||= deckToo;
  return (fetching ??= fetchStale().finally(() => (fetching = null)));
}

async function fetchStale() {
  await null; // Whatever else is chosen in this turn goes in the same request.
  while (stale.face || stale.deck) {
    const view = stale.face ? "face" : "deck";
    stale[view] = false;
    underWay = view;
    const answer = await askView(view, chosen);
    underWay = "";
    shown.fault = answer?.problems?.[0]?.message ?? "";
    if (answer && !answer.problems && !stale[view]) (view === "face" ? takeFace : takeDeck)(answer);
    show();
  }
}

/** @param {Face} face */
function takeFace(face) {
  shown.face = face;
  Object.assign(chosen, { component: face.component, side: face.side, card: face.card });
}

/** The same card stays on the stage, though rows above it have come or gone. @param {Deck} deck */
function takeDeck(deck) {
  const old = shown.deck?.component === deck.component ? shown.deck : null;
  const card = chosen.card;
  shown.deck = deck;
  const moved = deck.cards.findIndex(({ id }) => id === old?.cards[card]?.id);
  if (moved >= 0 && chosen.row === null) chosen.card = moved;
  followRow();
  stale.face ||= chosen.card !== card;
}
