// The one queue of presses. Each reaches the server once and in order, however bad the connection.
//
// One batch is on its way at a time, and the presses made meanwhile go together in the next. A batch
// that gets no answer is sent again unchanged, by this page or, once that has gone, by another on the
// same table: the server knows it by its id if it had arrived.
import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { isAnswered, isAway, showConnection, wordsIfLost } from "./connection.js";
import { clearNotices, find, findInputs, notify, onHtmx, onTable, targetOf, words } from "./page.js";
import { afterChange, beforeChange, cardOf, foresee, refuse } from "./painter.js";
import { keep, LOOK_MS, TAB_ID, takeLastSeen, takeLeftBehind, wasTaken } from "./storage.js";

const MAX_PRESSES = 40; // in a batch, as app/core/actions.py has it
const WAITING_MS = 1000; // before the page says that it is waiting
const STALLED_MS = 3000; // before it takes the server to be away

const shownFields = () =>
  Object.fromEntries(
    findInputs("#table [type=hidden]:not([name=csrf_token])").map((input) => [input.name, input.value]),
  );

const state = {
  /** @type {string[]} */
  presses: [], // not yet answered, oldest first. Each is a button's value.
  fields: shownFields(), // of the table that the first of them was made on
  /** @type {import("./storage.js").Batch} */
  batch: null, // the id under which the first so many are sent
  batches: 0,
  sentAt: 0,
  isOnItsWay: false,
  isKept: false,
  dropped: 0, // by the last reply
  /** @type {ReturnType<typeof beforeChange>} */
  seen: null, // the table as it looked before the swap that is under way
  timer: 0,
};

/** False while the page shows another position than the one that the presses follow from. */
const isInStep = () => JSON.stringify(state.fields) === JSON.stringify(shownFields());
/** @param {import("./page.js").Context} ctx */
const isPresses = (ctx) => ctx.sourceElement.matches("#table[method=post]");

export const refresh = () => state.presses.length || htmx.trigger("#refresh", "refresh");

/** Resolves once every press has been answered. */
export function allSent() {
  return new Promise((resolve) =>
    state.presses.length ? document.addEventListener("sent", resolve, { once: true }) : resolve(null),
  );
}

document.addEventListener("submit", (event) => {
  const submitter = /** @type {HTMLButtonElement} */ (event.submitter);
  if (!targetOf(event).matches("#table[method=post]")) return;
  event.preventDefault();
  if (submitter.id === "dismiss") dismissGuide();
  else add(submitter.value + (submitter.hasAttribute("formaction") ? "?" : ""), submitter);
});

function dismissGuide() {
  document.body.classList.add("unguided");
  htmx.trigger("#dismissal", "dismiss");
}

onHtmx("finally:request", (ctx) => ctx.sourceElement.id === "dismissal" && isAnswered(ctx) && refresh());

document.addEventListener("click", (click) => {
  if (!targetOf(click).matches("#unaided")) return;
  click.preventDefault();
  refresh();
});

/**
 * @param {string} press
 * @param {HTMLElement} button
 */
function add(press, button) {
  forgetTaken();
  const { presses, batch } = state;
  const fate = foresee(press);
  const isCutOff = isAway() || (batch && performance.now() - state.sentAt > STALLED_MS);
  if (fate === "refused") {
    refuse(cardOf(press));
    // It is sent only for the server's reason, which a later reply would wipe.
    if (presses.length || isCutOff) return;
  } else if (isCutOff && (fate !== "shown" || presses.includes("draw"))) {
    refuse(cardOf(press) ?? button);
    return showConnection(words("mustWait"));
  }
  if (!isCutOff && !presses.length) clearNotices();
  repaint(() => presses.push(press), button);
  send();
}

/**
 * @param {() => unknown} change
 * @param {HTMLElement} [pressed]
 */
function repaint(change, pressed) {
  const seen = beforeChange();
  change();
  afterChange(seen, isInStep() ? state.presses : null, pressed);
}

function save() {
  const { presses, fields, batch } = state;
  state.isKept = keep({ presses, fields, batch });
  wordsIfLost.set(find("#table"), state.isKept ? "kept" : "keepOpen");
}

