// Keyboard shortcuts. Each one submits the table's form, exactly as a click would.

import { announce, find, isOn } from "./page.js";

const BUTTONS = { d: "#stock", u: "#undo", h: "#hint", arrowleft: "#back", arrowright: "#forward" };

function press(selector) {
  const button = find(`button${selector}`);
  return button && (() => button.form.requestSubmit(button));
}

/** For what has no button of its own yet: the reply that brings one may still be on its way. */
function send(name, value) {
  if (!find("#table[method=post]")) return null;
  return () => find("#table").requestSubmit(Object.assign(find("#key"), { name, value }));
}

/** The key's own sign or, on a layout without Latin letters, the one that QWERTY has in its place. */
function meaning({ key, code, shiftKey }) {
  if (/^([ -~]|Arrow\w+)$/.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : code.replace(/^Key/, "").toLowerCase();
}

function shortcut(event) {
  const key = meaning(event);
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" && press(event.shiftKey ? "#redo" : "#undo");
  if (key === "?") return find("#keys") && (() => find("#keys").togglePopover());
  if (key === "p") return find("#reading") && (() => announce(find("#reading").textContent));
  if (key === "n" && find("a#next")) return () => find("#next").click();
  if (key === "n") return find("[name=version]") && send("action", "next");
  // By place as well as by symbol: on some layouts the digits need Shift.
  const column = /^[1-7]$/.exec(key) ?? (!event.shiftKey && /(?<=^Digit)[1-7]/.exec(event.code));
  return column ? send("column", column[0]) : key in BUTTONS && press(BUTTONS[key]);
}

document.addEventListener("keydown", (event) => {
  if (!isOn("keys") || !event.key || event.target.closest("input, textarea, select")) return;
  if (find(":popover-open") && meaning(event) !== "?") return;
  const act = shortcut(event);
  if (!act) return;
  event.preventDefault();
  // A key held down would otherwise run through the whole stock.
  if (!event.repeat || event.key.startsWith("Arrow")) act();
});
