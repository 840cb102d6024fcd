// @ts-check
// Files from the designer's computer, chosen in a dialog or dropped on the page.

import { tell } from "./toast.js";

/** @import { Upload } from "./types.js" */

const MOST_MEGABYTES = 30; // The server has the same limit.

/** @param {File} file @param {string} kind @returns {Promise<?Upload>} */
export async function readUpload(file, kind) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    tell(
      `${file.name} is larger than ${MOST_MEGABYTES} MB.`,
      "Save a smaller copy: 1,500 pixels is plenty for a card.",
    );
    return null;
  }
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) tell(`${file.name} cannot be read.`, "Choose a file, and not a folder.");
  return reader.error
    ? null
    : { upload: { name: file.name, kind, data: String(reader.result).replace(/^data:.*?(,|$)/, "") } };
}

/**
 * @param {HTMLElement} holder
 * @param {string} selector of what, within it, can take a picture
 * @param {(picture: Upload, target: HTMLElement) => unknown} take
 */
export function takeDrops(holder, selector, take) {
  /** @param {DragEvent} event */
  function mark(event) {
    holder.querySelector(".dropping")?.classList.remove("dropping");
    const target = /** @type {?HTMLElement} */ (/** @type {Element} */ (event.target).closest(selector));
    if (!event.dataTransfer?.types.includes("Files")) return null;
    if (event.type === "dragover") target?.classList.add("dropping");
    return target;
  }
  holder.addEventListener("dragover", mark);
  holder.addEventListener("dragleave", mark);
  holder.addEventListener("drop", async (event) => {
    const [target, file] = [mark(event), event.dataTransfer?.files[0]];
    const picture = target && file && (await readUpload(file, "picture"));
    if (target && picture) take(picture, target);
  });
}

// Left to itself, a browser would show a dropped file in place of the page.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
