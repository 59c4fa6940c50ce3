// The table shows before its scripts have arrived. This one comes first, holds the presses made
// meanwhile, and hands them on in order once table.js is ready, or has failed to load.

{
  const held = [];
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };

  addEventListener("submit", (event) => {
    if (event.target.id !== "table") return;
    event.preventDefault();
    event.stopPropagation();
    held.push(() => event.target.requestSubmit(event.submitter));
  }, options);

  addEventListener("keydown", (event) => {
    event.stopPropagation();
    held.push(() => event.target.dispatchEvent(new KeyboardEvent("keydown", event)));
  }, options);

  // Modules run, or fail, just before this event.
  addEventListener("DOMContentLoaded", () => {
    holding.abort();
    for (const press of held) press();
  });
}
