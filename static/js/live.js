// Keeps a leaderboard, or the friends on a scorecard, up to date for as long as someone can see it.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { find, findAll, onHtmx } from "./page.js";

const EVERY_MS = 5000;
const LONGEST_WAIT_MS = 5 * 60_000;

let askedAt = 0;
let stirredAt = Date.now(); // when the server last had news, or the visitor did something

/** `data-poll` is a selector, and there is nothing to ask for while it matches nothing. */
function poll() {
  askedAt = Date.now();
  for (const asker of document.hidden ? [] : findAll("[data-poll]"))
    if (find(asker.dataset.poll)) htmx.trigger(asker, "poll");
}

/** The wait is a twentieth of the time for which nothing has happened. */
function pollIfDue() {
  const wait = Math.min((Date.now() - stirredAt) / 20, LONGEST_WAIT_MS);
  if (wait < EVERY_MS || Date.now() - askedAt >= wait) poll();
}

function stir() {
  stirredAt = Date.now();
}

setInterval(pollIfDue, EVERY_MS);
document.addEventListener("visibilitychange", poll);
for (const name of ["visibilitychange", "pointerdown", "keydown"]) document.addEventListener(name, stir);

// Neither "nothing new" nor our own error is worth a notice. The next poll tries again.
onHtmx("after:request", ({ sourceElement, response }, event) => {
  if (!sourceElement.matches("[data-poll]")) return;
  if (response.status === 200) stir();
  else event.preventDefault();
});

// A row that changes its place is moved, and not every browser keeps the focus inside it.
let focusedId = "";
onHtmx("before:swap", () => (focusedId = document.activeElement.closest("#board *")?.id));
onHtmx("after:swap", () => document.getElementById(focusedId)?.focus({ preventScroll: true }));
