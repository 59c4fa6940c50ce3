// Keeps a leaderboard up to date, for as long as someone can see it.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { find } from "./page.js";

const EVERY_MS = 5000;

function poll() {
  if (!document.hidden) htmx.trigger("#board", "poll");
}

setInterval(poll, EVERY_MS);
document.addEventListener("visibilitychange", poll);

// An error, or a proxy's page, must not take the board's place. The next poll tries again.
document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement, response } = event.detail.ctx;
  if (sourceElement === find("#board") && !(response.status === 200 && response.headers.has("Golf"))) event.preventDefault();
});
