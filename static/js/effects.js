// Animates the difference between two looks at the table. It knows nothing of presses or requests.

import { confetti } from "./confetti.js";
import { box, copyOf, fly } from "./flight.js";
import { find, findAll } from "./page.js";
import { sound } from "./sound.js";

const flying = new Map(); // by card: the copy that is on its way to where the card really is

const nameOf = (card) => card.dataset.card ?? "back";
const foundation = () => box(find(".foundation"));
const stockBox = () => box(find("#stock i:last-of-type") ?? find("#stock"));

/** Where pointer.js let go of it, or else where it lies. */
function placeOf(element, otherwise) {
  const dropped = element.droppedAt;
  element.droppedAt = null;
  return dropped ?? otherwise;
}

export function survey() {
  const cards = findAll("[data-column] > *").map((card) => [nameOf(card), placeOf(card, box(card))]);
  return {
    hole: find("[data-stat=hole]")?.dataset.value,
    stock: findAll("#stock i").length,
    stockBox: placeOf(find("#stock"), stockBox()),
    columns: new Map(cards),
    top: findAll(".foundation :is(.card, .back)").at(-1).cloneNode(true),
    isOver: Boolean(find("#result")),
  };
}

export function animateChange(before, now) {
  if (now.hole === before.hole) {
    showArrival(before, now);
    showReturns(before, now);
  }
  if (now.isOver && !before.isOver && find("[data-celebrate]")) {
    confetti(find("#result"));
    sound("cheer");
  }
  hideAirborne();
}

function showArrival(before, now) {
  const name = nameOf(now.top);
  if (before.columns.has(name)) {
    land(now.top, before.columns.get(name), foundation());
    sound("play", Number(find("[data-run]")?.dataset.run ?? 0) + findAll(".unanswered").length);
  } else if (now.stock < before.stock) {
    land(now.top, before.stockBox, foundation(), name !== "back" && "up");
    sound("draw");
  } else if (nameOf(before.top) === "back" && name !== "back") {
    const from = flying.has("back") ? box(flying.get("back")) : foundation();
    flying.get("back")?.remove();
    land(now.top, from, foundation(), "up");
  }
}

/** Cards have been taken back, to their columns or to the stock. */
function showReturns(before, now) {
  const returned = [...now.columns].filter(([name]) => !before.columns.has(name));
  for (const [name, to] of returned) land(find(`#c-${name}`), foundation(), to);
  const isUndrawn = now.stock > before.stock;
  if (isUndrawn && !returned.length) land(before.top, foundation(), now.stockBox, "down");
  if (isUndrawn || returned.length) sound("draw");
}

async function land(card, from, to, turn) {
  const [name, copy] = [nameOf(card), copyOf(card.dataset.card && card)];
  flying.get(name)?.remove();
  flying.set(name, copy);
  await fly(copy, from, to, turn);
  copy.remove();
  if (flying.get(name) === copy) flying.delete(name);
  hideAirborne();
}

/** Hide each real card while its copy is in the air. */
function hideAirborne() {
  for (const card of findAll("#table :is(.card, .back)")) card.classList.toggle("airborne", flying.has(nameOf(card)));
}
