// The second click of a double click would land on whatever the first one uncovered. Drop it.

const SAME_SPOT_PX = 10;
const DOUBLE_TAP_MS = 350;

// These stay where they are, and people press them fast on purpose.
const REPEATABLE = "#stock, .tools button";

let last = null;

function repeats(click) {
  if (!last || Math.hypot(click.clientX - last.x, click.clientY - last.y) > SAME_SPOT_PX) return false;
  const isDoubleTap = click.pointerType === "touch" && click.timeStamp - last.time < DOUBLE_TAP_MS;
  return click.detail > 1 || isDoubleTap;
}

document.addEventListener("click", (click) => {
  const button = click.target.closest("#table button");
  if (!button || click.detail === 0) return; // 0 is the keyboard, or a screen reader
  if (repeats(click) && !button.matches(REPEATABLE)) click.preventDefault();
  else last = { x: click.clientX, y: click.clientY, time: click.timeStamp };
});
