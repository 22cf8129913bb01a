// The large files that only some users need. Each kind is kept in a cache of its own from its first use.

export type Extra = keyof typeof EXTRAS;

/** Two copies of the site can share a host, so the name has the site's address in it. */
export function cacheName(extra: Extra, site: string): string {
  return `baby-shark ${extra} ${site}`;
}

export function addressesOf(extra: Extra, site: string): string[] {
  return EXTRAS[extra].map((file) => new URL(file, site).href);
}

/** It makes no cache, since having one means that the extra has been used. */
export async function missing(extra: Extra, site: string): Promise<string[]> {
  const addresses = addressesOf(extra, site);
  const kept = await Promise.all(
    addresses.map((address) => caches.match(address, { cacheName: cacheName(extra, site) })),
  );
  return addresses.filter((_, index) => !kept[index]);
}

export async function complete(extra: Extra, site: string): Promise<void> {
  const cache = await caches.open(cacheName(extra, site));
  await cache.addAll(await missing(extra, site));
}
