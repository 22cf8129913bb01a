// The board as a grid, for screen readers. Pressing a cell is like clicking it.

import { element } from "../dom";
import { put, setText } from "./elements";
import { type Grid, type Place, tell } from "./protocol";

const board = element("board", HTMLElement);
/** The part of the board that there are elements for. */
let built = "";

export function showGrid(grid: Grid | null, place: Place): void {
  board.hidden = grid === null;
  if (grid === null) {
    return;
  }
  put(board, place);
  const part = [grid.rows, grid.cols, grid.top, grid.left].join();
  if (part !== built) {
    built = part;
    build(grid);
  }
  grid.cells.forEach((cells, row) => {
    cells.forEach((words, col) => {
      const cell = board.children[row]?.children[col] as HTMLElement;
      setText(cell, `(${grid.top + row}, ${grid.left + col}) ${words}`);
    });
  });
}

function build({ rows, cols, top, left, cells }: Grid): void {
  board.role = "grid";
  board.ariaRowCount = String(rows);
  board.ariaColCount = String(cols);
  board.replaceChildren();
  cells.forEach((words, index) => {
    const [row, line] = [top + index, board.appendChild(document.createElement("tr"))];
    line.role = "row";
    line.ariaRowIndex = String(row + 1);
    Object.assign(line.style, { top: `${(100 * row) / rows}%`, height: `${100 / rows}%` });
    for (let col = left; col < left + words.length; col++) {
      const cell = line.appendChild(document.createElement("td"));
      cell.role = "gridcell";
      cell.ariaColIndex = String(col + 1);
      Object.assign(cell.style, { left: `${(100 * col) / cols}%`, width: `${100 / cols}%` });
      cell.addEventListener("click", () => tell({ kind: "cell", row, col }));
    }
  });
}
