// Morphing keeps focus on any element that survives a change. This finds it a home when none does.

import { find, findAll } from "./page.js";

export function noteFocus() {
  const focused = document.activeElement.closest("#table *");
  return {
    focused,
    column: focused?.closest("[data-column]")?.dataset.column,
    hadResult: Boolean(find("#result")),
    hadQuestion: Boolean(find("#question")),
  };
}

export function restoreFocus({ focused, column, hadResult, hadQuestion }) {
  if (find("#question") && !hadQuestion) return find("#question-title").focus({ preventScroll: true });
  if (!focused) return;
  if (find("#result") && !hadResult) {
    // The heading, not Next hole: one more Enter meant for the stock must not close the hole.
    find("#result-title").focus({ preventScroll: true });
  } else if (!focused.isConnected || focused.matches(".card:not(:last-child)")) {
    (nearestCard(column ?? 1) ?? find("button#stock, #forward")).focus({ preventScroll: true });
  }
}

function nearestCard(column) {
  const distance = (card) => Math.abs(card.parentElement.dataset.column - column);
  return findAll("button.card:last-child").sort((a, b) => distance(a) - distance(b))[0];
}
