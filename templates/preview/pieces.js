// Every component's pieces, with their guides and their problems.

import { ask, byId, counted, fill, make, makeSvg, setOptions, setText, showProblems } from "./common.js";
import { Lazy, dropPicture, showPicture } from "./lazy.js";

const PIXELS_PER_MM = 3.3;
const SMALLEST_PIXELS = 80; // Counters are shown larger than cards, to be legible.

let edition = 0;
let saveShown = 0;
let components = [];
let listed = new Map(); // the server's list of problems, by piece
let wordsOf = 0; // the edition whose printed words have been asked for
let awaitsWords = false;
let revealed = null; // the piece that a problem led to, which shows both sides, since the fault may be on its back

const lazy = new Lazy({
  enter: furnish,
  isUrgent: (tile) => tile.piece.isEdited,
  leave: (tile) => tile.querySelectorAll(".art").forEach(dropPicture),
  async draw(tiles) {
    const sides = tiles.map((tile) => tile.sides);
    const wanted = tiles.flatMap((tile) => tile.sides.map((side) => [tile.piece.index, side]));
    const faces = await ask("faces", { edition, wanted });
    if (!Array.isArray(faces)) return null;
    if (faces.length < sides[0].length) {
      // The server's turn ended between a front and its back.
      const rest = await ask("faces", { edition, wanted: wanted.slice(1, 2) });
      if (!Array.isArray(rest)) return null;
      faces.push(...rest);
    }
    const answers = [];
    for (const { length } of sides) {
      if (faces.length < length) break;
      answers.push(faces.splice(0, length));
    }
    return answers;
  },
  show(tile, faces) {
    tile.querySelectorAll(".art").forEach((art, at) => {
      showPicture(art, faces[at].picture, `${tile.piece.name}, ${tile.sides[at]}`);
    });
    tile.found = faces.flatMap((face) => face.problems);
    showBeside(tile);
  },
});

function showBeside(tile) {
  const all = [...(tile.found ?? []), ...(listed.get(tile.piece.index) ?? [])];
  const distinct = [...new Map(all.map((problem) => [problem.code + problem.message, problem])).values()];
  showProblems(tile.querySelector(".problems"), distinct);
}

/** Tiles stay empty until they are first seen, so that a deck of thousands is light. */
function furnish(tile) {
  const { piece, cut, backCut, sides } = tile;
  if (!tile.firstChild) {
    const caption = make("p", { className: "caption" });
    tile.append(make("div", { className: "faces" }), caption, make("ul", { className: "problems" }));
  }
  const [faces, caption] = tile.children;
  fill(faces, [cut, backCut, sides], () => sides.map((side) => faceOf(side === "back" ? backCut : cut)));
  fill(caption, [piece.name, piece.copies, piece.source], () => [
    make("b", { dir: "auto", title: piece.name }, piece.name),
    make("span", { className: "copies" }, piece.copies > 1 ? `×${piece.copies}` : ""),
    make("span", { className: "source", title: piece.source }, piece.source),
  ]);
}

function faceOf(cut) {
  const { width, height, bleed } = cut;
  const art = make("div", { className: "art" });
  art.style.setProperty("--outline", `url(#${cut.id}-scaled)`);
  const safe = { class: "safe", d: cut.outline + cut.folds, "stroke-width": 2 * cut.safe, "clip-path": `url(#${cut.id})` };
  const guides = makeSvg(
    "svg",
    { viewBox: [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" "), "aria-hidden": true },
    makeSvg("path", safe),
    makeSvg("path", { class: "halo", d: cut.outline + cut.slits }),
    makeSvg("path", { class: "cut", d: cut.outline + cut.slits }),
    makeSvg("path", { class: "fold", d: cut.folds }),
  );
  return make("div", { className: "face" }, art, guides);
}

