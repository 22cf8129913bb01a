// Real text fields over the game's own, because a canvas gets no input method and no phone keyboard.

import { element } from "../dom";
import { canvas, mirrorList, put } from "./elements";
import { type FieldView, tell, type View } from "./protocol";
import { isShortcut, pressShortcut } from "./shortcut";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** `MAX_CHARACTERS` in src/level/limits.rs. */
const MOST_CHARACTERS = 20_000;

const fields = mirrorList(element("fields", HTMLElement), createField, updateField);
let gameFocus: string | null = null;

export function showFields(view: View): void {
  fields.show(view.fields);
  const wanted = view.focus === null ? undefined : fields.children.get(view.focus);
  const focus = wanted ? view.focus : null;
  if (focus !== gameFocus && wanted !== document.activeElement && !document.querySelector("dialog[open]")) {
    enter(wanted);
  }
  gameFocus = focus;
}

/** Returns whether there is one. */
export function focusFirstField(): boolean {
  const [first] = fields.children.values();
  enter(first);
  return first !== undefined;
}

/** With no field, the keys go back to the game. */
function enter(field: Field | undefined): void {
  (field ?? canvas).focus();
  field?.select();
}

function createField({ id, label, shape }: FieldView): Field {
  const field = document.createElement(shape === "paragraph" ? "textarea" : "input");
  field.ariaLabel = label;
  field.inputMode = shape === "number" ? "numeric" : "text";
  field.enterKeyHint = "done";
  field.autocomplete = "off";
  field.spellcheck = false;
  field.maxLength = MOST_CHARACTERS;
  const report = (done: boolean) => tell({ kind: "field", id, text: field.value, done });
  field.addEventListener("focus", () => report(false));
  field.addEventListener("input", () => report(false));
  // Turning to another window is not leaving the field.
  field.addEventListener("blur", () => report(document.hasFocus()));
  field.onkeydown = (event) => pressKey(event, field);
  return field;
}

function updateField(field: Field, { text, place }: FieldView): void {
  put(field, place);
  // One that has been scrolled out of sight can still be tabbed to.
  field.classList.toggle("away", place.height < 12);
  if (field !== document.activeElement && field.value !== text) {
    field.value = text;
  }
}

function pressKey(event: KeyboardEvent, field: Field): void {
  if (isShortcut(event, "s")) {
    enter(undefined);
    tell({ kind: "save", copy: event.shiftKey });
  } else if (isShortcut(event, "o")) {
    enter(undefined);
    pressShortcut("o");
  } else if (event.isComposing) {
    return;
  } else if (event.key === "Enter" || event.key === "Escape") {
    enter(undefined);
  } else if (event.key === "Tab" && !event.ctrlKey) {
    const all = [...fields.children.values()];
    enter(all[all.indexOf(field) + (event.shiftKey ? -1 : 1)]);
  } else {
    return;
  }
  event.preventDefault();
}
