// A cleared table: its cards leap from the pile, and the spare stock counts into the score.
// Any press ends it at once. Only copies move, so the table itself is never out of step.

import { box, copyOf } from "./flight.js";
import { find, findAll } from "./page.js";
import { sound } from "./sound.js";

const CARD_EVERY_MS = 55;
const SPARE_EVERY_MS = 170;
const GRAVITY = 2600; // pixels a second, each second
const STEP_SECONDS = 1 / 30;

/** @param {string[]} cards such as "TH", the first to leap first */
export function cascade(cards) {
  const stage = find("#air").appendChild(document.createElement("div"));
  const running = new AbortController();
  const end = () => {
    running.abort();
    stage.remove();
    document.body.classList.remove("counting");
  };
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, end, { capture: true, signal: running.signal });
  const pile = box(find(".foundation"));
  // Each card is made when its turn comes, since making them all at once holds up the first frame.
  const leaps = cards.map(async (name, index) => {
    await new Promise((resolve) => setTimeout(resolve, 200 + index * CARD_EVERY_MS));
    const card = stage.appendChild(faceOf(name));
    await leap(card, pile, index);
    card.remove();
  });
  Promise.all([...leaps, countSpare(stage, running.signal)]).then(() => running.signal.aborted || end());
}

/** @param {string} card */
function faceOf([rank, suit]) {
  const number = "A23456789TJQK".indexOf(rank) + 1;
  const picture = number > 10 ? `face-${number}` : `face-${suit}-${number}`;
  const face = Object.assign(document.createElement("span"), { className: `card ${suit}` });
  face.innerHTML = `<b>${rank.replace("T", "10")}</b><svg><use href="#suit-${suit}"/></svg><svg><use href="#${picture}"/></svg>`;
  return face;
}

/**
 * Up from the pile and across the table, bouncing. The path is worked out first, so that the
 * browser can play it without the script.
 * @param {HTMLElement} card
 * @param {DOMRect} pile
 * @param {number} index
 */
function leap(card, pile, index) {
  const width = Math.min(pile.width, 110);
  card.style.setProperty("--w", `${width}px`);
  // The leaps sweep from side to side, like a sprinkler, and aim at the whole width of the screen.
  const sweep = (Math.sin(index * 0.55) + 1) / 2;
  const across = (sweep * (innerWidth - width) - pile.x) * 1.1;
  let up = Math.sqrt(2 * GRAVITY * Math.max(pile.y, 160) * (0.62 + 0.11 * (index % 4)));
  let [x, y, hasBounced] = [pile.x, pile.y, false];
  const path = [];
  while (y < innerHeight) {
    path.push({ transform: `translate(${x}px, ${y}px) rotate(${(x - pile.x) / 6}deg)`, opacity: 1 });
    [x, y, up] = [x + across * STEP_SECONDS, y - up * STEP_SECONDS, up - GRAVITY * STEP_SECONDS];
    if (up < 0 && y > innerHeight - width * 1.5 && !hasBounced) [up, hasBounced] = [-up * 0.4, true];
  }
  return card.animate(path, path.length * STEP_SECONDS * 1000).finished;
}

/**
 * @param {HTMLElement} stage
 * @param {AbortSignal} ended
 */
async function countSpare(stage, ended) {
  const [backs, counter] = [findAll("#stock i").reverse(), find("[data-stat=round]")];
  if (!counter?.offsetParent || !backs.length) return;
  const to = box(counter);
  let score = Number(counter.dataset.value) + backs.length;
  const show = () => (counter.dataset.counted = String(score).replace("-", "−"));
  show();
  document.body.classList.add("counting");
  const flights = backs.map(async (back, index) => {
    const [from, copy] = [box(back), stage.appendChild(copyOf(null))];
    copy.style.setProperty("--w", `${from.width}px`);
    const path = [
      { transform: `translate(${from.x}px, ${from.y}px)`, opacity: 1 },
      { transform: `translate(${to.x}px, ${to.y}px) scale(${to.height / from.height})`, opacity: 1 },
    ];
    await copy.animate(path, { duration: 450, delay: 300 + index * SPARE_EVERY_MS, easing: "ease-in" })
      .finished;
    if (ended.aborted) return;
    score--;
    show();
    counter.animate({ scale: [1.6, 1] }, 160);
    sound("play", index + 4);
  });
  await Promise.all(flights);
}
