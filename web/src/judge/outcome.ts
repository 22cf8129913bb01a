// Shows a judgement. Everything in it is set as text, since much of it is a program's output.

import { element } from "../dom";
import { shownLanguage } from "../language";
import type { Outcome } from "./engine";

export function showWords({ verdict, report, compilerWords, counterexample }: Outcome): void {
  const { headline, ...parts } = { ...report[shownLanguage()], compilerWords: compilerWords[shownLanguage()] };
  const heading = element("verdict", HTMLElement);
  heading.textContent = headline;
  heading.dataset.verdict = verdict ?? "none";
  for (const [name, text] of Object.entries(parts)) {
    const part = element(name, HTMLElement);
    part.textContent = text;
    part.hidden = text === "";
  }
  element("counterexample", HTMLElement).hidden = counterexample === null;
  element("more", HTMLElement).hidden = counterexample === null;
  element("ask-instead", HTMLElement).hidden = verdict !== null;
}
