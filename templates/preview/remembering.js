// @ts-check
// Choices that outlast a reload and a restart. The browser keeps them, so the preview still writes no file.

/** Restores a control's value, and keeps each new one. @param {string} id @param {string} kit if it is one kit's own */
export function remember(id, kit = "") {
  const control = /** @type {HTMLInputElement} */ (document.getElementById(id));
  const [key, usual] = [`punchboard ${id} ${kit}`, control.value];
  try {
    control.value = localStorage.getItem(key) ?? usual;
    control.value ||= usual; // It was an option that is no longer offered.
    for (const type of ["input", "change"])
      control.addEventListener(type, () => localStorage.setItem(key, control.value));
  } catch {
    // The browser is set to store nothing.
  }
}
