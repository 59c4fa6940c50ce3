// Keeps a page without a table true when it is left open: its countdown runs, and it is made again
// when its day is over.

import { age, isDated, loadedOn, today } from "./daily.js";
import { find, findAll } from "./page.js";

const STALE_MS = 10 * 60_000;
const TICK_MS = 5000;

let isEdited = false;
document.addEventListener(
  "input",
  ({ target }) => (isEdited ||= !find("#settings")?.contains(/** @type {Node} */ (target))),
);

/** Make the page again, unless that would interrupt someone or bring an error in its place. */
async function renew() {
  if (document.hidden || isEdited || find(":popover-open")) return;
  try {
    const reply = await fetch(find("[data-worker]").dataset.worker, { redirect: "manual" });
    if (reply.ok) location.reload();
  } catch {
    // The next tick tries again.
  }
}

function tick() {
  for (const line of findAll("[data-minutes]")) {
    const left = Number(line.dataset.minutes) - Math.floor(age() / 60_000);
    const [hours, minutes] = [Math.floor(left / 60), left % 60].map(String);
    line.textContent = line.dataset.words.replace("{hours}", hours).replace("{minutes}", minutes);
    line.hidden = left <= 0;
  }
  if (isDated && today() !== loadedOn) renew();
}

setInterval(tick, TICK_MS);

// A phone may resume a page days later, when its week or its day is over.
document.addEventListener("visibilitychange", () =>
  find("[data-perishable]") && age() > STALE_MS ? renew() : tick(),
);
