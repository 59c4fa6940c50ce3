// Morphing keeps focus on any element that survives a change. This finds it a home when none does.

import { find, findAll } from "./page.js";

export function noteFocus() {
  const focused = document.activeElement.closest("#table *");
  return {
    focused,
    column: Number(focused?.closest("[data-column]")?.getAttribute("data-column") ?? 1),
    hadResult: Boolean(find("#result")),
    hadQuestion: Boolean(find("#question")),
  };
}

/** @param {ReturnType<typeof noteFocus>} noted */
export function restoreFocus({ focused, column, hadResult, hadQuestion }) {
  if (find("#question") && !hadQuestion) return find("#question-title").focus({ preventScroll: true });
  if (!focused) return;
  if (find("#result") && !hadResult) {
    // The heading, not Next hole: one more Enter meant for the stock must not close the hole.
    find("#result-title").focus({ preventScroll: true });
  } else if (!focused.isConnected || focused.matches(".card:not(:last-child)")) {
    (nearestCard(column) ?? find("button#stock, #forward")).focus({ preventScroll: true });
  }
}

/** @param {number} column */
function nearestCard(column) {
  /** @param {Element} card */
  const distance = (card) => Math.abs(Number(card.parentElement.dataset.column) - column);
  return findAll("button.card:last-child").sort((a, b) => distance(a) - distance(b))[0];
}
