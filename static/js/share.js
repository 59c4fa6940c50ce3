// Share and Copy buttons. Each names the element whose text it hands over.

import { announce, find, findAll, words } from "./page.js";

/** @param {Element} source */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the text is left selected.
    source.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

/**
 * @param {HTMLElement} button
 * @param {Element} source
 */
async function copyAndSay(button, source) {
  button.dataset.label ??= button.textContent;
  button.textContent = words((await copy(source)) ? "copied" : "selected");
  announce(button.textContent);
  setTimeout(() => (button.textContent = button.dataset.label), 2500);
}

for (const button of findAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", () => copyAndSay(button, find(`#${button.dataset.copy}`)));
}

for (const button of navigator.share ? findAll("[data-send]") : []) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const source = find(`#${button.dataset.send}`);
    const shared = source instanceof HTMLAnchorElement ? { url: source.href } : { text: source.textContent };
    // Closing the share sheet is an AbortError. Any other means that there is none, as in a frame.
    navigator.share(shared).catch(({ name }) => (name === "AbortError" ? null : copyAndSay(button, source)));
  });
}
