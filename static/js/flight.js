// Animation. What flies is always a copy in #air, so the table itself is never out of step.

import { find } from "./page.js";

const FLIGHT_MS = 230;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, DOMRect>} where a dragged card was let go, so that it flies on from there */
export const dropped = new WeakMap();

/** @param {Element} element */
export const box = (element) => element.getBoundingClientRect();

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, keyframes, options) {
  return element.animate(keyframes, reducedMotion.matches ? { ...options, duration: 0, delay: 0 } : options);
}

/**
 * A copy of a card, or with none the back of one, that means nothing to the game.
 * @param {HTMLElement | null} card
 */
export function copyOf(card) {
  const copy = document.createElement("span");
  copy.className = card ? `card ${card.dataset.card[1]}` : "back";
  copy.innerHTML = card?.innerHTML ?? "";
  return copy;
}

/**
 * Fly a copy between two boxes, where it stays until removed. `turn` is "up", "down" or nothing.
 * @param {HTMLElement} copy
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export function fly(copy, from, to, turn = "", delay = 0) {
  const width = Math.max(from.width, to.width);
  copy.style.setProperty("--w", `${width}px`);
  if (!copy.isConnected) find("#air").append(copy);
  const at = (share = 0, squash = 1) => {
    const [x, y, size] = /** @type {const} */ (["x", "y", "width"]).map(
      (key) => from[key] + (to[key] - from[key]) * share,
    );
    const scale = size / width;
    return `translate(${x + (size * (1 - squash)) / 2}px, ${y}px) scale(${scale * squash}, ${scale})`;
  };
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.25, .6, .35, 1)", fill: "both" };
  if (turn) {
    copy.classList.add("turning");
    const opacity = turn === "up" ? [1, 1, 0, 0] : [0, 0, 1, 1];
    animate(copy, { opacity, offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: "::after" });
  }
  return animate(copy, { transform: [at(0), at(0.5, turn ? 0 : 1), at(1)] }, timing).finished;
}

/** @param {Element} card */
export function shake(card) {
  if (reducedMotion.matches) card.animate({ filter: ["brightness(.75)", "brightness(.75)"] }, 250);
  else card.animate({ translate: ["0", "-7%", "6%", "-4%", "2%", "0"] }, 300);
}

/** @param {Element} button */
export function dip(button) {
  button.animate({ filter: ["brightness(1.5) contrast(.6)", "none"] }, 250);
}
