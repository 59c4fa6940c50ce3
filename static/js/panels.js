// Two things that the browser's own popovers leave undone.

import { find, findAll } from "./page.js";

// Tab goes round an open panel, rather than on to the cards behind it.
document.addEventListener("keydown", (event) => {
  const panel = findAll(":popover-open").at(-1);
  if (event.key !== "Tab" || !panel) return;
  const stops = [...panel.querySelectorAll(".panel :is(a, button, input:not([type=radio]), :checked, select)")]
    .filter((stop) => stop.checkVisibility());
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && stops.includes(event.target)) return;
  event.preventDefault();
  stops[0].focus();
});

// The menu opens these two, and has no reason to stay behind them.
for (const panel of [find("#settings"), find("#keys")]) {
  panel?.addEventListener("toggle", ({ newState }) => {
    if (newState === "open" || !find("#menu:popover-open")) return;
    find("#menu").hidePopover();
    find(".bar [popovertarget=menu]").focus();
  });
}
