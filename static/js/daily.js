// Dates by the player's own calendar. The server knows only UTC, until it is told.

import { find, findAll } from "./page.js";

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const guessed = document.body.dataset.guessedDay;
if (guessed && guessed !== today()) location.replace(today());

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const dated = find("[data-zone]")?.dataset;
if (dated && zone && dated.zone !== zone && location.hash !== "#no-cookie" && !guessed && !find("#notice p")) {
  const back = find("[data-url]")?.dataset.url ?? location.pathname + location.search;
  location.replace(`${dated.zoneUrl}?${new URLSearchParams({ name: zone, back })}`);
}

// At the click, since a tab may have been open since yesterday.
for (const link of findAll("a[data-daily]")) {
  const daily = link.href;
  link.addEventListener("click", () => (link.href = `${daily}/${today()}`));
}

for (const time of findAll("time[datetime*=T]")) {
  const { locale, hourCycle } = document.documentElement.dataset;
  const withTime = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", hourCycle };
  const style = "withTime" in time.dataset ? withTime : { dateStyle: "medium" };
  time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
}
