// The failing board with both sharks, a meal at a time.

import { element } from "../dom";
import type { Counterexample, Meal } from "./engine";

const SHARK = "9";

const slider = element("meal", HTMLInputElement);
let shown: Counterexample | undefined;

export function showCounterexample(counterexample: Counterexample): void {
  shown = counterexample;
  const { right, own, partsAt } = counterexample;
  slider.max = String(Math.max(right.length, own?.length ?? 0));
  slider.value = partsAt === null ? slider.max : String(partsAt);
  element("stepping", HTMLElement).hidden = slider.max === "0";
  element("own", HTMLElement).hidden = own === null;
  element("watch", HTMLAnchorElement).href = `./${counterexample.link}`;
  draw();
}

function part(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function sprite(name: string, className: string): HTMLElement {
  const picture = part("div", className);
  picture.style.backgroundImage = `url(${SPRITES_FOLDER}${name}.svg)`;
  return picture;
}

function draw(): void {
  if (!shown) {
    return;
  }
  const step = slider.valueAsNumber;
  const [first = "", ...numbers] = shown.input.trim().split(/\s+/);
  const side = Number(first);
  const sharks = [{ name: "right", meals: shown.right }, ...(shown.own ? [{ name: "own", meals: shown.own }] : [])].map(
    ({ name, meals }) => {
      const eaten = meals.slice(0, step).map(({ row, col }) => row * side + col);
      describe(name, meals, step);
      return { name, eaten, at: eaten.at(-1) ?? numbers.indexOf(SHARK) };
    },
  );
  const cells = numbers.map((number, index) => {
    const cell = part("div", "cell");
    const eaters = sharks.filter(({ eaten }) => eaten.includes(index));
    if (number !== SHARK && number !== "0") {
      const state = eaters.length === 0 ? "fish" : "fish eaten";
      cell.append(sprite(`fish-${number}`, state), part("i", "", number));
    } else if (number === SHARK && step > 0) {
      cell.append(sprite("shark", "fish eaten"));
    }
    const here = sharks.filter(({ at }) => at === index);
    cell.append(...here.map(({ name }) => sprite("shark", `shark ${name} ${here.length > 1 ? "sharing" : ""}`)));
    cell.append(...eaters.map(({ name, eaten }) => part("b", name, String(eaten.indexOf(index) + 1))));
    return cell;
  });
  const label = (line: number) => part("span", "", side <= 10 || line % 5 === 0 ? String(line) : "");
  const lines = Array.from({ length: side }, (_, line) => line);
  const rows = lines.flatMap((row) => [label(row), ...cells.slice(row * side, (row + 1) * side)]);
  const drawing = element("drawing", HTMLElement);
  drawing.style.setProperty("--side", first);
  drawing.replaceChildren(part("span", ""), ...lines.map(label), ...rows);
  element("meal-number", HTMLElement).textContent = `${step} / ${slider.max}`;
}

function describe(name: string, meals: Meal[], step: number): void {
  const meal = meals[step - 1];
  const where = element(`${name}-meal`, HTMLElement);
  where.textContent = meal ? `(${meal.row}, ${meal.col})` : "";
  element(`${name}-time`, HTMLElement).textContent = String(meal?.time ?? "");
  const hasTime = typeof meal?.time === "number";
  where.parentElement?.setAttribute("data-shows", step === 0 ? "start" : !meal ? "none" : hasTime ? "time" : "meal");
}

function stepBy(meals: number): void {
  slider.stepUp(meals);
  draw();
}

slider.addEventListener("input", draw);
element("earlier", HTMLButtonElement).addEventListener("click", () => stepBy(-1));
element("later", HTMLButtonElement).addEventListener("click", () => stepBy(1));
