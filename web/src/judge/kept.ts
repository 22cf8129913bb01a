// A solution lasts as long as its tab, and longer only if the user asks, since computers are shared.

const CODE_KEY = "baby-shark-judge/code";
const LANGUAGE_KEY = "baby-shark-judge/language";
/** Only in the tab's storage: whether this tab was asked to keep its solution. */
const KEPT_KEY = "baby-shark-judge/kept";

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
