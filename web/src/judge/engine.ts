// The judge itself is the command line's, compiled to WebAssembly. The other side is src/web/judge/.

import start from "judge-bindings";
import { downloadModule } from "../download";
import { wellFormed } from "../json";
import { shownLanguage, type Language as Tongue } from "../language";
import type { Language, Manner, Program } from "./messages";

export interface Meal {
  row: number;
  col: number;
  time: number | null;
}

export interface Counterexample {
  input: string;
  right: Meal[];
  own: Meal[] | null;
  partsAt: number | null;
  link: string;
}

/** `JudgeReport` in src/text/judge_report.rs. */
export type Report = Record<
  | "headline"
  | "finding"
  | "diagnosis"
  | "rule"
  | "board"
  | "comparison"
  | "rightHunt"
  | "standings"
  | "unseen"
  | "mealLine"
  | "notes",
  string
>;

export interface Outcome {
  verdict: string | null;
  report: Record<Tongue, Report>;
  compilerWords: Record<Tongue, string>;
  line: number | null;
  counterexample: Counterexample | null;
}

export interface Request {
  language: Language;
  source: string;
  /** The board to try first. */
  first?: string;
}

interface JudgeHost {
  listen(listener: (request: string) => void): void;
  build(sources: string): Promise<string>;
  run(input: string, manner: Manner, milliseconds: number): Promise<string>;
  progress(label: string, done: number, total: number): void;
  finish(outcome: string | undefined): void;
}

type OnProgress = (label: string, share: number) => void;

let send: ((request: string) => void) | undefined;
const babySharkJudge: Partial<JudgeHost> = { listen: (listener) => (send = listener) };

export async function judge(request: Request, program: Program, onProgress: OnProgress): Promise<Outcome> {
  if (!send) {
    Object.assign(globalThis, { babySharkJudge });
    await start({ module_or_path: await downloadModule(JUDGE_FILE, () => {}) });
  }
  return new Promise((resolve, reject) => {
    let failure: unknown;
    const asJson = (result: Promise<unknown>) =>
      result.then(
        (value) => JSON.stringify(value, wellFormed),
        (error) => {
          failure = error;
          throw error;
        },
      );
    const host: Partial<JudgeHost> = {
      build: (sources) => asJson(program.build(JSON.parse(sources))),
      run: (input, manner, milliseconds) => asJson(program.run({ input, manner, milliseconds })),
      progress: (label, done, total) => onProgress(JSON.parse(label)[shownLanguage()], done / total),
      finish: (outcome) => (outcome === undefined ? reject(failure) : resolve(JSON.parse(outcome))),
    };
    Object.assign(babySharkJudge, host);
    send?.(JSON.stringify(request, wellFormed));
  });
}
