// The table shows before its scripts have arrived. This one comes first, and holds the presses made
// meanwhile. If the others never come, it sends those presses as plain forms, one for each page.

{
  const GIVE_UP_MS = 3000;
  const CARRIED = "golf early presses";
  const holding = new AbortController();
  const table = () => /** @type {HTMLFormElement} */ (document.querySelector("#table"));
  // Keys as their events, and buttons by their ids, which are the same on the next page.
  /** @type {(KeyboardEvent | string)[]} */
  const held = [];
  try {
    held.push(...JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]"));
    sessionStorage.removeItem(CARRIED);
  } catch {
    // Without storage, nothing was carried over.
  }
  let state = "loading";
  let timer = held.length && setTimeout(goPlain, GIVE_UP_MS);

  /**
   * @param {Event} event
   * @param {KeyboardEvent | string} press
   */
  function hold(event, press) {
    event.stopPropagation();
    held.push(press);
    if (state === "loading") timer ||= setTimeout(goPlain, GIVE_UP_MS);
    else goPlain();
  }

  addEventListener(
    "submit",
    (event) => {
      if (event.target !== table() || state === "sending") return;
      event.preventDefault();
      hold(event, event.submitter.id);
    },
    { capture: true, signal: holding.signal },
  );

  addEventListener(
    "keydown",
    (event) => {
      if (state === "loading" && !event.repeat) hold(event, event);
    },
    { capture: true, signal: holding.signal },
  );

  /** @param {KeyboardEvent | string} held */
  function press(held) {
    if (held instanceof Event) {
      // The card that had the focus may have been played since.
      const focused = /** @type {Node} */ (held.target);
      (focused.isConnected ? focused : document.body).dispatchEvent(new KeyboardEvent("keydown", held));
    } else if (document.getElementById(held)) table().requestSubmit(document.getElementById(held));
  }

  function goPlain() {
    const buttons = held.splice(0).filter((each) => !(each instanceof Event));
    if (state === "loading") state = "plain";
    if (state === "plain" && buttons.length) {
      const first = buttons.shift();
      // Later, as a form ignores being submitted from inside its own submit event.
      state = "sent";
      setTimeout(() => {
        state = "sending";
        press(first);
        state = "sent";
      });
    }
    held.push(...buttons);
  }

  addEventListener("pagehide", () => {
    if (state !== "sent") return;
    state = "plain";
    try {
      if (held.length) sessionStorage.setItem(CARRIED, JSON.stringify(held.splice(0)));
    } catch {
      // These presses had not been shown, so the next page is still the one that the player expects.
    }
  });

  // Modules run, or fail, just before this event.
  addEventListener("DOMContentLoaded", () => {
    clearTimeout(timer);
    if (!("htmx" in window) || state === "sent") return goPlain();
    holding.abort();
    held.splice(0).forEach(press);
  });
}
