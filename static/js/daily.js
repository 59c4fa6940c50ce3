// Dates by the player's own calendar. The server knows only UTC, until it is told.

import { find, findAll } from "./page.js";

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Tell the server the browser's zone, if it has another. */
function tellZone() {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const known = find("#zone")?.dataset;
  if (!known || !name || known.zone === name || location.hash === "#no-cookie") return;
  const back = find("[data-url]")?.dataset.url ?? location.pathname + location.search;
  const url = `${known.zoneUrl}?${new URLSearchParams({ name, back })}`;
  // A page with dates on it is made again, unless it says something that is said only once.
  if ("dated" in known && !find("#notice p, [data-offer]")) location.replace(url);
  else fetch(url, { redirect: "manual" }).catch(() => "the next page tries again");
}

const guessed = document.body.dataset.guessedDay;
if (guessed && guessed !== today()) location.replace(today());
else tellZone();

// At the click, since a tab may have been open since yesterday.
for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[data-daily]"))) {
  const daily = link.href;
  link.addEventListener("click", () => (link.href = `${daily}/${today()}`));
}

for (const time of findAll("time[datetime*=T]")) {
  const { locale, hourCycle } = document.documentElement.dataset;
  const withTime = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    hourCycle,
  };
  /** @type {object} */
  const style = "withTime" in time.dataset ? withTime : { dateStyle: "medium" };
  time.textContent = new Date(time.getAttribute("datetime")).toLocaleString(locale, style);
}
