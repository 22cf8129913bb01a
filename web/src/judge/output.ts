// What a running solution prints. The limits are those of src/cli/commands/judge/processes/process.rs.

import type { Exit, News, Ran } from "./messages";

const MOST_OUTPUT = 8 * 2 ** 20;
const KEPT_FIRST = 16 * 2 ** 20;
const KEPT_LAST = 2 ** 16;
/** Enough for the meals of a program that then hangs. */
const MOST_NEWS = 2000;
const CUT = "\nbaby-shark: cut\n";

export class Output {
  stdout = "";
  private first = "";
  private last = "";
  private complaints = 0;

  constructor(readonly tell: (news: News) => void = () => {}) {}

  get stderr(): string {
    return this.last === "" ? this.first : this.first + CUT + this.last.slice(-KEPT_LAST);
  }

  get isTooMuch(): boolean {
    return this.stdout.length > MOST_OUTPUT;
  }

  print(text: string): void {
    this.stdout += this.isTooMuch ? "" : text;
  }

  complain(text: string): void {
    if (this.complaints++ <= MOST_NEWS) {
      this.tell({ complaint: this.complaints > MOST_NEWS ? CUT : text });
    }
    if (this.first.length < KEPT_FIRST) {
      this.first += text;
    } else {
      this.last = (this.last.length > 16 * KEPT_LAST ? this.last.slice(-KEPT_LAST) : this.last) + text;
    }
  }

  ended(exit: Exit): Ran["run"] {
    return { exit: this.isTooMuch ? "too-much-output" : exit, stdout: this.stdout, stderr: this.stderr };
  }
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Each browser has its own words for it. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/i.test(String(error));
}
