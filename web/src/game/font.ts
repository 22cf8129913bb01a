// The font for Hangul, which is fetched only when some is shown.

import { tell } from "./protocol";

let bytes = new Uint8Array();
let isAsked = false;

export async function fetchFont(): Promise<void> {
  if (isAsked) {
    return;
  }
  isAsked = true;
  try {
    const response = await fetch("Pretendard-Regular.otf");
    if (response.ok) {
      bytes = new Uint8Array(await response.arrayBuffer());
      tell({ kind: "font" });
    }
  } catch {
    // The connection may be back by the next time that Hangul is shown.
    isAsked = false;
  }
}

export function fontBytes(): Uint8Array {
  return bytes;
}
