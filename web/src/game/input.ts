// Keeps the browser from acting on the few inputs that are the game's. Its shortcuts stay its own.

import { canvas } from "./elements";
import { focusFirstField } from "./fields";
import type { View } from "./protocol";
import { isShortcut } from "./shortcut";

/** Any one character too, on which Firefox can start a search of the page. */
const GAME_KEYS = /^(.|Tab|F1|Arrow.+|Home|End|Page.+|Backspace)$/u;

export function guardInput(currentView: () => View | undefined): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.target !== canvas) {
      return;
    }
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.key === "Tab" && event.shiftKey && !currentView()?.dialog && !currentView()?.focus) {
      // The way out of the game for a keyboard.
      event.stopPropagation();
      return;
    }
    if (isShortcut(event, "v") && event.isTrusted) {
      // The paste event that follows has the text, and needs no permission.
      event.stopPropagation();
    } else if (isPlain && event.key === "Tab" && focusFirstField()) {
      event.stopPropagation();
      event.preventDefault();
    } else if (
      (isPlain && GAME_KEYS.test(event.key)) ||
      isShortcut(event, "o") ||
      (isShortcut(event, "s") && currentView()?.editing)
    ) {
      event.preventDefault();
    }
  };
  addEventListener("keydown", onKey, { capture: true });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("mousedown", (event) => {
    // The middle button pans, instead of scrolling or pasting.
    if (event.button === 1) {
      event.preventDefault();
    }
  });
}
