// Applies a setting at once, while htmx saves it. The stylesheets read these attributes.

import { find } from "./page.js";

const root = document.documentElement;
const form = find("#settings form");

// A key changes a closed list at each step, so then the page waits for Enter or for focus to leave.
let isBrowsing = false;
let isLanguageNew = false;

async function reloadIfNew() {
  isBrowsing = false;
  if (!isLanguageNew) return;
  if (find("#table")) await (await import("./queue.js")).allSent();
  location.reload();
}

form?.elements.language.addEventListener("keydown", ({ key }) => (key === "Enter" ? reloadIfNew() : (isBrowsing = true)));
form?.elements.language.addEventListener("pointerdown", () => (isBrowsing = false));
form?.elements.language.addEventListener("blur", reloadIfNew);

function show(input) {
  if (input.name === "theme") root.dataset.theme = form.elements.theme.value;
  else if (!["language", "to_come"].includes(input.name)) root.toggleAttribute(`data-${input.name.replace("_", "-")}`, input.checked);
}

form?.addEventListener("change", ({ target }) => show(target));

form?.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.body.set("changed", ctx.sourceEvent.target.name);
});

// A control's default is what the server has confirmed, and what it goes back to if saving fails.
form?.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { name } = ctx.sourceEvent.target;
  const isSaved = ctx.response?.status === 204;
  for (const input of form.querySelectorAll(`input[name=${name}]`)) {
    if (isSaved) input.defaultChecked = ctx.request.body.get(name) === input.value;
    else input.checked = input.defaultChecked;
  }
  if (name === "language" && !isSaved) form.reset();
  if (name === "language" && isSaved) {
    isLanguageNew = true;
    if (!isBrowsing) reloadIfNew();
  }
  if (name === "to_come" && find("#table")) import("./queue.js").then(({ refresh }) => refresh()); // the server draws these
  show(ctx.sourceEvent.target);
  find("[data-unsaved]").hidden = isSaved;
});
