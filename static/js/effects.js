// Animates the difference between two looks at the table. It knows nothing of presses or requests.

import { confetti } from "./confetti.js";
import { box, copyOf, dropped, fly, reducedMotion } from "./flight.js";
import { find, findAll } from "./page.js";
import { celebrateRun, shownRun } from "./runs.js";
import { sound } from "./sound.js";

/** @typedef {ReturnType<typeof survey>} Survey */

const RETURN_EVERY_MS = 30;

/** @type {Map<string, HTMLElement>} */
const flying = new Map(); // by card: the copy that is on its way to where the card really is

/** @param {HTMLElement} card */
const nameOf = (card) => card.dataset.card ?? "back";
const foundation = () => box(find(".foundation"));
const stockBox = () => box(find("#stock i:last-of-type") ?? find("#stock"));

/**
 * Where pointer.js let go of it, or else where it lies.
 * @param {Element} element
 * @param {DOMRect} otherwise
 */
function placeOf(element, otherwise) {
  const place = dropped.get(element);
  dropped.delete(element);
  return place ?? otherwise;
}

export function survey() {
  /** @type {[string, DOMRect][]} */
  const cards = findAll("[data-column] > *").map((card) => [nameOf(card), placeOf(card, box(card))]);
  return {
    hole: find("[data-stat=hole]")?.dataset.value,
    stock: findAll("#stock i").length,
    stockBox: placeOf(find("#stock"), stockBox()),
    columns: new Map(cards),
    top: /** @type {HTMLElement} */ (findAll(".foundation :is(.card, .back)").at(-1).cloneNode(true)),
    run: shownRun(),
    isOver: Boolean(find("#result")),
  };
}

/**
 * @param {Survey} before
 * @param {Survey} now
 */
export function animateChange(before, now) {
  // Only a clear needs the cascade, so it is fetched during play. If it fails, a clear goes without.
  const later = import("./cascade.js").catch(() => ({ cascade() {} }));
  if (now.hole === before.hole) {
    showArrival(before, now);
    showReturns(before, now);
  }
  if (now.isOver && !before.isOver && find("[data-celebrate]")) {
    const cards = find("[data-cascade]")?.dataset.cascade;
    if (!cards) confetti(find("#result"));
    else if (!reducedMotion.matches) later.then((module) => module.cascade(cards.split(" ")));
    sound(cards ? "clear" : "cheer");
  }
  hideAirborne();
}

/**
 * @param {Survey} before
 * @param {Survey} now
 */
function showArrival(before, now) {
  const name = nameOf(now.top);
  if (before.columns.has(name)) {
    land(now.top, before.columns.get(name), foundation());
    celebrateRun(before.run, now.run);
  } else if (now.stock < before.stock) {
    land(now.top, before.stockBox, foundation(), name === "back" ? "" : "up");
    sound("draw");
  } else if (nameOf(before.top) === "back" && name !== "back") {
    const from = flying.has("back") ? box(flying.get("back")) : foundation();
    flying.get("back")?.remove();
    land(now.top, from, foundation(), "up");
  }
}

/**
 * Cards have been taken back, to their columns or to the stock.
 * @param {Survey} before
 * @param {Survey} now
 */
function showReturns(before, now) {
  // The cards that lie highest in their columns were played last, so they run back first.
  const returned = [...now.columns].filter(([name]) => !before.columns.has(name));
  returned.sort(([, one], [, other]) => one.y - other.y);
  for (const [index, [name, to]] of returned.entries())
    land(find(`#c-${name}`), foundation(), to, "", index * RETURN_EVERY_MS);
  const isUndrawn = now.stock > before.stock;
  if (isUndrawn && !returned.length) land(before.top, foundation(), now.stockBox, "down");
  if (isUndrawn || returned.length) sound("draw");
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
async function land(card, from, to, turn = "", delay = 0) {
  const [name, copy] = [nameOf(card), copyOf(card.dataset.card ? card : null)];
  flying.get(name)?.remove();
  flying.set(name, copy);
  await fly(copy, from, to, turn, delay);
  copy.remove();
  if (flying.get(name) === copy) flying.delete(name);
  hideAirborne();
}

/** Hide each real card while its copy is in the air. */
function hideAirborne() {
  for (const card of findAll("#table :is(.card, .back)"))
    card.classList.toggle("airborne", flying.has(nameOf(card)));
}
