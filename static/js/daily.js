// Dates by the player's own calendar. The time is the server's, since a device's clock may be wrong,
// and the zone is the browser's, which the server does not know until it is told.

import { find, findAll } from "./page.js";

const known = find("#zone")?.dataset ?? {};
export const isDated = "dated" in known;
const loadedAt = Date.now();
export const age = () => Date.now() - loadedAt;

export function today() {
  const now = new Date(Number(known.now ?? loadedAt) + age());
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Tell the server the browser's zone, if it has another. A page with dates on it is made again. */
function tellZone() {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!known.zone || !name || known.zone === name || location.hash === "#no-cookie") return;
  const back = find("[data-url]")?.dataset.url ?? location.pathname + location.search;
  const url = `${known.zoneUrl}?${new URLSearchParams({ name, back })}`;
  if (isDated) location.replace(`${url}&again=1`);
  else fetch(url, { redirect: "manual" }).catch(() => "the next page tries again");
}

export const loadedOn = today();
const guessed = document.body.dataset.guessedDay;
if (guessed && guessed !== loadedOn) location.replace(loadedOn);
else tellZone();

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
