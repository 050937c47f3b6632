// The service worker: opens the site from cache, and swaps in each new deploy whole.
export {};

declare const self: ServiceWorkerGlobalScope;
/** These are filled in by the build. The version is a hash of every file. */
declare const VERSION: string;
declare const BASE: string;
declare const FILES: string[];
/** Pages that are kept only once they have asked to be, each with all its files. */
declare const OPTIONAL: Record<string, string[]>;

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("fetch", (event) => {
  const { pathname, origin } = new URL(event.request.url);
  if (origin !== location.origin || event.request.method !== "GET" || pathname.startsWith("/api/"))
    return;
  event.respondWith(answer(event.request, pathname));
});

self.addEventListener("message", (event) => {
  if (Object.hasOwn(OPTIONAL, event.data)) event.waitUntil(keep(event.data));
});

async function install(): Promise<void> {
  const cache = await caches.open(VERSION);
  await cache.addAll(FILES);
  for (const path of Object.keys(OPTIONAL)) if (await caches.match(path)) await keep(path);
  await self.skipWaiting();
}

async function keep(path: string): Promise<void> {
  const cache = await caches.open(VERSION);
  if (!(await cache.match(path))) await cache.addAll(OPTIONAL[path] ?? []);
}

/** The deploy before this one stays too: a page that is still open may yet ask for its panels. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  const current = await caches.match(path, { cacheName: VERSION });
  const isHashed = path.startsWith("/assets/");
  return current ?? (isHashed ? await caches.match(path) : undefined) ?? fetchPage(request, path);
}

/** Offline, a link with no language in it still leads to this language's page. */
function fetchPage(request: Request, path: string): Promise<Response> {
  return fetch(request).catch(async (error) => {
    if (!BASE || !(await caches.match(BASE + path, { cacheName: VERSION }))) throw error;
    return Response.redirect(BASE + request.url.slice(location.origin.length));
  });
}
