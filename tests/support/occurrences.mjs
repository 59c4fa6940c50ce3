// Reads calendar files with ical.js. For each, it prints when its event next occurs, in seconds.
import { readFileSync } from "node:fs";
import ICAL from "ical.js";

const [files, count] = JSON.parse(readFileSync(0, "utf8"));
const occurrences = files.map((file) => {
  const event = new ICAL.Event(new ICAL.Component(ICAL.parse(file)).getFirstSubcomponent("vevent"));
  const iterator = event.iterator();
  return Array.from({ length: count }, () => iterator.next().toUnixTime());
});
console.log(JSON.stringify(occurrences));
