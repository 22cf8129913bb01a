// localStorage, and what other tabs are doing with it.

import { tell } from "./protocol";

/** Safari does, and so does every browser on iOS. Nothing but the name tells. */
const ERASES_BY_TIME = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

let isLasting = false;
let hasAskedToLast = false;
const heldByOthers = new Set<string>();
const releases = new Map<string, () => void>();

export const storage = {
  read: (key: string) => localStorage.getItem(key),
  write,
  remove: (key: string) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
  mayBeErased: () => ERASES_BY_TIME && !isLasting,
  tryLock,
  unlock,
};

function write(key: string, text: string): void {
  localStorage.setItem(key, text);
  if (key.startsWith("baby-shark/levels/") && !hasAskedToLast) {
    hasAskedToLast = true;
    navigator.storage?.persist?.().then(noteLasting, () => {});
  }
}

function noteLasting(granted: boolean): void {
  isLasting ||= granted;
}

navigator.storage?.persisted?.().then(noteLasting, () => {});

/** Locks cannot be asked about without waiting, so the game goes by those held when it started. */
export async function learnOfLocks(): Promise<void> {
  // A page that is not served over HTTPS has none.
  const state = await navigator.locks?.query().catch(() => undefined);
  for (const { name } of state?.held ?? []) {
    heldByOthers.add(name ?? "");
  }
}

function tryLock(name: string): boolean {
  if (heldByOthers.has(name) || releases.has(name)) {
    return false;
  }
  const released = new Promise<void>((release) => releases.set(name, release));
  navigator.locks?.request(name, () => released).catch(() => undefined);
  return true;
}

function unlock(name: string): void {
  releases.get(name)?.();
  releases.delete(name);
}

addEventListener("storage", ({ key, newValue }) => {
  if (key?.endsWith("/progress.ron") && newValue !== null) {
    tell({ kind: "stored" });
  }
});
