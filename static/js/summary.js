// A finished round takes no more presses, so any that a tab had kept for it have lapsed.
import { find, notify, words } from "./page.js";
import { LOOK_MS, takeLeftBehind } from "./storage.js";

const receipts = JSON.parse(find("[data-receipts]").dataset.receipts);

function reportLapsed() {
  const { presses = [], batch } = takeLeftBehind() ?? {};
  const unmade = presses.slice(receipts[batch?.id] ?? 0);
  if (unmade.some((press) => !["next", "next-deal", "review"].includes(press))) notify(words("dropped"));
}

reportLapsed();
setInterval(reportLapsed, LOOK_MS);
