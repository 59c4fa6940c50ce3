// The one check on every htmx request: was it our server that answered?
//
// If not, nothing is swapped in, the page says so, and the element that asked gets a `retry` event.
import htmx from "../vendor/htmx-4.0.1.esm.min.js";
import { announce, find, onHtmx, words } from "./page.js";

const RETRY_MS = 2500;
const SIGN_IN = [0, 401, 403, 407]; // 0 is a redirect that was not followed

/** @typedef {import("./page.js").Context} Context */

/** @type {Set<HTMLElement>} */
const unanswered = new Set(); // the elements whose last request was
/** @type {Set<HTMLElement>} */
const toRetry = new Set(); // those of them that have not been asked again yet
let timer = 0;

/** @type {WeakMap<Element, string>} by element, which words to show in place of the usual ones */
export const wordsIfLost = new WeakMap();

export const isAway = () => [...unanswered].some((element) => element.isConnected);

/** @param {Context} ctx */
const isOurs = ({ response, status }) => response?.headers.has("Golf") && !status.startsWith("error");
/** @param {Context} ctx */
export const isAnswered = (ctx) => isOurs(ctx) && ctx.response.status !== 503;

// None of our replies to htmx is a redirect, so one must be a proxy's way to its sign-in page.
onHtmx("config:request", (ctx) => (ctx.request.redirect = "manual"));

onHtmx("before:response", (ctx, event) => {
  if (!ctx.response.headers.has("Golf")) event.preventDefault();
});

// Our own 503 is about the connection too, and lasts only until a request gets through.
onHtmx("after:request", ({ response, sourceElement, text }, event) => {
  if (response.status !== 503 || sourceElement.matches("[data-poll]")) return;
  event.preventDefault();
  const notice = new DOMParser().parseFromString(text, "text/html").querySelector("p");
  showConnection(notice.firstChild.textContent.trim(), true);
});

onHtmx("finally:request", (ctx) => {
  const { response, sourceElement } = ctx;
  if (sourceElement.matches("[data-poll]")) return; // the next one comes anyway
  if (isAnswered(ctx)) return reconnect(ctx);
  unanswered.add(sourceElement);
  toRetry.add(sourceElement);
  timer ||= setTimeout(retry, RETRY_MS);
  if (isOurs(ctx)) return; // our own 503 has brought its notice
  if (SIGN_IN.includes(response?.status)) showConnection(words("signedOut"), true);
  else if (!sourceElement.matches("[data-quiet]"))
    showConnection(words(wordsIfLost.get(sourceElement) ?? "lost"), response?.status === 200);
});

/**
 * Show the one line about the connection, beside any other notices. Without text, take it away.
 * @param {string} text
 */
export function showConnection(text, offersReload = false) {
  const line = Object.assign(document.createElement("p"), { id: "connection", textContent: text });
  const reload = { href: location.href.split("#")[0], textContent: words("reload") };
  if (offersReload) line.append(" ", Object.assign(document.createElement("a"), reload));
  if (find("#connection")?.textContent === line.textContent) return; // or it would be read out again
  find("#connection")?.remove();
  if (text) find("#notice").append(line);
}

function retry() {
  clearTimeout(timer);
  timer = 0;
  for (const element of [...toRetry]) {
    toRetry.delete(element);
    if (unanswered.has(element)) htmx.trigger(element, "retry", {}, false);
  }
}

/** @param {Context} ctx */
function reconnect({ sourceElement }) {
  if (!unanswered.size) return;
  unanswered.delete(sourceElement);
  if (isAway()) return;
  unanswered.clear();
  showConnection("");
  announce(words("connected"));
}

addEventListener("online", retry);
