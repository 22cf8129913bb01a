// Java, by TraceJVM. Its licence keeps it apart from our code: its own worker file is started as it
// is, and is spoken to only by messages. Nothing but types is imported from it.

import type { TraceJVMCompiledProgram, TraceJVMWorkerRequest, TraceJVMWorkerResponse } from "@tracecode/tracejvm";
import { fetchWhole } from "../../download";
import { Channel, type Job } from "../channel";
import { type Exit, exitFor, type Program, type Sources } from "../messages";
import { Output } from "../output";
import point from "./Point.java";

const HEAP_BYTES = 192 * 2 ** 20;
const TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/;
/** Errors that come from the JVM and not from the program. */
const LACKS = /java\.lang\.(UnsatisfiedLink|NoClassDefFound|Internal|AbstractMethod|BootstrapMethod|Verify)Error.*/;

const folder = new URL(JAVA_FOLDER, document.baseURI).href;
const compiler = new Channel<TraceJVMWorkerRequest, TraceJVMWorkerResponse>(`${folder}browser-worker.js`);
const runner = new Channel<TraceJVMWorkerRequest, TraceJVMWorkerResponse>(`${folder}browser-worker.js`);
let isDownloaded = false;

/** Its compiler takes only ASCII in a name. */
function spelledOut(source: string): string {
  const code = new RegExp(`(${TEXT.source})|java\\.awt\\b|[\\p{L}\\p{N}](?<!\\w)`, "gu");
  return source.replace(
    code,
    (found, text?: string) =>
      text ?? (found === "java.awt" ? "babyshark.awt" : `_u${found.codePointAt(0)?.toString(16)}_`),
  );
}

function asWritten(words: string): string {
  return words
    .replaceAll("babyshark.awt", "java.awt")
    .replace(/_u([\da-f]{2,5})_/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)));
}

async function start(channel: typeof runner, request: TraceJVMWorkerRequest, job: Job): Promise<void> {
  const read = (reply: TraceJVMWorkerResponse) => {
    if (reply.type === "error") {
      throw new Error(reply.error);
    }
    return reply;
  };
  if (!channel.isStarted) {
    await channel.ask(request, read, job.signal);
  }
}

function startRunner(job: Job): Promise<void> {
  const assets = { runtimeProfileBaseUrls: { core: `${folder}profiles/core` }, wasmUrl: `${folder}bjvm_main.wasm` };
  const options = { assets, heapBytes: HEAP_BYTES, workingDirectory: "/workspace", retirementAfterExecutions: 1e6 };
  return start(runner, { id: 0, type: "initialize", options }, job);
}

export function javaProgram(job: Job): Program {
  let program: TraceJVMCompiledProgram;
  let names: NonNullable<Sources["java"]>;
  return {
    async build({ text, java }) {
      names = java as typeof names;
      // Its workers fetch their own files and say nothing meanwhile, so these fill the browser's cache first.
      await Promise.all(
        isDownloaded ? [] : JAVA_FILES.map((file) => fetchWhole(folder + file, job.onDownload, job.signal)),
      );
      isDownloaded = true;
      const options = {
        assets: { baseUrl: `${folder}compiler` },
        platformArchiveUrl: `${folder}profiles/core/jdk23.jar`,
      };
      await Promise.all([start(compiler, { id: 0, type: "initialize-compiler", options }, job), startRunner(job)]);

      const sources = [
        { path: `${spelledOut(names.file.replace(/\.java$/, ""))}.java`, content: spelledOut(text) },
        { path: names.launcherFile, content: spelledOut(names.launcherText) },
        { path: "babyshark/awt/Point.java", content: point },
      ];
      const read = (reply: TraceJVMWorkerResponse) => (reply.type === "stream" ? undefined : reply);
      const reply = await compiler.ask({ id: 0, type: "compile", request: { sources } }, read, job.signal);
      if (reply?.type !== "compile-result") {
        compiler.end();
        return { isBuilt: false, output: reply?.type === "error" ? reply.error : "", doubt: "compiler" };
      } else if (reply.result.status === "completed" && reply.result.program) {
        program = reply.result.program;
        return { isBuilt: true, output: "" };
      }
      const errors = reply.result.diagnostics.filter(({ severity }) => severity === "error");
      const lines = errors.map(
        ({ fileName, lineNumber, message }) => `${fileName?.replace(/^\//, "")}:${lineNumber}: error: ${message}`,
      );
      const output = asWritten(lines.join("\n") || reply.result.stderr);
      // Only the core of Java's library is here.
      const mayLack =
        /package (javax?|sun|com|org|jdk)\.|cannot access/.test(output) ||
        (/java\.awt/.test(text) && /cannot find symbol/.test(output));
      return { isBuilt: false, output, doubt: mayLack || errors.length === 0 ? "compiler" : undefined };
    },

    async run({ input, manner, milliseconds }) {
      await startRunner(job);
      const output = new Output();
      const read = (reply: TraceJVMWorkerResponse) => {
        if (reply.type !== "stream") {
          return reply;
        }
        output[reply.stream === "stdout" ? "print" : "complain"](reply.chunk);
        return output.isTooMuch ? reply : undefined;
      };
      const request = {
        program,
        mainClass: spelledOut(names.launcher),
        args: [manner, spelledOut(names.main), input],
        systemProperties: { ONLINE_JUDGE: "1", BOJ: "1" },
        processFiles:
          manner === "submitted" ? [] : [{ path: "/workspace/input.txt", content: new TextEncoder().encode(input) }],
      };
      const started = performance.now();
      const reply = await runner.ask({ id: 0, type: "run", request }, read, job.signal, milliseconds);
      if (reply?.type !== "run-result" || reply.result.retirementRecommended) {
        runner.end();
      }
      const run = output.ended(reply ? exitOf(output.stderr) : "timed-out");
      return { run: { ...run, stderr: asWritten(run.stderr) }, milliseconds: Math.round(performance.now() - started) };
    },
  };
}

function exitOf(stderr: string): Exit {
  const status = /^baby-shark: exit (-?\d+)$/m.exec(stderr)?.[1];
  const lacks = LACKS.exec(stderr)?.[0];
  if (status === "0") {
    return "finished";
  } else if (stderr.includes("StackOverflowError")) {
    return { unsure: "stack" };
  } else if (stderr.includes("OutOfMemoryError")) {
    return { unsure: "memory" };
  }
  return lacks || !status
    ? { unsure: { lacks: lacks ?? stderr.trim().split("\n")[0] ?? "" } }
    : exitFor(Number(status));
}
