// Shows a judgement. Everything in it is set as text, since much of it is a program's output.

import { element } from "../dom";
import { shownLanguage } from "../language";
import type { Outcome } from "./engine";

const SHARK = "9";

export function showOutcome({ verdict, paragraphs, counterexample }: Outcome): void {
  const [first = "", ...rest] = paragraphs[shownLanguage()];
  const [headline = "", ...below] = first.split("\n");
  const heading = element("verdict", HTMLElement);
  heading.textContent = headline;
  heading.dataset.verdict = verdict;
  element("report", HTMLElement).replaceChildren(...[...below, ...rest].map((text) => paragraph(text, verdict)));
  element("counterexample", HTMLElement).hidden = counterexample === null;
  if (counterexample) {
    element("watch", HTMLAnchorElement).href = `./${counterexample.link}`;
    draw(counterexample.input, counterexample.meals);
  }
}

/** A board, a table or a compiler's words keep their columns. */
function paragraph(text: string, verdict: string): HTMLElement {
  return withText(verdict === "CE" || / {2}|^\d+\n/.test(text) ? "pre" : "p", text);
}

function withText(tag: string, text: string): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

function draw(input: string, meals: number[]): void {
  const [side = "", ...numbers] = input.trim().split(/\s+/);
  const cells = numbers.map((number, index) => {
    const cell = document.createElement("div");
    if (number === SHARK) {
      cell.style.backgroundImage = `url(${SPRITES_FOLDER}shark.svg)`;
    } else if (number !== "0") {
      cell.style.backgroundImage = `url(${SPRITES_FOLDER}fish-${number}.svg)`;
      cell.append(withText("i", number));
    }
    if (meals.includes(index)) {
      cell.append(withText("b", String(meals.indexOf(index) + 1)));
    }
    return cell;
  });
  const drawing = element("drawing", HTMLElement);
  drawing.style.setProperty("--side", side);
  drawing.replaceChildren(...cells);
}
