// What passes between the judge's page and the worker that runs a solution.

export type Language = "python" | "javascript" | "c" | "cpp";

/** What a worker needs to run a solution: its text, or for C and C++ what it compiled to. */
export type Built = string | WebAssembly.Module;

export interface Run {
  exit: "finished" | "timed-out" | "too-much-output" | { crashed: string | null };
  stdout: string;
  stderr: string;
}

export type Order =
  | { kind: "build"; language: Language; source: string }
  | { kind: "load"; language: Language; built: Built }
  | { kind: "run"; input: string; milliseconds: number };

export type Reply =
  | { kind: "progress"; share: number }
  | { kind: "built"; built: Built }
  | { kind: "refused"; errors: string }
  | { kind: "loaded" }
  | { kind: "ran"; run: Run; isSpent: boolean }
  | { kind: "broken"; reason: string };

export interface Runtime {
  /** Throws a BuildError if the solution is at fault. */
  build(source: string, language: Language): Promise<Built>;
  load(built: Built): Promise<void>;
  /** Gives a program's exit status. It writes to `output`, which throws if it has too much. */
  run(input: string, output: Output, milliseconds: number): Promise<number | "timed-out">;
}

export class BuildError extends Error {}

const MOST_OUTPUT = 8 * 2 ** 20;
const STDERR_KEPT = 2 ** 16;

export class Output {
  stdout = "";
  stderr = "";

  get isTooMuch(): boolean {
    return this.stdout.length > MOST_OUTPUT;
  }

  print(text: string): void {
    if (this.isTooMuch) {
      throw new RangeError("too much output");
    }
    this.stdout += text;
  }

  complain(text: string): void {
    this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
  }

  /** The line that `take_file_notice` in src/judge/source.rs looks for. */
  noteFile(): void {
    this.complain("baby-shark: reads a file\n");
  }
}
