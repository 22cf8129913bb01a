// A browser keeps a page silent until the user has touched it, and the game's audio starts before that.

const contexts: AudioContext[] = [];

export function soundAfterGesture(): void {
  if (!("AudioContext" in globalThis)) {
    return;
  }
  globalThis.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      contexts.push(this);
    }
  };
  const resume = () => {
    for (const context of contexts.filter(({ state }) => state !== "running")) {
      context.resume().catch(() => {});
    }
  };
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, resume, { capture: true });
  }
}
