// Answers a press at once, then shows whatever the server's table says really happened.

import { confetti } from "./confetti.js";
import { box, copyOf, dip, fly, shake } from "./flight.js";
import { find, findAll, onTable } from "./page.js";
import { sound } from "./sound.js";

const presses = new Set(); // sent or queued, and not yet answered
const flying = new Map(); // by card: the copy that is on its way to where the card really is

const cardNamed = (name) => find(`#table [data-card="${name}"]`);
const foundation = () => find("[data-pile=foundation]");
const topCard = () => findAll("[data-pile=foundation] [data-card]").at(-1);
const stockBox = () => box(find("#stock i:last-of-type") ?? foundation());
const awaited = () => [...presses].filter((press) => press.copy && press.card).map((press) => press.card);

/** Hide each real card while its copy is in the air. A swap wipes these classes, so redo them. */
function hideAirborne() {
  const sent = awaited();
  for (const card of findAll("#table [data-card]")) {
    const [name, cover] = [card.dataset.card, card.nextElementSibling?.dataset.card];
    card.classList.toggle("awaited", sent.includes(name));
    card.classList.toggle("airborne", flying.has(name));
    card.classList.toggle("uncovered", sent.includes(cover) || flying.has(cover));
  }
}

function exposedCard(column) {
  return [...column.children].findLast((card) => !awaited().includes(card.dataset.card));
}

onTable("config:request", (ctx, event) => {
  const button = ctx.request.submitter;
  if (!button) return;
  if (awaited().includes(button.dataset.card)) return event.preventDefault();
  presses.add((ctx.press = answer(button)));
  hideAirborne();
});

/** The guess at what a press will do. It knows no rules: only what the last table marked as fitting. */
function answer(button) {
  const card = button.name === "column" ? exposedCard(find(`#column-${button.value}`)) : button;
  if (card?.dataset.card) return answerCard(card);
  if (button.value === "draw" && find("#stock i")) {
    return { copy: sendOff(copyOf(null), stockBox(), box(foundation())) };
  }
  dip(button);
  return {};
}

function answerCard(card) {
  const [name, from] = [card.dataset.card, card.droppedAt ?? box(card)];
  card.droppedAt = null;
  // Behind an unanswered press the marks are out of date, so the card only lifts until its turn.
  if (presses.size && card === exposedCard(card.parentElement)) {
    const lifted = { x: from.x - from.width * 0.04, y: from.y + from.height * 0.2, width: from.width * 1.08 };
    return { card: name, copy: sendOff(copyOf(card), from, lifted) };
  }
  if ("fits" in card.dataset) return { card: name, copy: sendOff(copyOf(card), from, box(foundation())) };
  shake(card);
  return { card: name, shaken: true };
}

function sendOff(copy, from, to) {
  fly(copy, from, to);
  return copy;
}

function survey() {
  const cards = findAll("[data-column] > *").map((card) => [card.dataset.card, box(card)]);
  return {
    hole: find("[data-stat=hole]").dataset.value,
    stock: Number(find("[data-stat=stock]").dataset.value),
    columns: new Map(cards),
    top: topCard().cloneNode(true),
    isOver: Boolean(find("#result")),
  };
}

onTable("before:swap", (ctx) => (ctx.before = survey()));

onTable("after:swap", ({ before, press = {}, hx }) => {
  if (hx.retarget) return;
  hideAirborne();
  const now = survey();
  if (now.hole !== before.hole) return;
  press.refused = "refused" in find("#table").dataset;
  if (press.refused) sound("refusal");
  showArrival(before, now, press);
  showReturns(before, now);
  if (now.isOver && !before.isOver && find("[data-celebrate]")) {
    confetti(find("#result"));
    sound("cheer");
  }
});

/** A card has been played or drawn. It flies on from wherever the guess has got to. */
function showArrival(before, now, press) {
  const name = now.top.dataset.card;
  const drawn = now.stock < before.stock;
  if (!drawn && !before.columns.has(name)) return;
  const guess = press.card === (drawn ? undefined : name) ? press.copy : null;
  const from = guess ? box(guess) : (before.columns.get(name) ?? stockBox());
  const copy = copyOf(now.top);
  if (guess) {
    guess.replaceWith(copy);
    press.copy = null;
  }
  land(name, copy, from, box(foundation()), drawn && "up");
  sound(drawn ? "draw" : "play", Number(find("[data-run]")?.dataset.run ?? 0));
}

/** Cards have been taken back, to their columns or to the stock. */
function showReturns(before, now) {
  const from = box(foundation());
  const returned = [...now.columns].filter(([name]) => !before.columns.has(name));
  for (const [name, to] of returned) land(name, copyOf(cardNamed(name)), from, to);
  const undrawn = now.stock > before.stock;
  if (undrawn) land(returned.length ? "" : before.top.dataset.card, copyOf(before.top), from, stockBox(), "down");
  if (undrawn || returned.length) sound("draw");
}

async function land(name, copy, from, to, turn) {
  flying.get(name)?.remove();
  flying.set(name, copy);
  hideAirborne();
  await fly(copy, from, to, turn);
  copy.remove();
  if (flying.get(name) === copy) flying.delete(name);
  hideAirborne();
}

// However the request ended, a guess that the server did not confirm is taken back.
onTable("finally:request", async ({ press }) => {
  if (!presses.delete(press)) return;
  const card = press.card && find(`[data-column] [data-card="${press.card}"]`);
  hideAirborne();
  if (press.copy && card) await land(press.card, press.copy, box(press.copy), box(card));
  else press.copy?.remove();
  if (card && press.refused && !press.shaken) shake(card);
});
