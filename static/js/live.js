// Keeps a leaderboard, or the friends on a scorecard, up to date for as long as someone can see it.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { find, findAll, onHtmx } from "./page.js";

const EVERY_MS = 5000;

/** `data-poll` is a selector, and there is nothing to ask for while it matches nothing. */
function poll() {
  for (const asker of document.hidden ? [] : findAll("[data-poll]"))
    if (find(asker.dataset.poll)) htmx.trigger(asker, "poll");
}

setInterval(poll, EVERY_MS);
document.addEventListener("visibilitychange", poll);

// Our own error is not worth a notice. The next poll tries again.
onHtmx("after:request", ({ sourceElement, response }, event) => {
  if (sourceElement.matches("[data-poll]") && response.status !== 200) event.preventDefault();
});

// A row that changes its place is moved, and not every browser keeps the focus inside it.
let focusedId = "";
onHtmx("before:swap", () => (focusedId = document.activeElement.closest("#board *")?.id));
onHtmx("after:swap", () => document.getElementById(focusedId)?.focus({ preventScroll: true }));
