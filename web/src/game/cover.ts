// What lies over the canvas while the game loads, and when it cannot run.

import { element } from "../dom";
import { canvas } from "./elements";

type Cause = "no-webgl" | "old-browser" | "download" | "stopped";

/** The game lays out, and then draws, a frame or two after it starts. */
const FRAMES_TO_DRAW = 3;

const progress = element("progress", HTMLProgressElement);
const failure = element("failure", HTMLElement);
let uncovering: Promise<void> | undefined;

element("reload", HTMLButtonElement).addEventListener("click", () => location.reload());

export function showProgress(share: number): void {
  progress.value = share;
}

export function uncover(): Promise<void> {
  uncovering ??= waitAndUncover();
  return uncovering;
}

async function waitAndUncover(): Promise<void> {
  canvas.focus();
  for (let frame = 0; frame < FRAMES_TO_DRAW; frame++) {
    await new Promise(requestAnimationFrame);
  }
  if (failure.hidden) {
    document.body.dataset.state = "playing";
    performance.mark("first-frame");
  }
}

/** Only the first failure is shown, since the rest follow from it. */
export function fail(cause: Cause, reason = ""): void {
  if (!failure.hidden) {
    return;
  }
  failure.querySelector(`[data-cause="${cause}"]`)?.removeAttribute("hidden");
  element("reason", HTMLElement).textContent = reason;
  failure.hidden = false;
  progress.hidden = true;
  document.body.dataset.state = "failed";
}
