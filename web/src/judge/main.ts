// The judge's page: takes a solution, and shows each step of judging it.

import { element } from "../dom";
import { rememberLanguage, showLanguage, shownLanguage, usersLanguage } from "../language";
import type { Extra } from "../offline/extras";
import { keepForOffline, keptExtras, takeUpNewRelease } from "../offline/page";
import { Editor } from "./editor";
import { judge } from "./engine";
import { hasConsent, kept, recall, recallReport, remember, rememberConsent, rememberReport, stopKeeping } from "./kept";
import type { Language } from "./messages";
import { showWords } from "./outcome";
import { DOWNLOADS, programFor } from "./program";
import { decode, guessLanguage } from "./source";
import { showCounterexample } from "./stepper";

type State = "idle" | "other" | "no-compiler" | "ask" | "working" | "failed" | "done";

/** The languages whose download is large enough to ask about. */
const COMPILERS: Record<string, Extra> = { c: "clang", cpp: "clang", java: "java" };

await takeUpNewRelease();
/** These need no download, and so no consent. */
const alreadyHere = await keptExtras();

const language = element("language", HTMLSelectElement);
const progress = element("progress", HTMLProgressElement);
const judgeButton = element("judge", HTMLButtonElement);
const file = element("file", HTMLInputElement);
const keepBox = element("keep", HTMLInputElement);

const solution = recall();
const editor = new Editor(element("editor", HTMLElement), solution.code, {
  // The editor cannot be changed while it reports a change.
  onChange: (isNew) => queueMicrotask(isNew ? noticeLanguage : keep),
  onSubmit: submit,
});
let running: AbortController | undefined;
let judged = recallReport();

function showOnly(attribute: "state" | "step", name: string): void {
  for (const part of document.querySelectorAll<HTMLElement>(`[data-${attribute}]`)) {
    part.hidden = part.dataset[attribute] !== name;
  }
}

function show(state: State): void {
  showOnly("state", state);
  element("report", HTMLElement).hidden = !judged;
  judgeButton.ariaDisabled = String(state === "working");
}

function showRest(): void {
  show(language.value === "other" ? "other" : judged ? "done" : "idle");
}

function showReport(): void {
  if (judged) {
    showWords(judged.outcome);
    if (judged.outcome.counterexample) {
      showCounterexample(judged.outcome.counterexample);
    }
    editor.markLine(isStale() ? null : judged.outcome.line);
    showStaleness();
  }
}

function isStale(): boolean {
  return judged?.code !== editor.code || judged.language !== language.value;
}

function showStaleness(): void {
  element("stale", HTMLElement).hidden = !isStale();
  element("report", HTMLElement).classList.toggle("stale", isStale());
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

async function submit(): Promise<void> {
  const [chosen, compiler] = [language.value as Language, COMPILERS[language.value]];
  if (running) {
    return;
  } else if (editor.code.trim() === "") {
    return editor.focus();
  } else if (language.value === "other") {
    show("other");
  } else if (compiler && DOWNLOADS[chosen] === 0) {
    show("no-compiler");
  } else if (compiler && !hasConsent(compiler) && !alreadyHere.includes(compiler)) {
    element("compiler-size", HTMLElement).textContent = (DOWNLOADS[chosen] / 1e6).toFixed(0);
    show("ask");
  } else {
    await judgeAs(chosen);
  }
  element("result", HTMLElement).scrollIntoView({ block: "nearest" });
}

async function judgeAs(language: Language): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  let downloaded = 0;
  const onDownload = (bytes: number) => {
    downloaded += bytes;
    const share = downloaded / DOWNLOADS[language];
    // A runtime that is started again fetches its files again.
    if (share < 1.001) {
      showStep(share < 1 ? "loading" : "building", share < 1 ? share : undefined);
    }
  };
  const onProgress = (label: string, share: number) => {
    downloaded = Infinity;
    element("stage", HTMLElement).textContent = label;
    showStep("judging", share);
  };
  show("working");
  showStep("building");
  element("status", HTMLElement).scrollIntoView({ block: "nearest" });
  try {
    const [source, first] = [editor.code, judged?.outcome.counterexample?.input];
    const outcome = await judge({ language, source, first }, programFor(language, { signal, onDownload }), onProgress);
    judged = { outcome, code: source, language };
    rememberReport(judged);
    show("done");
    showReport();
    keepForOffline(language === "python" ? language : COMPILERS[language]);
  } catch (error) {
    element("reason", HTMLElement).textContent = String(error);
    if (signal.aborted) {
      showRest();
    } else {
      show("failed");
    }
  } finally {
    running.abort();
    running = undefined;
  }
}

function keep(): void {
  remember({ code: editor.code, language: language.value, isKept: keepBox.checked });
  untickUnlessKept();
  showStaleness();
}

/** The browser may refuse to keep it, or another tab may remove it. */
function untickUnlessKept(): void {
  if (keepBox.checked && !kept()) {
    keepBox.checked = false;
    keep();
  }
}

function noticeLanguage(name = ""): void {
  language.value = guessLanguage(editor.code, name) ?? language.value;
  editor.markLine(null);
  changeLanguage();
}

function changeLanguage(): void {
  editor.setLanguage(language.value);
  keep();
  if (!running) {
    showRest();
  }
}

async function open(chosen: File | undefined): Promise<void> {
  const text = await chosen?.arrayBuffer().then(decode, () => undefined);
  if (text !== undefined) {
    editor.code = text;
    // After the guess that the change itself brings.
    queueMicrotask(() => noticeLanguage(chosen?.name));
  }
}

language.addEventListener("change", changeLanguage);
keepBox.addEventListener("change", () => {
  if (!keepBox.checked) {
    stopKeeping();
  }
  keep();
});
addEventListener("storage", untickUnlessKept);
judgeButton.addEventListener("click", submit);
element("retry", HTMLButtonElement).addEventListener("click", submit);
// Stop may appear under the second click of a double click.
element("stop", HTMLButtonElement).addEventListener("click", (event) => event.detail < 2 && running?.abort());
element("accept", HTMLButtonElement).addEventListener("click", () => {
  rememberConsent(COMPILERS[language.value] ?? "");
  submit();
});
element("switch", HTMLButtonElement).addEventListener("click", () => {
  showLanguage(shownLanguage() === "ko" ? "en" : "ko");
  rememberLanguage(shownLanguage());
  if (judged) {
    showWords(judged.outcome);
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
language.value = solution.language;
keepBox.checked = solution.isKept;
editor.setLanguage(language.value);
showRest();
showReport();
document.body.classList.remove("starting");
keepForOffline();
