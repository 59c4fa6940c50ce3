// Keyboard shortcuts. Each one submits the table's form, exactly as a click would.

import { announce, find, findForm, isOn, targetOf } from "./page.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  d: "#stock",
  u: "#undo",
  h: "#hint",
  r: "#rewind",
  arrowleft: "#back",
  arrowright: "#forward",
};

/** @param {string} selector */
function press(selector) {
  const button = find(`button${selector}`);
  return button && (() => findForm("#table").requestSubmit(button));
}

/**
 * For what has no button of its own yet: the reply that brings one may still be on its way.
 * @param {string} name
 * @param {string} value
 */
function send(name, value) {
  if (!find("#table[method=post]")) return null;
  return () => findForm("#table").requestSubmit(Object.assign(find("#key"), { name, value }));
}

/**
 * The key's own sign or, on a layout without Latin letters, the one that QWERTY has in its place.
 * @param {KeyboardEvent} event
 */
function meaning({ key, code, shiftKey }) {
  if (/^([ -~]|Arrow\w+)$/.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : code.replace(/^Key/, "").toLowerCase();
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const key = meaning(event);
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" && press(event.shiftKey ? "#redo" : "#undo");
  if (key === "?") return find("#keys") && (() => find("#keys").togglePopover());
  if (key === "p") return find("#reading") && (() => announce(find("#reading").textContent));
  if (key === "n" && find("a#next")) return () => find("#next").click();
  if (key === "n")
    return find("[name=version]") && send("action", find("[data-tally]") ? "next-deal" : "next");
  // By place as well as by symbol: on some layouts the digits need Shift.
  const column = /^[1-7]$/.exec(key) ?? (!event.shiftKey && /(?<=^Digit)[1-7]/.exec(event.code));
  return column ? send("column", column[0]) : key in BUTTONS && press(BUTTONS[key]);
}

document.addEventListener("keydown", (event) => {
  if (!isOn("keys") || !event.key || targetOf(event).closest("input, textarea, select")) return;
  if (find(":popover-open") && meaning(event) !== "?") return;
  const act = shortcut(event);
  if (!act) return;
  event.preventDefault();
  // A key held down would otherwise run through the whole stock.
  if (!event.repeat || event.key.startsWith("Arrow")) act();
});
