// The fonts for Hangul. The small pair has the syllables of the game's own sentences, and the whole pair every one.

import { tell } from "./protocol";

const RETRY_MILLISECONDS = 5000;

const asked = new Set<boolean>();
let arrived: Uint8Array[] = [];
let hasWhole = false;

export async function fetchFont(whole: boolean): Promise<void> {
  if (!asked.has(whole) && !hasWhole) {
    asked.add(whole);
    await keepFetching(whole);
  }
}

/** It returns after the first try. */
async function keepFetching(whole: boolean): Promise<void> {
  try {
    const weights = await Promise.all((whole ? WHOLE_FONTS : SMALL_FONTS).map(download));
    if (!hasWhole) {
      [arrived, hasWhole] = [weights, whole];
      tell({ kind: "font" });
    }
  } catch {
    tell({ kind: "font-failed" });
    setTimeout(() => keepFetching(whole), RETRY_MILLISECONDS);
  }
}

async function download(file: string): Promise<Uint8Array> {
  const response = await fetch(file);
  if (!response.ok) {
    throw new Error(`${file}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

export function takeFont(bold: boolean): Uint8Array {
  const bytes = arrived[Number(bold)] ?? new Uint8Array();
  arrived[Number(bold)] = new Uint8Array();
  return bytes;
}
