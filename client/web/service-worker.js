// Shows our own page when the server cannot be reached. It keeps no copy of the game, which is of no
// use without the server and could only go stale. It is replaced along with the game, {{version}}.

const OFFLINE = "offline.html";
const cache = () => caches.open(`downstack ${registration.scope}`);

const keepOfflinePage = (event) => event.waitUntil(cache().then((it) => it.add(OFFLINE)));

addEventListener("install", (event) => {
  skipWaiting();
  keepOfflinePage(event);
});
// The player has chosen another language.
addEventListener("message", keepOfflinePage);

// A weak signal gives silence, not an error. A reload waits for as long as it takes, or a slow line
// would never get past our page.
const TIMEOUT_MS = 5000;
const giveUp = (request) => new Promise((resolve) => request.cache === "default" && setTimeout(resolve, TIMEOUT_MS));

async function page(request) {
  const response = await Promise.race([fetch(request).catch(() => null), giveUp(request)]);
  // A proxy answers these for a server that is away.
  if (response && ![502, 504].includes(response.status)) return response;
  return (await (await cache()).match(OFFLINE, { ignoreVary: true })) ?? response ?? Response.error();
}

addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(page(event.request));
});