function send() {
  if (!state.batch && state.presses.length) {
    // A hint or a rewind can meet a rate limit, which must not take other presses down with it.
    const limited = state.presses.findIndex((press) => /^(hint|rewind)/.test(press));
    const count = Math.min(state.presses.length, MAX_PRESSES, limited < 0 ? Infinity : limited || 1);
    begin({ id: TAB_ID + state.batches++, count });
  }
  save();
}

/** @param {import("./storage.js").Batch} batch */
function begin(batch) {
  state.batch = batch;
  state.sentAt = performance.now();
  state.timer = setTimeout(() => isAway() || showConnection(words("waiting")), WAITING_MS);
  htmx.trigger("#table", "send");
}

/** A reload can overtake an earlier page's last move, and bring the position from before it. */
function catchUp() {
  for (const fields of takeLastSeen()) {
    if (Number(fields.version) > Number(state.fields.version)) repaint(() => (state.fields = fields));
  }
  if (!isInStep()) refresh();
}

/** Go on with the presses that a page has left behind. */
function resume() {
  forgetTaken();
  const kept = state.batch ? null : takeLeftBehind();
  if (!kept) return;
  // If this table came of their batch, only its reply was lost, and the rest follow from here.
  const [lastBatch, made] = find("#table").dataset.receipt?.split(" ") ?? [];
  const hasArrived = lastBatch === kept.batch.id;
  repaint(() => {
    state.presses = kept.presses.slice(hasArrived ? Number(made) : 0);
    state.fields = hasArrived ? shownFields() : kept.fields;
  });
  if (!hasArrived) begin(kept.batch);
  send();
}

/** The tab that took this one's presses sends them. Sending the first batch twice does no harm. */
function forgetTaken() {
  if (!(state.batch && wasTaken())) return;
  repaint(() => state.presses.splice(state.batch.count));
  save();
}

onTable("config:request", (ctx, event) => {
  if (!isPresses(ctx)) return;
  forgetTaken();
  const { batch, fields, presses } = state;
  if (!batch || state.isOnItsWay) return event.preventDefault();
  state.isOnItsWay = true;
  const sent = { ...fields, batch: batch.id, presses: presses.slice(0, batch.count).join(" ") };
  for (const [name, value] of Object.entries(sent)) ctx.request.body.set(name, value);
});

onTable("before:swap", () => (state.seen = beforeChange()));

onTable("after:swap", (ctx) => {
  const isAnswer = isPresses(ctx) && isAnswered(ctx);
  if (isAnswer) {
    if (!ctx.hx.retarget) state.presses.splice(0, Number(find("#table").dataset.taken));
    // After a question, the rest would answer it unseen.
    if (ctx.response.status !== 200 || find("#question")) state.dropped = state.presses.splice(0).length;
  }
  if (isAnswer || !(state.batch || ctx.hx.retarget)) state.fields = shownFields();
  afterChange(state.seen, isInStep() ? state.presses : null);
});

onTable("finally:request", (ctx) => {
  if (!isPresses(ctx)) return;
  state.isOnItsWay = false;
  clearTimeout(state.timer);
  find("#table").classList.toggle("away", !isAnswered(ctx));
  if (!isAnswered(ctx)) return;
  state.batch = null;
  if (ctx.hx.redirect) return leave(ctx.response.status === 200);
  if (!isAway()) showConnection("");
  if (state.dropped) notify(words("dropped"));
  state.dropped = 0;
  send();
  resume();
  if (!state.batch) document.dispatchEvent(new Event("sent"));
});

/**
 * htmx is on its way to a summary or a review. A summary reports the presses that are still kept.
 * @param {boolean} wereMade
 */
function leave(wereMade) {
  state.presses = [];
  if (wereMade) save();
}

addEventListener("beforeunload", (event) => state.presses.length && !state.isKept && event.preventDefault());
addEventListener("online", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
htmx.process(document.body);
if (find("#table[method=post]")) {
  catchUp();
  resume();
  setInterval(resume, LOOK_MS);
}
