// Plays a lesson's runs out on the table, one after the other. Only copies of the cards move.

import { box, copyOf, fly, reducedMotion } from "./flight.js";
import { find, findAll, onTable, targetOf } from "./page.js";

const CARD_MS = 480;
const PAUSE_MS = 900;

let latest = 0; // the demonstration that may go on. Any earlier one stops at its next step.

function putBack() {
  for (const copy of findAll("#air .demonstrated")) copy.remove();
  for (const element of findAll(".shown, .showing")) element.classList.remove("shown", "showing");
}

function stop() {
  putBack();
  return ++latest;
}

/**
 * A card from a column, or with none the back of one from the stock, goes to the pile.
 * @param {HTMLElement | null} card
 */
function move(card) {
  const from = card ?? find("#stock i:last-of-type");
  if (!from) return;
  const copy = copyOf(card);
  copy.classList.add("demonstrated");
  fly(copy, box(from), box(find(".foundation")));
  card?.classList.add("shown");
}

async function demonstrate() {
  const own = stop();
  /** @type {(ms: number) => Promise<boolean>} whether it is still the latest by then */
  const wait = (ms) => new Promise((resolve) => setTimeout(() => resolve(own === latest), ms));
  for (const way of findAll("[data-demonstration] [data-cards]")) {
    if (!(await wait(PAUSE_MS / 2))) return;
    way.classList.add("showing");
    for (const card of way.dataset.cards.split(" ")) {
      if (!(await wait(CARD_MS))) return;
      move(find(`#c-${card}`));
    }
    if (!(await wait(PAUSE_MS))) return;
    putBack();
  }
}

const begin = () => reducedMotion.matches || demonstrate();

begin();
onTable("after:swap", begin);
onTable("config:request", stop);
for (const name of ["scroll", "resize"]) addEventListener(name, stop);
document.addEventListener("toggle", stop, { capture: true }); // the cards may have moved
document.addEventListener("click", (click) => targetOf(click).closest("#demonstrate") && demonstrate());
