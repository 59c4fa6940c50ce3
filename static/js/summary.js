// A finished round takes no more presses, so any that a tab had kept for it have lapsed.
import { find, notify, words } from "./page.js";
import { leftBehind } from "./storage.js";

const receipts = JSON.parse(find("[data-receipts]").dataset.receipts);

for (const { presses, batch, take } of leftBehind()) {
  const lapsed = presses
    .slice(receipts[batch?.id] ?? 0)
    .filter((press) => !["next", "review"].includes(press));
  if (lapsed.length) notify(words("dropped"));
  take();
}
