// Morphing keeps focus on any element that survives a swap. This finds it a home when none does.

import { find, findAll, onTable } from "./page.js";

onTable("before:swap", (ctx) => {
  ctx.focused = document.activeElement.closest("#table *");
  ctx.column = ctx.focused?.closest("[data-column]")?.dataset.column;
  ctx.wasOver = Boolean(find("#result"));
});

onTable("after:swap", (ctx) => {
  if (find("#question")) return find("#question-title").focus({ preventScroll: true });
  if (!ctx.focused) return;
  if (find("#result") && !ctx.wasOver) {
    // The heading, not Next hole: one more Enter meant for the stock must not close the hole.
    find("#result-title").focus({ preventScroll: true });
  } else if (!ctx.focused.isConnected || ctx.focused.matches(".card[tabindex]")) {
    (nearestCard(ctx.column ?? 1) ?? find("button#stock, #forward")).focus({ preventScroll: true });
  }
});

function nearestCard(column) {
  const distance = (card) => Math.abs(card.parentElement.dataset.column - column);
  return findAll("button.card:last-child").sort((a, b) => distance(a) - distance(b))[0];
}
