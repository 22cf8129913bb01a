// Keeps the canvas the size of the window, and within what the graphics card can draw.

import { canvas, stage } from "./elements";

/** The longest side in pixels, or undefined without WebGL2. */
export function largestTexture(): number | undefined {
  // A context is slow to make, so this is the game's own, with the options that wgpu would ask for.
  const context = canvas.getContext("webgl2", { antialias: false });
  return context?.getParameter(context.MAX_TEXTURE_SIZE);
}

export function fitStage(largest: number): void {
  // In Chromium's device mode this size ignores the pixel ratio. Without it, winit multiplies.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    const longest = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    stage.style.setProperty("--shrink", String(Math.min(1, (largest - 1) / longest)));
  };
  fit();
  addEventListener("resize", fit);
}
