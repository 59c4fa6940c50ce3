// Applies a setting at once, while htmx saves it. The stylesheets read these attributes.

import { find, notify } from "./page.js";

const root = document.documentElement;
const form = find("#settings form");

form?.addEventListener("change", ({ target }) => {
  if (target.name === "theme") root.dataset.theme = target.value;
  else root.toggleAttribute(`data-${target.name.replace("_", "-")}`, target.checked);
});

form?.addEventListener("htmx:error", () => {
  notify("The server is not answering, so that setting will last only until you leave this page.");
});

// The menu opened this panel, and has no reason to stay behind it.
for (const panel of [find("#settings"), find("#keys")]) {
  panel?.addEventListener("toggle", ({ newState }) => {
    if (newState === "closed") find("#menu").togglePopover(false);
  });
}
