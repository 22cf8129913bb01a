// localStorage, and what other tabs are doing with it.

import { tell } from "./protocol";

const heldByOthers = new Set<string>();
const releases = new Map<string, () => void>();

export const storage = {
  read: (key: string) => localStorage.getItem(key),
  write: (key: string, text: string) => localStorage.setItem(key, text),
  remove: (key: string) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
  tryLock,
  unlock,
};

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
