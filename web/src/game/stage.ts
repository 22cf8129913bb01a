// Keeps the canvas the size of the window, and within what the graphics card can draw.

import { stage } from "./elements";

/** The longest side in pixels, or undefined without WebGL2. */
export function largestTexture(): number | undefined {
  const context = document.createElement("canvas").getContext("webgl2");
  const largest: number | undefined = context?.getParameter(context.MAX_TEXTURE_SIZE);
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return largest;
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
