// Keeps a tab's unanswered presses in the browser, so that they outlast a reload or a closed tab.
// Any use of localStorage can throw, and the game then goes on without it.
import { find } from "./page.js";

/**
 * @typedef {{id: string, count: number}} Batch
 * @typedef {{presses: string[], fields: Record<string, string>, batch: Batch | null}} Unsent
 */

const ALL = "golf presses ";
const THIS_TABLE = `${ALL}${find("[data-storage-key]").dataset.storageKey} `;

/** Eight characters, as app/play/receipts.py has it. */
export const TAB_ID = Math.random().toString(36).slice(2, 10).padEnd(8, "0");

/**
 * Returns whether it could be kept.
 * @param {Unsent} unsent
 */
export function keep(unsent) {
  try {
    localStorage.setItem(THIS_TABLE + TAB_ID, JSON.stringify(unsent));
    return true;
  } catch {
    return false;
  }
}

/**
 * What other tabs and earlier pages have kept of this table. `take` removes it from storage.
 * @returns {(Unsent & {take: () => void})[]}
 */
export function leftBehind() {
  try {
    const entries = Object.keys(localStorage)
      .filter((key) => key.startsWith(ALL))
      .map((key) => ({
        key,
        ...JSON.parse(localStorage.getItem(key)),
        take: () => localStorage.removeItem(key),
      }));
    for (const entry of entries) if (!entry.presses.length) entry.take();
    return entries.filter(({ key }) => key.startsWith(THIS_TABLE));
  } catch {
    return [];
  }
}

/**
 * Another tab has opened this table, and will send what this one had kept.
 * @param {() => unknown} listener
 */
export function onTaken(listener) {
  addEventListener("storage", ({ key, newValue }) => key === THIS_TABLE + TAB_ID && !newValue && listener());
}
