// A shower of suits, for a good hole or a good round.

import { box, reducedMotion } from "./flight.js";
import { find } from "./page.js";

const COLOURS = ["#ffd45c", "#fff", "#f0503f", "#8fdba6", "#ffd45c"];

/** @param {Element} element */
export function confetti(element) {
  if (reducedMotion.matches) return;
  const from = box(element);
  for (let i = 0; i < 40; i++) {
    // U+FE0E asks for the plain sign rather than the emoji.
    const piece = Object.assign(document.createElement("i"), { textContent: `${"♣♦♥♠"[i % 4]}\ufe0e` });
    find("#air").append(piece);
    const [across, up] = [(Math.random() - 0.5) * (from.width + 320), 70 + Math.random() * 220];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) => `${from.x + from.width / 2 + across * share}px ${Math.max(from.y, 200) + y}px`;
    piece.style.color = COLOURS[i % COLOURS.length];
    const path = [
      { translate: at(0.1, 0), rotate: "0deg", easing: "ease-out" },
      { translate: at(0.6, -up), opacity: 1, offset: 0.4, easing: "ease-in" },
      { translate: at(1, 40), opacity: 0, rotate: `${across * 2}deg` },
    ];
    piece.animate(path, 1100 + Math.random() * 700).finished.then(() => piece.remove());
  }
}

if (find(".summary [data-celebrate]")) confetti(find(".summary [data-celebrate]"));
