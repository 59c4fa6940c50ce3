// Dates by the player's own calendar. The server knows only UTC.

import { findAll } from "./page.js";

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const guessed = document.body.dataset.guessedDay;
if (guessed && guessed !== today()) location.replace(today());

// At the click, since a tab may have been open since yesterday.
for (const link of findAll("a[data-daily]")) {
  const daily = link.href;
  link.addEventListener("click", () => (link.href = `${daily}/${today()}`));
}

for (const time of findAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
