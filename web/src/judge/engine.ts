// The judge itself is the command line's, compiled to WebAssembly. The other side is src/web/judge.rs.

import start from "judge-bindings";
import { downloadModule } from "../download";
import { wellFormed } from "../json";
import { type Language, shownLanguage } from "../language";
import type { Program } from "./program";

export interface Outcome {
  verdict: string;
  paragraphs: Record<Language, string[]>;
  counterexample: { input: string; meals: number[]; link: string } | null;
}

interface JudgeHost {
  listen(listener: (request: string) => void): void;
  build(source: string): Promise<string | undefined>;
  run(input: string, milliseconds: number): Promise<string>;
  progress(label: string, done: number, total: number): void;
  finish(outcome: string | undefined): void;
}

type OnProgress = (label: string, share: number) => void;

interface Engine {
  judge(program: Program, source: string, onProgress: OnProgress): Promise<Outcome>;
}

let engine: Engine | undefined;

export async function loadEngine(): Promise<Engine> {
  if (engine) {
    return engine;
  }
  let request = (_: string) => {};
  const lend = (host: Partial<JudgeHost>) => Object.assign(babySharkJudge, host);
  const babySharkJudge: Partial<JudgeHost> = { listen: (listener) => (request = listener) };
  Object.assign(globalThis, { babySharkJudge });
  await start({ module_or_path: await downloadModule(JUDGE_FILE, () => {}) });
  engine = {
    judge: (program, source, onProgress) =>
      new Promise((resolve, reject) => {
        let failure: unknown;
        const noteFailure = (error: unknown) => {
          failure = error;
          throw error;
        };
        lend({
          build: (prepared) => program.build(prepared).catch(noteFailure),
          run: (input, limit) => program.run(input, limit).then((ran) => JSON.stringify(ran, wellFormed), noteFailure),
          progress: (label, done, total) => onProgress(JSON.parse(label)[shownLanguage()], done / total),
          finish: (outcome) => (outcome === undefined ? reject(failure) : resolve(JSON.parse(outcome))),
        });
        request(JSON.stringify({ language: program.language, source }, wellFormed));
      }),
  };
  return engine;
}
