// What every page does. Each module has one job, and the site works without any of them.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import "./address.js";
import "./confetti.js";
import "./connection.js";
import "./daily.js";
import "./keys.js";
import "./panels.js";
import "./share.js";
import { find } from "./page.js";
import { resumeUnsaved } from "./settings.js";

// htmx would get to this a moment later, and until then a press would be sent as a plain form.
htmx.process(document.body);
resumeUnsaved();

// Browsers have none on plain HTTP, and a sandboxed frame throws at the mere mention of it.
addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(find("[data-worker]").dataset.worker);
  } catch {}
});
