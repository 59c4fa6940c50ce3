// The service worker. Its one job is a page of our own for when the server cannot be reached.
// It has no cache, so it can never serve a stale table or script.
const OFFLINE = {{ offline_pages | tojson }};

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(open(event.request));
});

async function open(request) {
  const reply = await fetch(request).catch(() => null);
  // A proxy answers for a stopped server with an error page, which lacks our header.
  if (reply && (reply.status < 500 || reply.headers.has("Golf"))) return reply;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(OFFLINE[request.method], { status: 503, headers });
}
