// Animation. What flies is always a copy in #air, so the table itself is never out of step.

import { find } from "./page.js";

const FLIGHT_MS = 230;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const box = (element) => element.getBoundingClientRect();

export function animate(element, keyframes, options) {
  return element.animate(keyframes, stillness.matches ? { ...options, duration: 0, delay: 0 } : options);
}

/** A copy of a card, or with none the back of one, that means nothing to the game. */
export function copyOf(card) {
  const copy = document.createElement("span");
  copy.className = card ? `card ${card.dataset.card[1]}` : "back";
  copy.innerHTML = card?.innerHTML ?? "";
  return copy;
}

/** Fly a copy between two boxes, where it stays until removed. `turn` is "up", "down" or nothing. */
export function fly(copy, from, to, turn) {
  const width = Math.max(from.width, to.width);
  copy.style.setProperty("--w", `${width}px`);
  if (!copy.isConnected) find("#air").append(copy);
  const at = (share, squash = 1) => {
    const [x, y, size] = ["x", "y", "width"].map((key) => from[key] + (to[key] - from[key]) * share);
    const scale = size / width;
    return `translate(${x + (size * (1 - squash)) / 2}px, ${y}px) scale(${scale * squash}, ${scale})`;
  };
  const timing = { duration: FLIGHT_MS, easing: "cubic-bezier(.25, .6, .35, 1)", fill: "forwards" };
  if (turn) {
    copy.classList.add("turning");
    const opacity = turn === "up" ? [1, 1, 0, 0] : [0, 0, 1, 1];
    animate(copy, { opacity, offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: "::after" });
  }
  return animate(copy, { transform: [at(0), at(0.5, turn ? 0 : 1), at(1)] }, timing).finished;
}

export function shake(card) {
  if (stillness.matches) card.animate({ filter: ["brightness(.75)", "brightness(.75)"] }, 250);
  else card.animate({ translate: ["0", "-7%", "6%", "-4%", "2%", "0"] }, 300);
}

export function dip(button) {
  button.animate({ filter: ["brightness(1.5)", "none"] }, 250);
}

export function deal(columns) {
  columns.forEach((column, index) => {
    const timing = { duration: 220, delay: index * 30, easing: "ease-out", fill: "backwards" };
    animate(column, { opacity: [0, 1] }, timing);
  });
}

export function confetti(from) {
  if (stillness.matches) return;
  const colours = ["#ffd45c", "#fff", "#f0503f", "#8fdba6", "#ffd45c"];
  for (let i = 0; i < 40; i++) {
    find("#air").insertAdjacentHTML("beforeend", `<svg><use href="#suit-${"CDHS"[i % 4]}"/></svg>`);
    const piece = find("#air").lastElementChild;
    const [across, up] = [(Math.random() - 0.5) * (from.width + 320), 70 + Math.random() * 220];
    const at = (share, y) => `${from.x + from.width / 2 + across * share}px ${from.y + y}px`;
    piece.style.fill = colours[i % colours.length];
    const path = [
      { translate: at(0.1, 0), rotate: "0deg", easing: "ease-out" },
      { translate: at(0.6, -up), opacity: 1, offset: 0.4, easing: "ease-in" },
      { translate: at(1, 40), opacity: 0, rotate: `${across * 2}deg` },
    ];
    piece.animate(path, 1100 + Math.random() * 700).finished.then(() => piece.remove());
  }
}
