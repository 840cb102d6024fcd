// @ts-check
// The whole deck along the foot of the page, so that a change is seen on every card.

import { setText } from "../preview/common.js";
import { Lazy, dropPicture, showPicture } from "../preview/lazy.js";
import { saveNow } from "./changing.js";
import { element, find, findInput } from "./dom.js";
import { openTab } from "./inspector.js";
import { addRow, setArt } from "./rows.js";
import { askView } from "./server.js";
import { showCard, stage } from "./stage.js";
import { about, choose, chosen, chosenLayer, chosenRow, onShow, shown } from "./store.js";
import { takeDrops } from "./uploads.js";

const strip = find("strip");
const positionOf = (/** @type {HTMLElement} */ tile) => Number(tile.dataset.card);

const lazy = new Lazy({
  root: strip,
  leave: (/** @type {HTMLElement} */ tile) => dropPicture(tile.firstChild),
  draw: async (/** @type {HTMLElement[]} */ tiles) =>
    (await askView("thumbnails", { ...about(), wanted: tiles.map(positionOf) }))?.pictures,
  show: (/** @type {HTMLElement} */ tile, /** @type {{picture: ?string}} */ { picture }) =>
    showPicture(tile.firstChild, picture, ""),
});

/** @param {number} card */
function goTo(card) {
  saveNow();
  stage.pose = null;
  choose({ card: Math.max(0, Math.min(card, (shown.deck?.cards.length ?? 1) - 1)) });
}

/** @param {number} by */
export const stepCard = (by) => goTo(chosen.card + by);

/** @type {unknown[]} */
let drawn = [];
let marked = "";

function showTiles() {
  const { deck, face, state } = shown;
  if (!deck || !face?.cut || deck.component !== face.component) return;
  const { width, height, bleed } = face.cut;
  strip.style.cssText = `--ratio:${width / height};--across:${(100 * bleed) / width}%;--down:${(100 * bleed) / height}%`;
  const newTile = () =>
    element("li", { role: "option" }, element("div", { className: "thumb" }), element("span", { dir: "auto" }));
  lazy.resize(strip, deck.cards.length, newTile);
  const worst = new Map(
    state?.problems.toReversed().flatMap(({ pieces = [], severity }) => pieces.map((piece) => [piece, severity])),
  );
  deck.cards.forEach(({ name, copies, piece }, position) => {
    const tile = /** @type {HTMLElement} */ (strip.children[position]);
    Object.assign(tile, {
      id: `card-${position}`,
      className: worst.get(piece) ?? "",
      title: name,
      ariaSelected: String(position === chosen.card),
    });
    tile.dataset.card = String(position);
    setText(tile.lastChild, copies > 1 ? `${copies}× ${name}` : name);
  });
  if (drawn[0] !== deck || drawn[1] !== face.side) showCard().then(() => lazy.refresh()); // The stage comes first.
  drawn = [deck, face.side];
  strip.setAttribute("aria-activedescendant", `card-${chosen.card}`);
  if (marked !== `${deck.component} ${chosen.card}`)
    strip.children[chosen.card]?.scrollIntoView({ inline: "nearest", block: "nearest" });
  marked = `${deck.component} ${chosen.card}`;
}

onShow(() => {
  const count = shown.deck?.cards.length ?? 0;
  showTiles();
  setText(find("place"), `${Math.min(chosen.card + 1, count)} of ${count.toLocaleString("en")}`);
  setText(find("new-card").lastChild, `New ${shown.deck?.noun ?? "card"}`);
  find("new-card").hidden = Boolean(shown.deck?.table.why) || !shown.deck?.rowsAreCards;
  findInput("longest").disabled = count < 2;
});

strip.addEventListener("click", (event) => {
  const tile = /** @type {Element} */ (event.target).closest("li");
  if (tile) goTo(positionOf(tile));
});
strip.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!by) return;
  event.preventDefault();
  stepCard(by);
});
strip.addEventListener("wheel", ({ deltaX, deltaY }) => deltaX || strip.scrollBy(deltaY, 0), { passive: true });
find("previous").onclick = () => stepCard(-1);
find("next").onclick = () => stepCard(1);
find("longest").onclick = async () => {
  const layer = chosenLayer();
  const answer = await askView("longest", { ...about(), name: layer?.kind === "text" ? layer.path.at(-1) : "" });
  if (answer && !answer.problems) goTo(answer.card);
};
find("new-card").onclick = async () => {
  if (!(await addRow())) return;
  openTab("card");
  find("card-panel").querySelector("input")?.select();
};
takeDrops(strip, "li", (picture, tile) =>
  setArt(shown.deck?.table.rows.findIndex((row) => row.card === positionOf(tile)) ?? -1, picture),
);
takeDrops(find("stage"), "#card", (picture) => setArt(chosenRow(), picture));
