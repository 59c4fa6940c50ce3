// Two things that the browser's own popovers leave undone.

import { find, findAll, targetOf } from "./page.js";

// Tab goes round an open panel, rather than on to the cards behind it.
document.addEventListener("keydown", (event) => {
  const panel = findAll(":popover-open").at(-1);
  if (event.key !== "Tab" || !panel) return;
  const stops = findAll(
    `#${panel.id} .panel :is(a, button, input:not([type=radio]), :checked, select)`,
  ).filter((stop) => stop.checkVisibility());
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && stops.includes(targetOf(event))) return;
  event.preventDefault();
  stops[0].focus();
});

document.addEventListener(
  "submit",
  ({ submitter }) => submitter?.id === "restart" && find("#menu").hidePopover(),
);

// The menu opens these, and has no reason to stay behind them.
for (const panel of [find("#settings"), find("#keys"), find("#share")]) {
  panel?.addEventListener("toggle", ({ newState }) => {
    if (newState === "open" || !find("#menu:popover-open")) return;
    find("#menu").hidePopover();
    find(".bar [popovertarget=menu]").focus();
  });
}
