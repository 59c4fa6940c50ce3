// Two things that the browser's own popovers leave undone.

import { find } from "./page.js";

// A tap on the dimmed page closes a panel. It must not also press whatever lies under it.
let isClosing = false;
document.addEventListener("pointerdown", ({ target }) => {
  isClosing = Boolean(find(":popover-open")) && !target.closest("[popover]");
});
document.addEventListener("click", (click) => {
  if (isClosing && click.target.closest("main, .bar a")) click.preventDefault();
  isClosing = false;
}, { capture: true });
document.addEventListener("keydown", () => (isClosing = false));

// The menu opens these two, and has no reason to stay behind them.
for (const panel of [find("#settings"), find("#keys")]) {
  panel?.addEventListener("toggle", ({ newState }) => {
    if (newState === "open" || !find("#menu:popover-open")) return;
    find("#menu").hidePopover();
    find(".bar [popovertarget=menu]").focus();
  });
}
