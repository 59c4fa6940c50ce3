// Keeps the address bar on what the page shows, so that a reload or a bookmark comes back to it.

import { find, onTable } from "./page.js";

function showAddress() {
  const url = find("[data-url]")?.dataset.url;
  try {
    if (url && url !== location.pathname + location.search) history.replaceState(null, "", url);
  } catch {
    // Safari allows 100 in 30 seconds, which a held arrow key outruns. A later step catches up.
  }
}

showAddress();
onTable("after:swap", showAddress);

// A page that the browser kept in memory for Back and Forward may be out of date.
addEventListener("pageshow", (event) => {
  if (event.persisted && !find("#table")) location.reload();
});
