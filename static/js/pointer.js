// Taps, slides and drags on the table's buttons, by mouse or finger. Each submits the form.
//
// Pointer events decide, not clicks: a browser drops the click of a finger that slides, and on iOS a
// click says nothing true about how it was made.

import { box, copyOf, dip, dropped, fly } from "./flight.js";
import { find, targetOf } from "./page.js";

const DRAG_PX = 8; // the card begins to follow
const SLIDE_PX = 30; // still a tap, if it never goes further
const SAME_SPOT_PX = 16;
const DOUBLE_TAP_MS = 300;

// These stay where they are, and people press them fast on purpose.
const REPEATABLE = "#stock, .tools button";

/**
 * @typedef {{clientX: number, clientY: number}} Point
 * @typedef {object} Grip
 * @property {PointerEvent} down
 * @property {HTMLButtonElement} button
 * @property {DOMRect} from
 * @property {boolean} isDropped
 * @property {boolean} [isCarried]
 * @property {HTMLElement} [copy]
 */

/** @type {Map<number, Grip>} */
const grips = new Map(); // by pointer: what it went down on
/** @type {Point & {timeStamp: number, pressed: Element}} */
let last = null; // the latest release

// Next hole can put a card where the button was, and Restart or Rewind a question's answer. An
// impatient second tap is not meant for either.
/** @param {Element} pressed */
const repeatMs = (pressed) => (pressed.matches("#next, #restart, #try-again, #rewind") ? 900 : DOUBLE_TAP_MS);
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

document.addEventListener("pointerdown", (down) => {
  const button = /** @type {HTMLButtonElement} */ (
    targetOf(down).closest("#table button:not([type=button]), #restart")
  );
  if (!button || down.button) return;
  // The second half of a double tap would land on whatever the first uncovered.
  const isRepeat =
    last && down.timeStamp - last.timeStamp < repeatMs(last.pressed) && distance(down, last) < SAME_SPOT_PX;
  const isDropped = isRepeat && !(button.matches(REPEATABLE) && button === last.pressed);
  grips.set(down.pointerId, {
    down,
    button,
    isDropped,
    from: box(button.querySelector("i:last-of-type") ?? button),
  });
});

document.addEventListener("pointermove", (move) => {
  const grip = grips.get(move.pointerId);
  if (!grip || grip.isDropped) return;
  if (distance(move, grip.down) >= SLIDE_PX) grip.isCarried = true;
  if (
    !grip.copy &&
    distance(move, grip.down) > DRAG_PX &&
    grip.button.matches(".card:last-child, #stock:has(i)")
  ) {
    grip.copy = find("#air").appendChild(copyOf(grip.button.matches(".card") ? grip.button : null));
    grip.copy.style.setProperty("--w", `${grip.from.width}px`);
  }
  if (!grip.copy) return;
  const [x, y] = [move.clientX - grip.down.clientX, move.clientY - grip.down.clientY];
  grip.copy.style.transform = `translate(${grip.from.x + x}px, ${grip.from.y + y}px)`;
  grip.button.classList.add("held");
});

document.addEventListener("pointerup", (up) => {
  const grip = grips.get(up.pointerId);
  if (!grips.delete(up.pointerId)) return;
  const { button, copy } = grip;
  last = { clientX: up.clientX, clientY: up.clientY, timeStamp: up.timeStamp, pressed: button };
  if (grip.isDropped) return dip(button);
  const isTap = !grip.isCarried && distance(up, grip.down) < SLIDE_PX;
  if (!button.isConnected || !(isTap || (copy && isOnFoundation(up, copy)))) return letGo(grip);
  // effects.js flies the card on from where it was dropped.
  if (copy) dropped.set(button, box(copy));
  button.classList.remove("held");
  button.form.requestSubmit(button);
  dropped.delete(button);
  if (button.matches(".card") && button.isConnected) letGo(grip);
  else copy?.remove();
});

document.addEventListener("pointercancel", ({ pointerId }) => {
  if (grips.has(pointerId)) letGo(grips.get(pointerId));
  grips.delete(pointerId);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const grip of grips.values()) {
    letGo({ ...grip });
    Object.assign(grip, { isDropped: true, copy: null });
  }
});

// The click that follows a release has been dealt with. A key's or a screen reader's has no detail.
document.addEventListener(
  "click",
  (click) => {
    if (
      click.detail &&
      last &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      distance(click, last) < SLIDE_PX
    ) {
      click.preventDefault();
    }
  },
  { capture: true },
);

/**
 * The pointer is, or else the middle of the card is and the pointer is on nothing else.
 * @param {Point} pointer
 * @param {Element} copy
 */
function isOnFoundation(pointer, copy) {
  const at = (x = 0, y = 0) => document.elementFromPoint(x, y)?.closest(".foundation, button, [data-column]");
  const card = box(copy);
  return Boolean(
    (at(pointer.clientX, pointer.clientY) ?? at(card.x + card.width / 2, card.y + card.height / 2))?.matches(
      ".foundation",
    ),
  );
}

/** @param {Grip} grip */
async function letGo({ button, copy, from }) {
  if (copy) button.classList.add("held");
  if (copy) await fly(copy, box(copy), from);
  copy?.remove();
  button.classList.remove("held");
}
