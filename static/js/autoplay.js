// While a review is playing, the server says how long to wait before asking for the next move.

import { find, onTable } from "./page.js";
import { isWaiting, refresh } from "./requests.js";

let timer;

function playOn() {
  const wait = find("#table").dataset.playing;
  // Not while a press is on its way, as that may be Pause.
  if (wait && !isWaiting()) timer = setTimeout(() => find("#table").requestSubmit(find("#play-on")), wait);
}

playOn();
onTable("config:request", () => clearTimeout(timer));
onTable("finally:request", (ctx) => {
  clearTimeout(timer);
  if (ctx.response?.status === 200) playOn();
  else delete find("#table").dataset.playing;
});

// The caddie's notes have arrived, so the table can show them too.
document.addEventListener("noted", () => {
  find("#table [name=notes]").value = 1;
  refresh();
});
