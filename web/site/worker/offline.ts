// The service worker: keeps one release of the app, and serves it with or without a network.

export {};

declare const self: ServiceWorkerGlobalScope;
/** A hash of the site's content, which the page holds too. */
declare const RELEASE: string;
/** The files beside the page. */
declare const FILES: string[];

const PAGE = self.registration.scope;
const addressOf = (file: string) => new URL(file, PAGE).href;

// All of a host shares its caches, and it may hold another copy of the app under another path.
const OWN_PREFIX = `turnwise ${PAGE} `;
const CACHE = OWN_PREFIX + RELEASE;

/** The browser's HTTP cache may still hold the last release. */
const fresh = (address: string) => new Request(address, { cache: "no-cache" });

async function keepRelease(): Promise<void> {
  const page = await fetch(fresh(PAGE));
  // A host may be halfway through an upload. The browser tries again at the next start.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) {
    throw new Error("The host's page is not of this release.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(addressOf).map(fresh));
  await cache.put(PAGE, page);
  // An open page holds all that it needs, so it can go on under the new worker.
  await self.skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(OWN_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Where the answer is kept, if the request is for the app. Messengers add queries to links. */
function keyFor({ method, url }: Request): string | undefined {
  if (method !== "GET") return undefined;
  const [address] = url.split(/[?#]/);
  if (address === addressOf("index.html")) return PAGE;
  return [PAGE, ...FILES.map(addressOf)].find((kept) => kept === address);
}

async function answer(request: Request, key: string): Promise<Response> {
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener("fetch", (event) => {
  const key = keyFor(event.request);
  if (key) event.respondWith(answer(event.request, key));
});
