// An unseen copy of the canvas's buttons and status line, for screen readers.

import { element } from "../dom";
import { mirrorList, put } from "./elements";
import { type ButtonView, tell, type View } from "./protocol";

const board = element("board", HTMLElement);
const status = element("status", HTMLElement);
const buttons = mirrorList(element("buttons", HTMLElement), createButton, (button, { label, place }) => {
  button.ariaLabel = label;
  put(button, place);
});

export function showOutline(view: View): void {
  buttons.show(view.buttons);
  board.hidden = view.board === null;
  if (view.board) {
    put(board, view.board);
  }
  if (status.textContent !== view.status) {
    status.textContent = view.status;
  }
}

function createButton({ id }: ButtonView): HTMLButtonElement {
  const button = document.createElement("button");
  button.tabIndex = -1;
  button.addEventListener("click", () => tell({ kind: "press", id }));
  return button;
}
