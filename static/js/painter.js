// The one place that draws: the server's table, with the presses that it has not answered on top.
//
// Every change goes the same way. Note what the player sees, go back to the server's table, make the
// change, paint the waiting presses again, and animate the difference.

import { animateChange, survey } from "./effects.js";
import { copyOf, dip, shake } from "./flight.js";
import { noteFocus, restoreFocus } from "./focus.js";
import { find, findAll } from "./page.js";
import { shownRun, showRun } from "./runs.js";
import { sound } from "./sound.js";

const FITS = JSON.parse(find("#rules").dataset.fits); // by the top card's rank

/** @type {(() => void)[]} */
const reversals = []; // each takes one painted change back
let isForeseeable = true; // false behind a press that only the server can show, such as Undo

const topRank = () => findAll(".foundation :is(.card, .back)").at(-1).dataset.card?.[0];
/** @param {HTMLElement} card */
const fits = (card) => FITS[topRank()]?.includes(card.dataset.card[0]);

/**
 * The card that a press names, by itself or by its column.
 * @param {string} press
 */
export function cardOf(press) {
  return find(
    /^[1-7]$/.test(press) ? `#column-${press} > :last-child` : `[data-column] > [data-card="${press}"]`,
  );
}

/**
 * Whether a press can be "shown" at once, will be "refused", or is "unknown" until it is answered.
 * @param {string} press
 */
export function foresee(press) {
  const card = cardOf(press);
  if (!isForeseeable) return "unknown";
  if (press === "draw") return find("#stock i") && find("[data-column] > *") ? "shown" : "unknown";
  if (!card) return "unknown";
  // On a drawn card whose face has not come, any exposed card may fit.
  return card.nextElementSibling || fits(card) === false ? "refused" : "shown";
}

/** @param {HTMLElement} element */
export function refuse(element) {
  shake(element.hidden ? find(".tableau") : element);
  sound("refusal");
}

export function beforeChange() {
  const seen = { table: survey(), focus: noteFocus() };
  while (reversals.length) reversals.pop()();
  return seen;
}

/**
 * `presses` is null if they were made on another position than the one that the page has.
 * @param {ReturnType<typeof beforeChange>} seen
 * @param {string[] | null} presses
 * @param {HTMLElement} [pressed]
 */
export function afterChange(seen, presses, pressed) {
  isForeseeable = presses !== null;
  for (const press of presses ?? []) {
    const fate = foresee(press);
    if (fate === "shown") paint(press);
    if (fate === "unknown") isForeseeable = false;
  }
  if (reversals.length) paintMarks();
  if (pressed?.isConnected && !isForeseeable) dip(pressed);
  animateChange(seen.table, survey());
  restoreFocus(seen.focus);
}

/** @param {string} press */
function paint(press) {
  const card = cardOf(press);
  const copy = copyOf(card);
  if (card) copy.dataset.card = card.dataset.card;
  copy.classList.add("unanswered");
  findAll(".foundation :is(.card, .back)").at(-1).after(copy);
  const source = card ?? find("#stock i");
  const [parent, next] = [source.parentElement, source.nextSibling];
  const run = shownRun();
  source.remove();
  showRun(card ? run + 1 : 0);
  reversals.push(() => {
    showRun(run);
    copy.remove();
    parent.insertBefore(source, next);
  });
}

/** The counters' text, and the marks on the cards that fit. The data attributes stay the server's. */
function paintMarks() {
  for (const [name, selector] of Object.entries({ left: "[data-column] > *", stock: "#stock i" })) {
    const counter = find(`[data-stat=${name}]`);
    counter.textContent = String(findAll(selector).length);
    reversals.push(() => (counter.textContent = counter.dataset.value));
  }
  for (const card of findAll("[data-column] > :last-child")) {
    const had = card.hasAttribute("data-fits");
    card.toggleAttribute("data-fits", Boolean(fits(card)));
    reversals.push(() => card.toggleAttribute("data-fits", had));
  }
}
