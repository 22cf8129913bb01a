import { canvas } from "./elements";

/** Gives the game a shortcut that was pressed elsewhere in the page, or held back. */
export function pressShortcut(letter: string): void {
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key: letter, code: `Key${letter.toUpperCase()}`, ctrlKey: true }));
  }
}

/** Whether a press is Ctrl or Cmd with a letter. On a layout with no Latin letters, it goes by place. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const isLatin = /^[a-z]$/i.test(event.key);
  const isLetter = isLatin ? event.key.toLowerCase() === letter : event.code === `Key${letter.toUpperCase()}`;
  return isLetter && (event.ctrlKey || event.metaKey) && !event.altKey;
}
