// Share and Copy buttons. Each names the element whose text it hands over.

import { announce, find, findAll, onHtmx, targetOf, words } from "./page.js";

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

/**
 * @param {HTMLElement} button
 * @param {Element} source
 */
function send(button, source) {
  const shared = source instanceof HTMLAnchorElement ? { url: source.href } : { text: source.textContent };
  // Closing the share sheet is an AbortError. Any other means that there is none, as in a frame.
  navigator.share(shared).catch(({ name }) => (name === "AbortError" ? null : copyAndSay(button, source)));
}

document.addEventListener("click", (event) => {
  /** @type {HTMLElement} */
  const button = targetOf(event).closest("[data-copy], [data-send]");
  if (button?.dataset.copy) copyAndSay(button, find(`#${button.dataset.copy}`));
  else if (button) send(button, find(`#${button.dataset.send}`));
});

function showButtons() {
  for (const button of findAll(navigator.share ? "[data-copy], [data-send]" : "[data-copy]"))
    button.hidden = false;
}

showButtons();
onHtmx("after:swap", showButtons);

// Saving a name in the Share panel leads back to the panel.
if (location.hash === "#share") {
  history.replaceState(null, "", location.pathname + location.search);
  find("#share")?.showPopover();
}
