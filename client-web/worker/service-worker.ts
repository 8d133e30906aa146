// Keeps one release of the page, so that it opens with no network. It keeps nothing of any room or race.

export {};

declare const self: ServiceWorkerGlobalScope;
/** The build puts it before this code. */
declare const RELEASE: { id: string; files: string[] };

/** On a network that is up but carries nothing, the kept page opens after this long. */
const PATIENCE_MS = 3000;

const HOME = self.registration.scope;
/** Several servers may share an origin, each under its own path. */
const CACHE_PREFIX = `hanoi-race:${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.url.startsWith(`${HOME}api/`)) return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.url.startsWith(`${HOME}assets/`)) event.respondWith(asset(request));
});

const kept = (request: RequestInfo) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** If it fails, the release before stays, and the browser tries again later. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([HOME, ...RELEASE.files]);
  // While a cluster is being upgraded, the page can come from another release than the files.
  const needed = (await (await kept(HOME))?.text())?.match(/assets\/[^"]+/g);
  if (!needed?.every((file) => RELEASE.files.includes(file))) throw new Error("The page is of another release.");
  await self.skipWaiting();
}

async function forgetOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first, so that a new release is never hidden. A proxy answers 5xx for a server that is down. */
async function page(request: Request) {
  const fetching = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : ((await kept(HOME)) ?? fetching);
}

const asset = async (request: Request) => (await kept(request)) ?? fetch(request);
