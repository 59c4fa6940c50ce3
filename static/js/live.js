// Keeps a leaderboard up to date, for as long as someone can see it.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { find } from "./page.js";

const EVERY_MS = 5000;

function poll() {
  if (!document.hidden) htmx.trigger("#board", "poll");
}

setInterval(poll, EVERY_MS);
document.addEventListener("visibilitychange", poll);

// Our own error is not worth a notice either. The next poll tries again.
document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement, response } = event.detail.ctx;
  if (sourceElement === find("#board") && response.status !== 200) event.preventDefault();
});

// A row that changes its place is moved, and not every browser keeps the focus inside it.
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => (ctx.focusedId = document.activeElement.closest("#board *")?.id));
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => document.getElementById(ctx.focusedId)?.focus({ preventScroll: true }));
