// @ts-check
// Choosing the component and the side, and the template to start from.

import { setOptions } from "../preview/common.js";
import { change, saveNow } from "./changing.js";
import { find, findInput } from "./dom.js";
import { pick } from "./picker.js";
import { askName, menu } from "./popup.js";
import { stage } from "./stage.js";
import { choose, chosen, onShow, refresh, shown } from "./store.js";

/** @type {[string, string][]} */
const NEW_KINDS = [
  ["A deck of cards", "deck"],
  ["Counters", "counters"],
  ["Stand-up figures", "standups"],
  ["A die", "die"],
  ["A box for the cards", "box"],
];

/** @param {Parameters<typeof choose>[0]} choice */
function turnTo(choice) {
  saveNow();
  stage.pose = null;
  choose(choice);
}

async function chooseTemplate() {
  const { face } = shown;
  /** @type {[string, string][]} */
  const extras = [
    ["Blank", ""],
    ...(face?.side === "back" ? [/** @type {[string, string]} */ (["No back", "none"])] : []),
  ];
  const note = face?.byRow
    ? `This card's row chooses its ${face.side}, and a row's own choice comes first.`
    : "Each is shown with your card. Choosing one sets your changes to layers aside, and Undo brings them back.";
  const template = await pick("template", { note, extras, current: face?.extends });
  if (template !== null) change("choose_template", "choosing a template", { template });
}

onShow(() => {
  const { deck } = shown;
  if (!deck) return;
  setOptions(find("deck"), deck.components, chosen.component);
  find("side").hidden = !deck.hasBacks;
  findInput("choose-template").disabled = !deck.cards.length;
  for (const side of find("side").querySelectorAll("input")) side.checked = side.value === chosen.side;
});

find("deck").onchange = () => turnTo({ component: findInput("deck").value, card: 0 });
find("side").onchange = (event) => turnTo({ side: /** @type {HTMLInputElement} */ (event.target).value });
find("add-component").onclick = async () => {
  const kind = await menu(find("add-component"), "Add", NEW_KINDS);
  const title = kind && (await askName(find("add-component"), "Its name"));
  if (title) change("add_component", `adding ${title}`, { kind, title });
};
// A click on a piece under Pieces brings it to the stage.
find("components").onclick = async (event) => {
  const tile = /** @type {?(Element & {piece: {component: string, index: number}})} */ (
    /** @type {Element} */ (event.target).closest(".faces")?.parentElement
  );
  if (!tile || !shown.deck) return;
  turnTo({ component: tile.piece.component });
  await refresh();
  turnTo({
    card: Math.max(
      0,
      shown.deck.cards.findIndex(({ piece }) => piece === tile.piece.index),
    ),
  });
  location.hash = "design";
};
find("choose-template").onclick = find("add-back").onclick = chooseTemplate;
