// Share and Copy buttons. Each names the element whose text it hands over.

import { announce, find, findAll, words } from "./page.js";

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the text is left selected.
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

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
  const source = find(`#${button.dataset.send}`);
  const shared = source.href ? { url: source.href } : { text: source.textContent };
  button.hidden = false;
  // Closing the share sheet is an AbortError. Any other means that there is none, as in a frame.
  button.addEventListener("click", () => navigator.share(shared).catch(({ name }) => name === "AbortError" || copyAndSay(button, source)));
}
