// Applies a setting at once, while htmx saves it. The stylesheets read these attributes.

import { isAnswered } from "./connection.js";
import { find, findForm, findInputs, onHtmx } from "./page.js";

const root = document.documentElement;
const form = findForm("#settings form");
const language = find("#language");

// A key changes a closed list at each step, so then the page waits for Enter or for focus to leave.
let isBrowsing = false;
let isLanguageNew = false;

async function reloadIfNew() {
  isBrowsing = false;
  if (!isLanguageNew) return;
  if (find("#table")) await (await import("./queue.js")).allSent();
  location.reload();
}

language?.addEventListener("keydown", ({ key }) => (key === "Enter" ? reloadIfNew() : (isBrowsing = true)));
language?.addEventListener("pointerdown", () => (isBrowsing = false));
language?.addEventListener("blur", reloadIfNew);

/** @param {HTMLInputElement} input */
function show(input) {
  const attribute = `data-${input.name.replace("_", "-")}`;
  if (input.type === "radio") root.setAttribute(attribute, input.value);
  else if (!["language", "to_come"].includes(input.name)) root.toggleAttribute(attribute, input.checked);
}

/** @type {Set<string>} */
const unsaved = new Set(); // the names of the settings that the server has yet to confirm

/**
 * Unsaved settings are kept in the browser too, which may refuse any use of its storage.
 * @param {string} name
 * @param {(key: string) => string | void} use
 */
function withStorage(name, use) {
  try {
    return use(`golf setting ${form.action} ${name}`);
  } catch {}
}

/** Makes the changes that an earlier page was closed on. */
export function resumeUnsaved() {
  for (const input of findInputs("#settings [name]")) {
    const value = withStorage(input.name, (key) => localStorage.getItem(key));
    if (typeof value !== "string" || (input.type === "radio" && input.value !== value)) continue;
    if (input === language) input.value = value;
    else input.checked = value !== "";
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

form?.addEventListener(
  "change",
  (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const value = String(new FormData(form).get(input.name) ?? "");
    unsaved.add(input.name);
    withStorage(input.name, (key) => localStorage.setItem(key, value));
    show(input);
  },
  { capture: true },
);

onHtmx("config:request", (ctx, event) => {
  if (ctx.sourceElement !== form) return;
  if (unsaved.size) ctx.request.body.set("changed", [...unsaved].join(" "));
  else event.preventDefault();
});

onHtmx("finally:request", (ctx) => {
  if (ctx.sourceElement !== form) return;
  const isSaved = ctx.response?.status === 204;
  find("[data-unsaved]").hidden = isAnswered(ctx);
  find("[data-rejected]").hidden = isSaved || !isAnswered(ctx);
  const [sent, now] = [ctx.request.body, new FormData(form)];
  const changed = String(sent.get("changed")).split(" ");
  const saved = changed.filter((name) => isSaved && sent.get(name) === now.get(name));
  for (const name of changed) saved.includes(name) ? unsaved.delete(name) : unsaved.add(name);
  for (const name of saved) withStorage(name, (key) => localStorage.removeItem(key));
  if (saved.includes("to_come") && find("#table")) import("./queue.js").then(({ refresh }) => refresh()); // the server draws these
  isLanguageNew ||= saved.includes("language");
  if (!isBrowsing && !unsaved.size) reloadIfNew();
});
