// Small things that the other modules share.

export const find = (selector) => document.querySelector(selector);
export const findAll = (selector) => [...document.querySelectorAll(selector)];
export const isOn = (setting) => document.documentElement.hasAttribute(`data-${setting}`);

/** Listen for an htmx event of the table's own requests. `ctx` is htmx's record of the request. */
export function onTable(event, listener) {
  document.addEventListener(`htmx:${event}`, (happened) => {
    const ctx = happened.detail.ctx;
    // Remembered, since the swap may take away the link that asked for it.
    if (ctx && (ctx.isTables ??= Boolean(ctx.sourceElement.closest("#table")))) listener(ctx, happened);
  });
}

/** A sentence from the page, which has it in the player's language. */
export const words = (name) => find("#words").dataset[name];

/** Say something to screen readers. */
export function announce(text) {
  find("#announcer").replaceChildren(text);
}

/** Show a notice over the page, with a link to reload if one is wanted. Without text, take it away. */
export function notify(text, offersReload = false) {
  const notice = find("#notice");
  if (!text) return notice.replaceChildren();
  const line = Object.assign(document.createElement("p"), { textContent: text });
  if (offersReload) line.append(" ", Object.assign(document.createElement("a"), { href: location.href.split("#")[0], textContent: words("reload") }));
  if (notice.textContent !== line.textContent) notice.replaceChildren(line);
}
