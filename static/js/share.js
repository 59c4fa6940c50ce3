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

for (const button of findAll("[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy(find(`#${button.dataset.copy}`));
    button.textContent = words(copied ? "copied" : "selected");
    announce(button.textContent);
    setTimeout(() => (button.textContent = label), 2500);
  });
}

for (const button of navigator.share ? findAll("[data-send]") : []) {
  const source = find(`#${button.dataset.send}`);
  const shared = source.href ? { url: source.href } : { text: source.textContent };
  button.hidden = false;
  // Closing the share sheet without choosing is reported as an error, and is none.
  button.addEventListener("click", () => navigator.share(shared).catch(() => {}));
}
