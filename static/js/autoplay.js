// While a review is playing, the server says how long to wait before asking for the next move.

import { find, onTable } from "./page.js";

let timer;

function playOn() {
  const wait = find("#table").dataset.playing;
  if (wait) timer = setTimeout(() => find("#table").requestSubmit(find("#play-on")), wait);
}

playOn();
onTable("config:request", () => clearTimeout(timer));
onTable("after:swap", () => {
  clearTimeout(timer);
  playOn();
});
