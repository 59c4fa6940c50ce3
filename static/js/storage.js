// Keeps a tab's unanswered presses in the browser, so that they outlast a reload or a closed tab.
//
// A tab holds its own entry for as long as it runs. Once it has gone, or a phone has frozen it, any
// other tab on that table may take the entry and send the presses.
//
// Any use of localStorage can throw, and the game then goes on without it.
import { find } from "./page.js";

/**
 * @typedef {{id: string, count: number}} Batch
 * @typedef {{presses: string[], fields: Record<string, string>, batch: Batch | null}} Unsent
 * @typedef {Unsent & {key: string, heldUntil?: number}} Entry
 */

export const LOOK_MS = 1000; // how often a tab renews its hold, and looks for entries without one
const HOLD_MS = 5000;

/** Eight characters, as app/core/actions.py has it. */
export const TAB_ID = Math.random().toString(36).slice(2, 10).padEnd(8, "0");

const ALL = "golf presses ";
const THIS_TABLE = `${ALL}${find("[data-storage-key]").dataset.storageKey} `;
const OWN = THIS_TABLE + TAB_ID;

let isHolding = false; // this tab's entry has presses in it

/** @returns {Entry[]} */
function entries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ALL));
    return keys.map((key) => ({ ...JSON.parse(localStorage.getItem(key)), key }));
  } catch {
    return [];
  }
}

const ownEntry = () => isHolding && entries().find(({ key }) => key === OWN);

/**
 * Returns whether it could be kept.
 * @param {Unsent} unsent
 */
export function keep({ presses, fields, batch }, heldUntil = Date.now() + HOLD_MS) {
  try {
    localStorage.setItem(OWN, JSON.stringify({ presses, fields, batch, heldUntil }));
    isHolding = presses.length > 0;
    return true;
  } catch {
    return false;
  }
}

/** Whether another tab has taken this one's presses while it was asleep. */
export const wasTaken = () => isHolding && !ownEntry();

/**
 * Removes and returns the presses that one other tab has left behind on this table.
 * @returns {Unsent | undefined}
 */
export function takeLeftBehind() {
  // A hold that ends far ahead comes from before the clock was put back.
  /** @param {Entry} entry */
  const isHeld = ({ heldUntil }) => heldUntil > Date.now() && heldUntil < Date.now() + 2 * HOLD_MS;
  const found = entries().find(
    (entry) =>
      entry.key.startsWith(THIS_TABLE) && entry.key !== OWN && entry.presses.length && !isHeld(entry),
  );
  if (found) localStorage.removeItem(found.key);
  return found;
}

/** Removes the entries that have no presses, and returns the tables that this one's had last seen. */
export function takeLastSeen() {
  const empty = entries().filter(({ presses }) => !presses.length);
  for (const { key } of empty) localStorage.removeItem(key);
  return empty.filter(({ key }) => key.startsWith(THIS_TABLE)).map(({ fields }) => fields);
}

/** @param {number} [until] */
function hold(until) {
  const entry = ownEntry();
  if (entry) keep(entry, until);
}

setInterval(() => hold(), LOOK_MS);
addEventListener("pagehide", () => hold(0));
