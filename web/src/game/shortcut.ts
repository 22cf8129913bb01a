/** Whether a press is Ctrl or Cmd with a letter. On a layout with no Latin letters, it goes by place. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const isLatin = /^[a-z]$/i.test(event.key);
  const isLetter = isLatin ? event.key.toLowerCase() === letter : event.code === `Key${letter.toUpperCase()}`;
  return isLetter && (event.ctrlKey || event.metaKey) && !event.altKey;
}