function defineShapes() {
  const cuts = components.flatMap((component, number) =>
    component.cuts.map((cut, at) => Object.assign(cut, { id: `cut-${number}-${at}` })),
  );
  fill(byId("shapes"), cuts, () =>
    cuts.flatMap(({ id, width, height, bleed, outline }) => {
      const transform = `scale(${1 / (width + 2 * bleed)} ${1 / (height + 2 * bleed)}) translate(${bleed} ${bleed})`;
      const scaled = { id: `${id}-scaled`, clipPathUnits: "objectBoundingBox" };
      return [
        makeSvg("clipPath", { id }, makeSvg("path", { d: outline })),
        makeSvg("clipPath", scaled, makeSvg("path", { d: outline, transform })),
      ];
    }),
  );
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matching(component) {
  const only = byId("component").value;
  if (only && only !== component.name) return [];
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const backsOnly = byId("sides").querySelector(":checked").value === "back";
  return component.pieces.filter((piece) => {
    if (backsOnly && !piece.back) return false;
    if (words.length) piece.folded ??= folded(`${piece.name} ${piece.words} ${piece.printed ?? ""} ${component.title}`);
    return words.every((word) => piece.folded.includes(word));
  });
}

function describe(component, shown) {
  const { width, height } = component.cuts[0];
  const alike = component.cuts.every((cut) => cut.width === width && cut.height === height);
  const copies = component.pieces.reduce((sum, piece) => sum + piece.copies, 0);
  const designs = component.pieces.length;
  const parts = [
    component.amount,
    shown < designs ? `${shown} of ${counted(designs, "design")} shown` : designs < copies ? counted(designs, "design") : "",
    alike ? `${+width.toFixed(1)} × ${+height.toFixed(1)} mm${component.cuts[0].folds ? " unfolded" : ""}` : "",
  ];
  return parts.filter(Boolean).join(" · ");
}

function setOut(section, component) {
  const [heading, list] = section.children;
  const pieces = matching(component);
  const choice = byId("sides").querySelector(":checked").value;
  section.hidden = !pieces.length;
  setText(heading.firstChild, component.title);
  setText(heading.lastChild, describe(component, pieces.length));
  lazy.resize(list, pieces.length, () => make("li", { className: "tile", tabIndex: -1 }));
  let tile = list.firstElementChild;
  for (const piece of pieces) {
    const cut = component.cuts[piece.cut];
    const sides = choice !== "both" && piece.key !== revealed ? [choice] : piece.back ? ["front", "back"] : ["front"];
    const scale = Math.max(PIXELS_PER_MM, SMALLEST_PIXELS / Math.min(cut.width, cut.height));
    const [width, height] = [cut.width, cut.height].map((length) => (length + 2 * cut.bleed) * scale);
    const size = `--width:${width}px;--height:${height}px;--ratio:${width / height};--sides:${sides.length}`;
    if (tile.size !== size) tile.style.cssText = size;
    // After a save the old picture stands in for the new one. After a search it would be another card's.
    if (tile.firstChild && tile.edition === edition && tile.piece !== piece) {
      tile.replaceChildren();
      tile.found = [];
    }
    Object.assign(tile, { piece, cut, backCut: component.cuts[piece.back_cut], sides, size, edition });
    tile = tile.nextElementSibling;
  }
  return pieces.length;
}

/** What a piece is known by from one save to the next, when its row may have moved. */
function giveKeys({ name, pieces }) {
  const namesakes = new Map();
  for (const piece of pieces) {
    namesakes.set(piece.name, (namesakes.get(piece.name) ?? 0) + 1);
    piece.component = name;
    piece.key = JSON.stringify([name, piece.name, namesakes.get(piece.name)]);
  }
}

/** The rows that a save has changed are what the designer is waiting to see. */
function markEdited(before, after) {
  const known = new Set(before.flatMap(({ pieces }) => pieces.map(({ words }) => words)));
  for (const { pieces } of after) for (const piece of pieces) piece.isEdited = !known.has(piece.words);
}

const tiles = () => [...document.querySelectorAll("#components .tile")];

/** The piece at the top of the window stays there, whichever tile it is in afterwards. */
export function keepingPlace(change) {
  const edge = Math.max(0, document.querySelector("header").getBoundingClientRect().bottom);
  const seen = scrollY ? [...document.querySelectorAll(".tile:not(:empty)")] : [];
  const places = seen.map((tile) => [tile, tile.getBoundingClientRect()]);
  const inView = places.filter(([, { top, bottom }]) => bottom > edge && top < innerHeight);
  const mostlyInView = inView.filter(([, { top, height }]) => top + height / 2 >= edge);
  const anchors = [...mostlyInView, ...inView].map(([tile, { top }]) => [tile.piece?.key ?? tile, top]);
  change();
  const now = anchors.length ? new Map(tiles().map((tile) => [tile.piece.key, tile])) : null;
  for (const [key, top] of anchors) {
    const tile = typeof key === "string" ? now.get(key) : key;
    if (tile) return scrollBy(0, tile.getBoundingClientRect().top - top);
  }
}

/** What is printed can differ from the cells, so all the pieces are drawn, but only once someone searches. */
async function searchPrinted() {
  if (!byId("search").value.trim() || wordsOf === edition) return;
  const asked = (wordsOf = edition);
  awaitsWords = true;
  const words = await ask("words", { edition });
  if (asked !== edition) return;
  awaitsWords = false;
  for (const piece of components.flatMap(({ pieces }) => pieces)) {
    Object.assign(piece, { printed: words?.[piece.index], folded: undefined });
  }
  keepingPlace(render);
}

function render() {
  searchPrinted();
  const holder = byId("components");
  while (holder.childElementCount > components.length) {
    lazy.resize(holder.lastChild.lastChild, 0);
    holder.lastChild.remove();
  }
  while (holder.childElementCount < components.length) {
    const heading = make("div", { className: "heading" }, make("h2", { dir: "auto" }), make("p"));
    holder.append(make("section", {}, heading, make("ul", { className: "tiles" })));
  }
  const shown = components.reduce((sum, component, at) => sum + setOut(holder.children[at], component), 0);
  const nothing = !components.length ? "There is nothing to show yet." : awaitsWords ? "Searching…" : "No piece matches.";
  const backless = components.length && !byId("search").value ? "Nothing here has a printed back." : nothing;
  setText(byId("no-pieces"), shown ? "" : backless);
  lazy.refresh();
}

export async function updatePieces(state) {
  listed = new Map();
  for (const problem of state.problems) {
    for (const index of problem.pieces) listed.set(index, [...(listed.get(index) ?? []), problem]);
  }
  if (state.edition !== edition) {
    const listing = await ask("pieces", { edition: state.edition });
    if (!Array.isArray(listing) || state.edition < edition) return;
    markEdited(components, listing);
    [edition, components] = [state.edition, listing];
    components.forEach(giveKeys);
    const titles = components.map(({ name, title }) => [name, title]);
    setOptions(byId("component"), [["", "All components"], ...titles], byId("component").value);
    byId("component").hidden = components.length < 2;
    defineShapes();
  }
  const isNewSave = state.save !== saveShown;
  saveShown = state.save;
  if (isNewSave) keepingPlace(render);
  else lazy.near.forEach(showBeside);
}

export function goToPiece(index) {
  const find = () => tiles().find((tile) => tile.piece.index === index);
  const piece = components.flatMap(({ pieces }) => pieces).find((each) => each.index === index);
  revealed = piece?.key;
  if (!find()) {
    byId("search").value = byId("component").value = "";
    byId("sides").querySelector("input").checked = true;
  }
  render();
  find()?.scrollIntoView({ block: "center" });
  find()?.focus({ preventScroll: true, focusVisible: true });
}

for (const id of ["search", "component", "sides"]) {
  byId(id).addEventListener("input", () => {
    revealed = null;
    keepingPlace(render);
    if (id !== "sides") scrollTo(0, 0);
  });
}
