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

form?.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.body.set("changed", ctx.sourceEvent.target.name);
});
