// The one queue of presses. Each reaches the server once and in order, however bad the connection.
//
// One batch is on its way at a time, and the presses made meanwhile go together in the next. A batch
// that gets no answer is sent again unchanged: the server knows it by its id if it had arrived.

import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { isAway } from "./connection.js";
import { afterChange, beforeChange, cardOf, foresee, refuse } from "./painter.js";
import { find, findAll, notify, onTable, words } from "./page.js";

const MAX_PRESSES = 40; // in a batch, as app/play/actions.py has it
const WAITING_MS = 1000; // before the page says that it is waiting
const STALLED_MS = 3000; // before it takes the server to be away

const presses = []; // not yet answered, oldest first. Each is a button's value.
let batch = null; // the fields that carry the first of them

export const refresh = () => presses.length || htmx.trigger("#refresh", "refresh");

/** Resolves once every press has been answered. */
export function allSent() {
  return new Promise((resolve) => (presses.length ? document.addEventListener("sent", resolve, { once: true }) : resolve()));
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (!target.matches("#table[method=post]")) return;
  event.preventDefault();
  if (submitter.id === "dismiss") htmx.trigger(submitter, "dismiss");
  else add(submitter.value + (submitter.hasAttribute("formaction") ? "?" : ""), submitter);
});

function add(press, button) {
  const fate = foresee(press);
  const isCutOff = isAway || (batch && performance.now() - batch.madeAt > STALLED_MS);
  if (fate === "refused") {
    refuse(cardOf(press));
    // It is sent only for the server's reason, which a later reply would wipe.
    if (presses.length || isCutOff) return;
  } else if (isCutOff && (fate !== "shown" || presses.includes("draw"))) {
    refuse(cardOf(press) ?? button);
    return notify(words("mustWait"));
  }
  if (!isCutOff && !presses.length) notify("");
  repaint(() => presses.push(press), button);
  send();
}

function repaint(change, pressed) {
  const seen = beforeChange();
  change();
  afterChange(seen, presses, pressed);
}

function send() {
  if (batch || !presses.length) return;
  // A hint can meet a rate limit, which must not take other presses down with it.
  const hint = presses.findIndex((press) => press.startsWith("hint"));
  const sent = presses.slice(0, Math.min(MAX_PRESSES, hint < 0 ? Infinity : hint || 1));
  const hidden = findAll("#table [type=hidden]").map((input) => [input.name, input.value]);
  const id = Math.random().toString(36).slice(2);
  batch = { fields: [...hidden, ["presses", sent.join(" ")], ["batch", id]], madeAt: performance.now() };
  batch.timer = setTimeout(() => isAway || notify(words("waiting")), WAITING_MS);
  htmx.trigger("#table", "send");
}

onTable("config:request", (ctx, event) => {
  if (!ctx.sourceElement.matches("#table[method=post]")) return;
  if (!batch || batch.isOnItsWay) return event.preventDefault();
  batch.isOnItsWay = true;
  ctx.batch = batch;
  for (const [name, value] of batch.fields) ctx.request.body.set(name, value);
});

onTable("before:swap", (ctx) => (ctx.seen = beforeChange()));

onTable("after:swap", (ctx) => {
  if (ctx.batch && ctx.response.status === 200) {
    presses.splice(0, find("#table").dataset.taken);
    ctx.isDropping = Boolean(find("#question")); // the rest would answer it unseen
  } else if (ctx.batch) {
    ctx.isDropping = ctx.response.status !== 503;
  }
  ctx.dropped = ctx.isDropping && presses.splice(0).length;
  afterChange(ctx.seen, presses);
});

onTable("finally:request", (ctx) => {
  if (!ctx.batch) return;
  batch.isOnItsWay = false;
  clearTimeout(batch.timer);
  find("#table").classList.toggle("away", ctx.isUnanswered);
  if (ctx.isUnanswered) return;
  batch = null;
  if ([words("waiting"), words("mustWait")].includes(find("#notice").textContent)) notify("");
  if (ctx.dropped && ctx.hx.retarget) find("#notice p").prepend(`${words("dropped")} `);
  else if (ctx.dropped) notify(words("dropped"));
  if (presses.length) send();
  else document.dispatchEvent(new Event("sent"));
});

// The round is over, or a review has been asked for, and htmx is about to leave the page.
onTable("after:request", ({ hx }) => hx.redirect && presses.splice(0));

addEventListener("beforeunload", (event) => presses.length && event.preventDefault());
addEventListener("online", () => (batch ? htmx.trigger("#table", "send") : refresh()));
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
