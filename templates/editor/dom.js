// @ts-check
// Making and updating elements. A kit's text only ever becomes text nodes.

import { makeSvg } from "../preview/common.js";
import { SYMBOLS } from "./symbols.js";

/** @param {string} id */
export const find = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** For a control that has a value. @param {string} id */
export const findInput = (id) => /** @type {HTMLInputElement} */ (find(id));

/** @param {string} id */
export const findDialog = (id) => /** @type {HTMLDialogElement} */ (find(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} name @returns {SVGElement} */
export function symbol(name) {
  const path = makeSvg("path", { d: SYMBOLS[name] ?? SYMBOLS.shape });
  return makeSvg("svg", { class: "symbol", viewBox: "0 0 16 16", "aria-hidden": true }, path);
}

/** A button that shows only a symbol. @param {string} name @param {string} label @param {() => unknown} onclick */
export function tool(name, label, onclick) {
  return element("button", { className: "tool", title: label, ariaLabel: label, onclick }, symbol(name));
}

/** @param {HTMLElement} input @param {() => unknown} act */
export function onEnter(input, act) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    act();
  });
}

/** @param {string} name */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, " ");

/** @typedef {{key: string, data: unknown, build: () => HTMLElement, update?: (made: HTMLElement) => void}} Part */

/** @type {WeakMap<Element, {key: string, data: string}>} */
const built = new WeakMap();
const FOCUSABLE = "button, input, select, textarea, summary";

/**
 * Makes the holder's children these parts. One is built again only if its data has changed, and never while it is
 * being typed in, so that a save that arrives takes away neither the focus, nor a word, nor half of a click.
 * @param {Element} holder
 * @param {Part[]} parts
 */
export function patch(holder, parts) {
  const old = new Map([...holder.children].map((child) => [built.get(child)?.key, /** @type {HTMLElement} */ (child)]));
  const wanted = new Set(parts.map((part) => part.key));
  for (const [key, child] of old) if (!wanted.has(key ?? "")) child.remove();
  let next = holder.firstElementChild;
  for (const part of parts) {
    const data = JSON.stringify(part.data);
    let child = old.get(part.key);
    if (!child || (built.get(child)?.data !== data && !child.querySelector("[data-typing]"))) {
      const fresh = part.build();
      built.set(fresh, { key: part.key, data });
      if (child && child === next) next = fresh;
      if (child) replaceKeepingFocus(child, fresh);
      child = fresh;
    }
    if (child === next) next = child.nextElementSibling;
    else holder.insertBefore(child, next);
    part.update?.(child);
  }
}

/** Has the part that holds this element built again at the next patch. @param {Element} inner */
export function outdate(inner) {
  for (let at = /** @type {?Element} */ (inner); at; at = at.parentElement) {
    const known = built.get(at);
    if (known) return void (known.data = "");
  }
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function replaceKeepingFocus(old, fresh) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const position = [...old.querySelectorAll(FOCUSABLE)].indexOf(focused);
  old.replaceWith(fresh);
  if (position < 0) return;
  const controls = /** @type {HTMLInputElement[]} */ ([...fresh.querySelectorAll(FOCUSABLE)]);
  const twin = controls[position] ?? controls[0];
  twin?.focus({ preventScroll: true });
  if (
    twin?.setSelectionRange &&
    typeof focused.selectionStart === "number" &&
    typeof twin.selectionStart === "number"
  ) {
    twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

/** @type {WeakMap<HTMLElement, {picture: ?string, ready: Promise<void>}>} */
const pictures = new WeakMap();

/**
 * Puts a picture in once it is ready, so that the old one never blinks out, and resolves then.
 * @param {HTMLElement} holder
 * @param {?string} picture
 */
export function setPicture(holder, picture) {
  const known = pictures.get(holder);
  if (known?.picture === picture) return known.ready;
  const images = picture ? [element("img", { src: `pictures/${picture}.svg`, alt: "", draggable: false })] : [];
  const loading = images.map((image) => new Promise((resolve) => (image.onload = image.onerror = resolve)));
  const ready = Promise.all(loading).then(() => {
    if (pictures.get(holder)?.picture === picture) holder.replaceChildren(...images);
  });
  pictures.set(holder, { picture, ready });
  return ready;
}
