// The service worker. It serves one release, whole, and gives way to the next only when no page is at work.

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { addressesOf, cacheName, complete, type Extra } from "./extras";

declare const self: ServiceWorkerGlobalScope;

const site = self.registration.scope;

// Every name has its content's hash in it, so a host's or a browser's stale copy cannot get in.
precacheAndRoute(RELEASE_FILES.map((url) => ({ url, revision: null })));
for (const [page, file] of Object.entries(FIXED_NAMES)) {
  registerRoute(({ url }) => url.origin + url.pathname === site + page, createHandlerBoundToURL(file));
}

const extras = Object.keys(EXTRAS) as Extra[];
for (const extra of extras) {
  const addresses = new Set(addressesOf(extra, site));
  registerRoute(({ url }) => addresses.has(url.href), new CacheFirst({ cacheName: cacheName(extra, site) }));
}

async function forEachKept(act: (extra: Extra) => Promise<void>): Promise<void> {
  for (const extra of extras) {
    if (await caches.has(cacheName(extra, site))) {
      await act(extra);
    }
  }
}

async function dropOldFiles(extra: Extra): Promise<void> {
  const [cache, wanted] = [await caches.open(cacheName(extra, site)), addressesOf(extra, site)];
  const old = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// A language that worked offline must do so with the new release too.
self.addEventListener("install", (event) => {
  event.waitUntil(self.registration.active ? forEachKept((extra) => complete(extra, site)) : Promise.resolve());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forEachKept(dropOldFiles).then(() => self.clients.claim()));
});

/** The page that asks has only just opened. It is told whether this release takes over. */
async function takeOverIfAlone(answer: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(site)).length <= 1;
  answer?.postMessage(isAlone);
  if (isAlone) {
    await self.skipWaiting();
  }
}

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
