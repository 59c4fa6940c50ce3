// Small things that the other modules share.

/**
 * htmx's record of one request.
 * @typedef {object} Context
 * @property {HTMLElement} sourceElement
 * @property {{action: string, body: FormData, redirect: string}} request
 * @property {{status: number, headers: Headers}} [response]
 * @property {{redirect?: string, retarget?: string}} hx
 * @property {string} status
 * @property {string} [text]
 */

/** @type {<E extends Element = HTMLElement>(selector: string) => E} */
export const find = (selector) => document.querySelector(selector);
/** @type {<E extends Element = HTMLElement>(selector: string) => E[]} */
export const findAll = (selector) => Array.from(document.querySelectorAll(selector));
/** @type {(selector: string) => HTMLFormElement} */
export const findForm = find;
/** @type {(selector: string) => HTMLInputElement[]} */
export const findInputs = findAll;
/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);
/** @param {string} setting */
export const isOn = (setting) => document.documentElement.hasAttribute(`data-${setting}`);

/** @type {(name: string, listener: (ctx: Context, event: Event) => void) => void} */
export function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail.ctx, event),
  );
}

// Remembered, since a swap may take away the link that asked for it.
const tableRequests = new WeakSet();

/**
 * The same, for the table's own requests.
 * @type {typeof onHtmx}
 */
export function onTable(name, listener) {
  onHtmx(name, (ctx, event) => {
    if (ctx?.sourceElement.closest("#table")) tableRequests.add(ctx);
    if (tableRequests.has(ctx)) listener(ctx, event);
  });
}

/**
 * A sentence from the page, which has it in the player's language.
 * @param {string} name
 */
export const words = (name) => find("#words").dataset[name];

/**
 * Say something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer").replaceChildren(text);
}

/**
 * Show a notice over the page, beside any that it has.
 * @param {string} text
 */
export function notify(text) {
  if (find("#notice").textContent.includes(text)) return;
  find("#notice").prepend(Object.assign(document.createElement("p"), { textContent: text }));
}

/** The line about the connection is connection.js's, and stays. */
export function clearNotices() {
  for (const line of findAll("#notice > :not(#connection)")) line.remove();
}
