// An unseen copy of the canvas's buttons and words, for screen readers.

import { element } from "../dom";
import { canvas, mirrorList, put, setText } from "./elements";
import { showGrid } from "./grid";
import { type ButtonView, tell, type View } from "./protocol";

const MOST_NEWS = 8;

const news = element("news", HTMLElement);
const buttons = mirrorList(element("buttons", HTMLElement), createButton, (button, { label, lit, place }) => {
  button.ariaLabel = label;
  button.ariaCurrent = lit ? "true" : null;
  put(button, place);
});
const notes = mirrorList<{ id: string; words: string }, HTMLElement>(
  element("notes", HTMLElement),
  () => document.createElement("p"),
  (note, { words }) => setText(note, words),
);

export function showOutline(view: View): void {
  buttons.show(view.buttons);
  notes.show(view.notes.map((words, index) => ({ id: String(index), words })));
  showGrid(view.grid, view.board);
  addNews(view.news);
  setText(element("heading", HTMLElement), view.title);
  setText(element("banner", HTMLElement), view.banner);
  setText(element("status", HTMLElement), view.status);
  // The canvas keeps the keys, and tells a screen reader which button has the game's focus.
  const focused = buttons.children.get(view.focus ?? "");
  if (focused) {
    canvas.setAttribute("aria-activedescendant", focused.id);
  } else {
    canvas.removeAttribute("aria-activedescendant");
  }
}

/** Each is added, so that a quick move cannot replace a meal before it is spoken. */
function addNews(words: string): void {
  if (words !== (news.lastChild?.textContent ?? "")) {
    news.appendChild(document.createElement("p")).textContent = words;
    if (news.childElementCount > MOST_NEWS) {
      news.firstChild?.remove();
    }
  }
}

function createButton({ id }: ButtonView): HTMLButtonElement {
  const button = document.createElement("button");
  button.id = `button-${id}`;
  button.tabIndex = -1;
  button.addEventListener("click", () => tell({ kind: "press", id }));
  return button;
}
