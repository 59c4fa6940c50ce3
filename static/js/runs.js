// A run builds: its count shows on the pile, and each of its steps is a small event.

import { animate, box, reducedMotion } from "./flight.js";
import { find, words } from "./page.js";
import { sound } from "./sound.js";

/** @type {number[]} */
const STEPS = JSON.parse(find("#rules").dataset.steps);

/** @param {number} cards */
const stepOf = (cards) => STEPS.filter((step) => cards >= step).length;

export const shownRun = () => Number(find("#run").dataset.run);

/** @param {number} cards */
export function showRun(cards) {
  Object.assign(find("#run").dataset, { run: cards, step: stepOf(cards) });
  find("#run b").textContent = String(cards);
}

/**
 * @param {number} before
 * @param {number} now
 */
export function celebrateRun(before, now) {
  const step = stepOf(now);
  animate(find("#run"), { scale: [1.25 + step * 0.1, 1] }, { duration: 200 });
  sound("play", now);
  if (step <= stepOf(before)) return;
  sound(`step${step}`);
  if (reducedMotion.matches) return;
  callOut(words("runs").split("|")[step - 1], step);
  sparks(step);
}

/**
 * Between the columns and the pile, where it hides no card that could be next.
 * @param {string} text
 * @param {number} step
 */
function callOut(text, step) {
  const call = Object.assign(document.createElement("p"), {
    className: `call step-${step}`,
    textContent: text,
  });
  const place = box(find(".remark"));
  find("#air").append(call);
  const at = `translate(${place.x + place.width / 2}px, ${place.y + place.height / 2}px) translate(-50%, -50%)`;
  const frames = {
    transform: [0.3, 1.15, 1, 1, 1.1].map((size) => `${at} rotate(-3deg) scale(${size})`),
    opacity: [0, 1, 1, 1, 0],
    offset: [0, 0.14, 0.22, 0.8, 1],
  };
  call.animate(frames, 900 + 200 * step).finished.then(() => call.remove());
}

/** @param {number} step */
function sparks(step) {
  const pile = box(find(".foundation"));
  const many = 6 + 6 * step;
  for (let i = 0; i < many; i++) {
    const spark = Object.assign(document.createElement("i"), { className: `spark step-${step}` });
    const angle = (2 * Math.PI * i) / many;
    const at = (far = 0) =>
      `translate(${pile.x + pile.width / 2 + far * Math.cos(angle)}px, ${pile.y + pile.height / 2 + far * Math.sin(angle)}px)`;
    const reach = pile.width * (0.9 + 0.3 * step + 0.3 * (i % 2));
    find("#air").append(spark);
    const frames = {
      transform: [at(pile.width / 2), `${at(reach)} rotate(180deg) scale(.4)`],
      opacity: [1, 1, 0],
    };
    spark.animate(frames, { duration: 650, easing: "ease-out" }).finished.then(() => spark.remove());
  }
}
