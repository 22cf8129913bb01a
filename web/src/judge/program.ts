// How a solution in each language is built and run. Compilers and Python are slow to start, so their
// workers are kept from one judging to the next.

import { fetchWhole } from "../download";
import { Channel, type Job, order, runBoard } from "./channel";
import { javaProgram } from "./java/program";
import type { Board, Compiled, Language, Order, Program, Reply, Sources } from "./messages";
import type { NodeOrder } from "./node/worker";

/** Python stops itself at the limit, because it is slow to start again. This is its time to do so. */
const PYTHON_GRACE_MILLISECONDS = 1500;

const compiler = new Channel<Order, Reply>(WORKER_FILE);
const interpreter = new Channel<Order, Reply>(WORKER_FILE);
const runner = new Channel<Order, Reply>(WORKER_FILE);
let nodeAddress: string | undefined;
/** Started while the board before it runs. */
let nextNode: Promise<Channel<NodeOrder, Reply>> | undefined;

export const DOWNLOADS: Record<Language, number> = {
  python: PYTHON_BYTES,
  javascript: 0,
  c: COMPILER_BYTES,
  cpp: COMPILER_BYTES,
  java: JAVA_BYTES,
};

export function programFor(language: Language, job: Job): Program {
  switch (language) {
    case "python":
      return pythonProgram(job);
    case "javascript":
      return nodeProgram(job);
    case "java":
      return javaProgram(job);
    default:
      return compiledProgram(language, job);
  }
}

async function build(channel: Channel<Order, Reply>, question: Order, job: Job) {
  const reply = await order(channel, question, job);
  if (reply?.kind !== "built") {
    throw new Error(`the worker replied ${reply?.kind}`);
  }
  return reply;
}

function pythonProgram(job: Job): Program {
  let text = "";
  const load = async () => (await build(interpreter, { kind: "load-python", text }, job)).compiled;
  return {
    build(sources) {
      text = sources.text;
      return load();
    },
    async run(board) {
      if (!interpreter.isStarted) {
        await load();
      }
      return runBoard<Order & { board: Board }>(
        interpreter,
        { kind: "run-python", board },
        job,
        PYTHON_GRACE_MILLISECONDS,
      );
    },
  };
}

function compiledProgram(language: "c" | "cpp", job: Job): Program {
  let sources: Sources;
  let built: { compiled: Compiled; module?: WebAssembly.Module };
  let watched: WebAssembly.Module | undefined;
  return {
    async build(given) {
      sources = given;
      built = await build(compiler, { kind: "compile", language, text: sources.text }, job);
      return built.compiled;
    },
    async run(board) {
      if (board.manner === "watched" && !watched) {
        const [text, standard] = [sources.watched ?? "", built.compiled.standard ?? 17];
        watched =
          (await build(compiler, { kind: "compile", language, text, watched: { standard } }, job)).module ??
          built.module;
      }
      if (!runner.isStarted) {
        await order(runner, { kind: "ready" }, job);
      }
      const module = board.manner === "watched" ? watched : built.module;
      return runBoard<Order & { board: Board }>(runner, { kind: "run-compiled", board, module }, job);
    },
  };
}

/** Each board has a worker of its own, so that nothing lasts from the one before. */
function nodeProgram(job: Job): Program {
  let text = "";
  const start = async () => {
    const channel = new Channel<NodeOrder, Reply>(nodeAddress ?? "");
    await order(channel, {}, { ...job, signal: new AbortController().signal });
    return channel;
  };
  return {
    async build(sources) {
      text = sources.text;
      nodeAddress ??= URL.createObjectURL(
        new Blob([await fetchWhole(NODE_FILE, () => {})], { type: "text/javascript" }),
      );
      return (await build(runner, { kind: "check-javascript", text }, job)).compiled;
    },
    async run(board) {
      const starting = nextNode ?? start();
      nextNode = start();
      const channel = await starting;
      try {
        return await runBoard<NodeOrder & { board: Board }>(channel, { text, board }, job);
      } finally {
        channel.end();
      }
    },
  };
}
