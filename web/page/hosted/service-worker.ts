// Keeps the hosted page on the device, so that it opens with no network.
//
// The page is one file, so a tab that is open needs nothing more from here. A new version therefore
// takes over at once, and shows the next time that the page is opened. No tab is ever reloaded.

/** scripts/assemble.ts defines these. */
declare const VERSION: string;
declare const FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Other sites may share this origin, and so its caches. */
const CACHE_PREFIX = `warledger ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

/** If this fails, the last version stays, and the browser tries again later. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match(scope))?.text();
  if (!page?.includes(VERSION) || !page.includes("</html>")) {
    await caches.delete(CACHE);
    throw new Error("the host does not have the whole of this version yet");
  }
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const isIndex = new URL(request.url).pathname === new URL("index.html", scope).pathname;
  const stored = await caches.match(isIndex ? scope : request, {
    cacheName: CACHE,
    ignoreSearch: true,
  });
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
