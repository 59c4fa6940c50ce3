// Gets every press to the server, in order and once, and copes when the server cannot be reached.
//
// htmx queues the presses (hx-sync="this:queue all"), but it reads a form at the click. By the time
// a queued press is sent the version has moved on, so its hidden fields are read again here.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { announce, find, findAll, notify, onTable, words } from "./page.js";

const RETRY_MS = 2500;
const PATIENCE_MS = 1000; // before the page says that it is waiting

// Rises when the table turns out not to be what the player saw. Presses queued before are dropped.
let epoch = 0;
let retry = null;
const unanswered = new Set();

const version = () => find("[name=version]")?.value;
export const refresh = () => htmx.trigger("#refresh", "refresh");
export const isWaiting = () => unanswered.size > 0;

onTable("config:request", (ctx, event) => {
  ctx.epoch = epoch;
  if (!event.defaultPrevented) unanswered.add(ctx);
  // htmx does not heed a button's own address.
  ctx.request.action = ctx.request.submitter?.getAttribute("formaction") ?? ctx.request.action;
});

onTable("finally:request", (ctx) => {
  unanswered.delete(ctx);
  clearTimeout(ctx.patience);
  if (find("#notice").textContent === words("waiting")) notify("");
});

onTable("before:request", (ctx, event) => {
  ctx.version = version();
  if (ctx.request.submitter && ctx.epoch !== epoch) return event.preventDefault();
  if (ctx.request.submitter && !retry) ctx.patience = setTimeout(notify, PATIENCE_MS, words("waiting"));
  if (!ctx.request.submitter && !find("#table.watching")) return;
  const url = new URL(ctx.request.action, location.href);
  const fields = ctx.request.body ?? url.searchParams;
  for (const input of findAll("#table [type=hidden]")) fields.set(input.name, input.value);
  ctx.request.action = url.href;
});

onTable("after:request", (ctx, event) => {
  const { status } = ctx.response;
  // A proxy's error page, or a hotel's login page, must not take the table's place.
  const isOurs = ctx.response.headers.has("Golf");
  if (!isOurs) event.preventDefault();
  if (!isOurs || status >= 500) lose(isOurs ? null : words("lost"));
  else if (status >= 400 || ctx.hx.redirect) epoch++;
});

onTable("error", () => lose(words("lost")));

onTable("after:swap", (ctx) => {
  if (ctx.hx.retarget) return;
  const wasPress = ctx.request.submitter;
  if (!wasPress && ctx.version !== version()) epoch++;
  if (wasPress || retry) notify("");
  if (retry) announce(words("connected"));
  clearTimeout(retry);
  retry = null;
});

function lose(message) {
  epoch++;
  if (message) notify(message);
  // A lost move may or may not have been saved, so ask for the table rather than send it again.
  clearTimeout(retry);
  retry = setTimeout(refresh, RETRY_MS);
}

addEventListener("online", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
