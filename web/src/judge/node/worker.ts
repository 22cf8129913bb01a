// Runs one JavaScript solution on one board, as Node would. The modules are npm's ports of Node's own.

import type { Board, Exit, Reply } from "../messages";
import { exitFor } from "../messages";
import { isStackOverflow, Output } from "../output";
import { guardMemory, trackTimers } from "./limits";
import { nodeGlobals } from "./modules";

/** With neither, it only asks whether the worker is ready. */
export interface NodeOrder {
  text?: string;
  board?: Board;
}

const reply: (reply: Reply) => void = postMessage.bind(globalThis);

function run(text: string, board: Board): void {
  const output = new Output((news) => reply({ kind: "news", news }));
  /** The page takes the first reply and ends the worker, so no `catch` can undo this. */
  const end = (exit: Exit): never => {
    reply({ kind: "ran", run: output.ended(exit) });
    close();
    throw new Error("the program has ended");
  };
  let isExiting = false;
  const exit = (status?: number): never => {
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", status ?? process.exitCode ?? 0);
    }
    return end(exitFor(Number(status ?? process.exitCode ?? 0)));
  };
  const fail = (error: unknown) => {
    if (process.emit("uncaughtException", error)) {
      return;
    }
    const line = /solution\.js:(\d+)/.exec(error instanceof Error ? (error.stack ?? "") : "")?.[1];
    output.complain(`${line ? `solution.js:${line}\n` : ""}${error}\n`);
    end(
      isStackOverflow(error)
        ? { unsure: "stack" }
        : /allocation failed/.test(String(error))
          ? { unsure: "memory" }
          : exitFor(1),
    );
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  trackTimers(() => exit());
  guardMemory(() => end({ unsure: "memory" }));
  const { process, require, module, ...globals } = nodeGlobals(board, output, exit, end);
  Object.assign(globalThis, globals, { process, global: globalThis });
  // The heading shares the first line, so that errors have the solution's own line numbers.
  const heading = "(function (exports, require, module, __filename, __dirname) {";
  // biome-ignore lint/security/noGlobalEval: running the solution is this worker's job
  const solution = globalThis.eval(`${heading}${text.replace(/^#!.*/, "")}\n})\n//# sourceURL=solution.js`);
  solution.call(module.exports, module.exports, require, module, module.filename, "/work");
}

addEventListener("message", ({ data: { text, board } }: MessageEvent<NodeOrder>) =>
  text !== undefined && board ? run(text, board) : reply({ kind: "ready" }),
);
