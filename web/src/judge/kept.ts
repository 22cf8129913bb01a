// A solution lasts as long as its tab, and longer only if the user asks, since computers are shared.

import type { Outcome } from "./engine";

const CODE_KEY = "baby-shark-judge/code";
const LANGUAGE_KEY = "baby-shark-judge/language";
/** Only in the tab's storage: whether this tab was asked to keep its solution. */
const KEPT_KEY = "baby-shark-judge/kept";

/** It has the engine's name in it, since another release's report may have other parts. */
const REPORT_KEY = `baby-shark-judge/report/${JUDGE_FILE}`;
const CONSENT_KEY = "baby-shark-judge/may-download/";

const consented = new Set<string>();

export interface Solution {
  code: string;
  language: string;
  isKept: boolean;
}

/** Storage can be full or forbidden, and the judge works without it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function write(storage: Storage, { code, language }: Solution): void {
  storage.setItem(CODE_KEY, code);
  storage.setItem(LANGUAGE_KEY, language);
}

function read(storage: Storage, isKept: boolean): Solution | undefined {
  const code = storage.getItem(CODE_KEY);
  return code === null ? undefined : { code, language: storage.getItem(LANGUAGE_KEY) ?? "python", isKept };
}

export function kept(): Solution | undefined {
  return attempt(() => read(localStorage, true));
}

export function remember(solution: Solution): void {
  attempt(() => {
    sessionStorage.setItem(KEPT_KEY, String(solution.isKept));
    write(sessionStorage, solution);
  });
  if (solution.isKept) {
    attempt(() => write(localStorage, solution));
  }
}

export function stopKeeping(): void {
  attempt(() => {
    localStorage.removeItem(CODE_KEY);
    localStorage.removeItem(LANGUAGE_KEY);
  });
}

/** This tab's solution, or else the kept one. An empty one is no reason to keep the next person's. */
export function recall(): Solution {
  const lasting = kept();
  const own = attempt(() => read(sessionStorage, lasting !== undefined && sessionStorage.getItem(KEPT_KEY) === "true"));
  return own ?? (lasting?.code ? lasting : { code: "", language: "python", isKept: false });
}

/** A report, with the solution that it is about. */
export interface Judged {
  outcome: Outcome;
  code: string;
  language: string;
}

export function rememberReport(judged: Judged): void {
  attempt(() => sessionStorage.setItem(REPORT_KEY, JSON.stringify(judged)));
}

export function recallReport(): Judged | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(REPORT_KEY) ?? ""));
}

export function rememberConsent(download: string): void {
  consented.add(download);
  attempt(() => sessionStorage.setItem(CONSENT_KEY + download, "true"));
}

export function hasConsent(download: string): boolean {
  return consented.has(download) || attempt(() => sessionStorage.getItem(CONSENT_KEY + download)) === "true";
}
