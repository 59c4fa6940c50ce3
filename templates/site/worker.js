// The service worker. Its one job is a page of our own for when the server cannot be reached.
// It has no cache, so it can never serve a stale table or script.
const OFFLINE = {{ offline_page | tojson }};

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  event.respondWith(fetch(event.request).catch(() => new Response(OFFLINE, { status: 503, headers })));
});
