// The address follows the screen, and the screen follows Back and Forward.

import { tell, type View } from "./protocol";

/** Safari throws after 100 changes of address in 30 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 350;

let visit: number | undefined;
/** Whether the address has changed and the game has yet to answer. */
let isLeading = true;
let pending: string | undefined;
let resting = false;
/** The address changes a moment before we are told, and must not be written over in between. */
let lastKnown = location.hash;

export function currentFragment(): string {
  return location.hash;
}

export function siteAddress(): string {
  return location.origin + location.pathname;
}

export function followView(view: View): void {
  const hasMoved = view.visit !== visit;
  visit = view.visit;
  if (isLeading && !hasMoved) {
    return;
  }
  const withoutOptions = (fragment: string) => fragment.split("&")[0];
  if (hasMoved && !isLeading && withoutOptions(view.fragment) !== withoutOptions(pending ?? location.hash)) {
    rewrite();
    change("pushState", view.fragment);
  } else {
    pending = view.fragment;
    rewriteSoon();
  }
  isLeading = false;
}

function rewriteSoon(): void {
  if (!resting && rewrite()) {
    resting = true;
    setTimeout(() => {
      resting = false;
      rewriteSoon();
    }, MILLISECONDS_BETWEEN_REWRITES);
  }
}

/** Returns whether there was anything to change. */
function rewrite(): boolean {
  const fragment = pending;
  pending = undefined;
  if (fragment === undefined || fragment === location.hash) {
    return false;
  }
  change("replaceState", fragment);
  return true;
}

function change(how: "pushState" | "replaceState", fragment: string): void {
  if (location.hash !== lastKnown) {
    return;
  }
  try {
    history[how](null, "", location.pathname + location.search + fragment);
    lastKnown = location.hash;
  } catch {
    // A stale address is no reason to stop the game.
  }
}

addEventListener("hashchange", () => {
  lastKnown = location.hash;
  pending = undefined;
  isLeading = true;
  tell({ kind: "address", fragment: currentFragment() });
});

// The game may have refused the address, or asked a question and been told to stay.
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => (isLeading = visit === undefined), { capture: true });
}
