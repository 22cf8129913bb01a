// The whole page goes full screen, not only the canvas, so that its text fields come too.

import { tell } from "./protocol";

let isWanted = false;

export function setFullScreen(wanted: boolean): void {
  isWanted = wanted;
  if (!wanted && document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
  enter();
}

/** A browser allows it only just after a gesture, so a saved setting waits for the first one. */
function enter(): void {
  if (isWanted && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
}

for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, enter, { capture: true });
}
document.addEventListener("fullscreenchange", () => {
  if (isWanted && !document.fullscreenElement) {
    isWanted = false;
    tell({ kind: "left-full-screen" });
  }
});
