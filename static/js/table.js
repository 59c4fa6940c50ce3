// What a page with a table of cards does as well.

import "./live.js";
import "./pointer.js";
import "./queue.js";
import "./site.js";
import { find, targetOf } from "./page.js";
import { sound } from "./sound.js";

// The offer of sound, after a good run.
document.addEventListener("click", (click) => {
  const offer = targetOf(click).closest("#sound-on");
  if (!offer) return;
  find("#settings [name=sound]").click();
  sound("step2");
  offer.setAttribute("hidden", "");
});
