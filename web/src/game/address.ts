// The address follows the screen, and the screen follows Back and Forward.

import { type Address, tell, type View } from "./protocol";

/** Safari throws after 100 changes of address in 30 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 350;

let visit: number | undefined;
/** Whether the address has changed and the game has yet to answer. */
let isLeading = true;
let pending: Address | undefined;
let resting = false;
/** The address changes a moment before we are told, and must not be written over in between. */
let lastKnown = currentAddress();

/** A dialog has a second entry of the same address, so that Back closes it instead of leaving. */
let dialogEntry: "none" | "present" | "going" = "none";
let latest: View | undefined;

export function currentAddress(): Address {
  return { fragment: location.hash, state: typeof history.state === "string" ? history.state : "" };
}

function isSame(a: Address, b: Address): boolean {
  return a.fragment === b.fragment && a.state === b.state;
}

export function siteAddress(): string {
  return location.origin + location.pathname;
}

export function followView(view: View): void {
  latest = view;
  const hasMoved = view.visit !== visit;
  if (dialogEntry === "present" && (hasMoved || !view.dialog)) {
    dialogEntry = "going";
    history.back();
  }
  if (dialogEntry !== "none") {
    return;
  }
  visit = view.visit;
  if (isLeading && !hasMoved) {
    return;
  }
  const plain = ({ fragment, state }: Address) => ({ fragment: fragment.split("&")[0] ?? "", state });
  if (hasMoved && !isLeading && !isSame(plain(view.address), plain(pending ?? currentAddress()))) {
    rewrite();
    change("pushState", view.address);
  } else {
    pending = view.address;
    rewriteSoon();
  }
  isLeading = false;
  if (view.dialog) {
    rewrite();
    dialogEntry = change("pushState", currentAddress()) ? "present" : "none";
  }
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
  const address = pending;
  pending = undefined;
  if (address === undefined || isSame(address, currentAddress())) {
    return false;
  }
  change("replaceState", address);
  return true;
}

/** Returns whether it was done. */
function change(how: "pushState" | "replaceState", { fragment, state }: Address): boolean {
  if (!isSame(currentAddress(), lastKnown)) {
    return false;
  }
  try {
    history[how](state, "", location.pathname + location.search + fragment);
    lastKnown = currentAddress();
    return true;
  } catch {
    // A stale address is no reason to stop the game.
    return false;
  }
}

addEventListener("popstate", () => {
  const entry = dialogEntry;
  dialogEntry = "none";
  if (entry !== "none" && latest && isSame(currentAddress(), lastKnown)) {
    return entry === "present" ? tell({ kind: "dismiss" }) : followView(latest);
  }
  lastKnown = currentAddress();
  pending = undefined;
  isLeading = true;
  tell({ kind: "address", ...lastKnown });
});

// The game may have refused the address, or asked a question and been told to stay.
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => (isLeading = visit === undefined), { capture: true });
}
