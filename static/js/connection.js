// The one check on every htmx request: was it our server that answered?
//
// If not, nothing is swapped in, the page says so, and the element that asked gets a `retry` event.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { announce, notify, words } from "./page.js";

const RETRY_MS = 2500;
const SIGN_IN = [0, 401, 403, 407]; // 0 is a redirect that was not followed

export let isAway = false;

const on = (event, listener) => document.addEventListener(`htmx:${event}`, (each) => listener(each.detail.ctx, each));

// None of our replies to htmx is a redirect, so one must be a proxy's way to its sign-in page.
on("config:request", (ctx) => (ctx.request.redirect = "manual"));

on("before:response", (ctx, event) => {
  if (!ctx.response.headers.has("Golf")) event.preventDefault();
});

on("finally:request", (ctx) => {
  const { response, sourceElement } = ctx;
  const isOurs = response?.headers.has("Golf") && !ctx.status.startsWith("error");
  ctx.isUnanswered = !isOurs || response.status === 503;
  if (!ctx.isUnanswered) return reconnect(ctx);
  isAway = true;
  setTimeout(() => htmx.trigger(sourceElement, "retry"), RETRY_MS);
  if (isOurs) return; // our own 503 has brought its notice
  if (SIGN_IN.includes(response?.status)) notify(words("signedOut"), true);
  else if (!sourceElement.matches("[data-quiet]")) notify(words(ctx.batch ? "kept" : "lost"), response?.status === 200);
});

function reconnect({ hx }) {
  if (isAway && !hx.retarget) {
    notify("");
    announce(words("connected"));
  }
  isAway = false;
}
