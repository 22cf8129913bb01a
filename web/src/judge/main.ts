// The judge's page: takes a solution, and shows each step of judging it.

import { element } from "../dom";
import { rememberLanguage, showLanguage, shownLanguage, usersLanguage } from "../language";
import { loadEngine, type Outcome } from "./engine";
import { kept, recall, remember, stopKeeping } from "./kept";
import type { Language } from "./messages";
import { showOutcome } from "./outcome";
import { Program } from "./program";
import { decode, guessLanguage } from "./source";

type State = "idle" | "other" | "no-compiler" | "ask" | "working" | "failed" | "done";

const code = element("code", HTMLTextAreaElement);
const language = element("language", HTMLSelectElement);
const progress = element("progress", HTMLProgressElement);
const judgeButton = element("judge", HTMLButtonElement);
const stopButton = element("stop", HTMLButtonElement);
const file = element("file", HTMLInputElement);
const keepBox = element("keep", HTMLInputElement);

let running: Program | undefined;
let outcome: Outcome | undefined;
let mayFetchCompiler = false;

function showOnly(attribute: "state" | "step", name: string): void {
  for (const part of document.querySelectorAll<HTMLElement>(`[data-${attribute}]`)) {
    part.hidden = part.dataset[attribute] !== name;
  }
}

function show(state: State): void {
  showOnly("state", state);
  judgeButton.hidden = state === "working";
  stopButton.hidden = state !== "working";
}

/** With no share, the bar only shows that something is happening. */
function showStep(step: "loading" | "building" | "judging", share?: number): void {
  showOnly("step", step);
  if (share === undefined || !Number.isFinite(share)) {
    progress.removeAttribute("value");
  } else {
    progress.value = share;
  }
}

async function judge(): Promise<void> {
  const isCompiled = language.value === "c" || language.value === "cpp";
  if (running) {
    return;
  } else if (code.value.trim() === "") {
    code.focus();
  } else if (language.value === "other") {
    show("other");
  } else if (isCompiled && COMPILER_BYTES === 0) {
    show("no-compiler");
  } else if (isCompiled && !mayFetchCompiler) {
    show("ask");
  } else {
    await judgeAs(language.value as Language);
  }
  element("result", HTMLElement).scrollIntoView({ block: "nearest" });
}

async function judgeAs(language: Language): Promise<void> {
  const program = new Program(language, (share) =>
    showStep(share < 1 ? "loading" : "building", share < 1 ? share : undefined),
  );
  running = program;
  show("working");
  showStep("loading");
  try {
    const engine = await loadEngine();
    outcome = await engine.judge(program, code.value, (label, share) => {
      element("stage", HTMLElement).textContent = label;
      showStep("judging", share);
    });
    showOutcome(outcome);
    show("done");
  } catch (error) {
    element("reason", HTMLElement).textContent = String(error);
    show(program.isStopped ? "idle" : "failed");
  } finally {
    program.stop();
    running = undefined;
  }
}

function keep(): void {
  remember({ code: code.value, language: language.value, isKept: keepBox.checked });
  untickUnlessKept();
}

/** The browser may refuse to keep it, or another tab may remove it. */
function untickUnlessKept(): void {
  if (keepBox.checked && !kept()) {
    keepBox.checked = false;
    keep();
  }
}

function noticeLanguage(name = ""): void {
  language.value = guessLanguage(code.value, name) ?? language.value;
  changeLanguage();
}

function changeLanguage(): void {
  keep();
  if (!running) {
    show(language.value === "other" ? "other" : "idle");
  }
}

async function open(chosen: File | undefined): Promise<void> {
  const text = await chosen?.arrayBuffer().then(decode, () => undefined);
  if (text !== undefined) {
    code.value = text;
    noticeLanguage(chosen?.name);
  }
}

code.addEventListener("input", (event) => {
  const isTyping =
    event instanceof InputEvent && event.inputType !== "insertFromPaste" && (event.data?.length ?? 0) < 20;
  return isTyping ? keep() : noticeLanguage();
});
code.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && judge());
language.addEventListener("change", changeLanguage);
keepBox.addEventListener("change", () => {
  if (!keepBox.checked) {
    stopKeeping();
  }
  keep();
});
addEventListener("storage", untickUnlessKept);
judgeButton.addEventListener("click", judge);
stopButton.addEventListener("click", () => running?.stop());
element("accept", HTMLButtonElement).addEventListener("click", () => {
  mayFetchCompiler = true;
  judge();
});
element("switch", HTMLButtonElement).addEventListener("click", () => {
  showLanguage(shownLanguage() === "ko" ? "en" : "ko");
  rememberLanguage(shownLanguage());
  if (outcome) {
    showOutcome(outcome);
  }
});
element("open", HTMLButtonElement).addEventListener("click", () => file.click());
file.addEventListener("change", () => open(file.files?.[0]).then(() => (file.value = "")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (dropped) {
    event.preventDefault();
    open(dropped);
  }
});

showLanguage(usersLanguage());
element("compiler-size", HTMLElement).textContent = (COMPILER_BYTES / 1e6).toFixed(0);
const solution = recall();
code.value = solution.code;
language.value = solution.language;
keepBox.checked = solution.isKept;
show(language.value === "other" ? "other" : "idle");
