// The clipboard, or where the browser refuses it, a box to copy from and paste into by hand.

import { element } from "../dom";
import { canvas } from "./elements";
import { tell } from "./protocol";
import { pressShortcut } from "./shortcut";

const dialog = element("by-hand", HTMLDialogElement);
const box = element("clipboard-text", HTMLTextAreaElement);
let pasted: string | undefined;

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    askUser("copy", text);
  }
}

/** What Ctrl+V brought, if that is why the game asks. Otherwise the text follows in a message. */
export function askForPaste(): string | undefined {
  const text = pasted;
  pasted = undefined;
  if (text === undefined) {
    readClipboard();
  }
  return text;
}

async function readClipboard(): Promise<void> {
  try {
    tell({ kind: "paste", text: await navigator.clipboard.readText() });
  } catch {
    askUser("paste", "");
  }
}

function askUser(purpose: "copy" | "paste", text: string): void {
  for (const words of dialog.querySelectorAll<HTMLElement>("[data-purpose]")) {
    words.hidden = words.dataset.purpose !== purpose;
  }
  box.value = text;
  box.readOnly = purpose === "copy";
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
}

dialog.addEventListener("close", () => {
  canvas.focus();
  if (!box.readOnly && dialog.returnValue === "done" && box.value !== "") {
    tell({ kind: "paste", text: box.value });
  }
});

addEventListener("paste", (event) => {
  const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (!isInField) {
    // Only now does the game get the key, so that the paste keeps its place among the others.
    pasted = event.clipboardData?.getData("text/plain") ?? "";
    pressShortcut("v");
  }
});

// A dialog may have kept the game from asking.
addEventListener("pointerdown", () => (pasted = undefined));
