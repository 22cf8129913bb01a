// What passes between the judge's engine, the page, and the workers that build and run a solution.

export type Language = "python" | "javascript" | "c" | "cpp" | "java";

/** `Manner` in src/judge/tester.rs. */
export type Manner = "usual" | "submitted" | "watched";

/** `Doubt` in src/judge/solution/doubt.rs. */
export type Doubt = "slow" | "stack" | "memory" | "compiler" | { lacks: string } | { "out-of-range": number | null };

export type Exit =
  "finished" | "timed-out" | "too-much-output" | "too-much-memory" | { crashed: string | null } | { unsure: Doubt };

export interface Ran {
  run: { exit: Exit; stdout: string; stderr: string };
  milliseconds: number;
  /** Why a failure might not be the program's own. A right answer stands. */
  suspicion?: Doubt;
}

/** From src/web/judge/request.rs. */
export interface Sources {
  text: string;
  /** C or C++ with the watcher's calls in it. */
  watched?: string;
  java?: { file: string; main: string; launcher: string; launcherFile: string; launcherText: string };
}

export interface Compiled {
  isBuilt: boolean;
  output: string;
  doubt?: Doubt;
  /** Of C++, if it is not 17. */
  standard?: number;
}

export interface Board {
  input: string;
  manner: Manner;
  milliseconds: number;
}

/** A solution in one language. */
export interface Program {
  build(sources: Sources): Promise<Compiled>;
  run(board: Board): Promise<Ran>;
}

export type Order =
  | { kind: "compile"; language: "c" | "cpp"; text: string; watched?: { standard: number } }
  | { kind: "check-javascript"; text: string }
  | { kind: "load-python"; text: string }
  | { kind: "run-python"; board: Board }
  | { kind: "run-compiled"; board: Board; module?: WebAssembly.Module }
  | { kind: "ready" };

/** Sent before the reply, so that it is not lost if the worker has to be ended. */
export type News = { downloaded: number } | { complaint: string } | { suspicion: Doubt | undefined };

export type Reply =
  | { kind: "news"; news: News }
  | { kind: "built"; compiled: Compiled; module?: WebAssembly.Module }
  | { kind: "ran"; run: Ran["run"]; isSpent?: boolean }
  | { kind: "ready" }
  | { kind: "broken"; reason: string };

export const MOST_BYTES = 512 * 2 ** 20;

export function exitFor(status: number): Exit {
  return status === 0 ? "finished" : { crashed: `exit status: ${status}` };
}
