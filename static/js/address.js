// Keeps the address bar on what the page shows, so that a reload or a bookmark comes back to it.

import { find, onTable } from "./page.js";

function showAddress() {
  const url = find("[data-url]")?.dataset.url;
  if (url) history.replaceState(null, "", url);
}

showAddress();
onTable("after:swap", showAddress);

// A page that the browser kept in memory for Back and Forward may be out of date.
addEventListener("pageshow", (event) => {
  if (event.persisted && !find("#table")) location.reload();
});
