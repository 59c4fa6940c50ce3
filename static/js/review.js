// Stepping through a review, and playing it.

import "./demonstration.js";
import { find, findForm, findInputs, onTable } from "./page.js";
import { refresh } from "./queue.js";

let timer = 0;
let unanswered = 0;

/** While it is playing, the server says how long to wait before asking for the next move. */
function playOn() {
  const wait = Number(find("#table").dataset.playing);
  // Not while a press is on its way, as that may be Pause.
  if (wait && !unanswered) timer = setTimeout(() => findForm("#table").requestSubmit(find("#play-on")), wait);
}

playOn();

onTable("config:request", () => {
  unanswered++;
  clearTimeout(timer);
});

// htmx reads a form at the click. By the time a queued step is sent, the table has moved on.
onTable("before:request", ({ request }) => {
  const url = new URL(request.action, location.href);
  for (const input of findInputs("#table [type=hidden]")) url.searchParams.set(input.name, input.value);
  request.action = url.href;
});

onTable("finally:request", (ctx) => {
  unanswered = Math.max(0, unanswered - 1);
  clearTimeout(timer);
  if (ctx.status === "swapped" && ctx.response.status === 200) playOn();
  else delete find("#table").dataset.playing;
});

// The caddie's notes have arrived, so the table can show them too.
document.addEventListener("noted", () => {
  findInputs("#table [name=notes]")[0].value = "1";
  refresh();
});
