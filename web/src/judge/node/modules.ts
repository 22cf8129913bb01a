// What Node gives a solution: `require`, `process`, `console` and `Buffer`.

import assert from "assert/";
import { Buffer } from "buffer/";
import EventEmitter from "events/";
import { format, inspect } from "node-inspect-extracted";
import os from "os-browserify";
import path from "path-browserify";
import sharedProcess from "process/";
import stream from "readable-stream";
import { Interface } from "readline-browser";
import stringDecoder from "string_decoder/";
import util from "util/";
import type { Board, Exit } from "../messages";
import type { Output } from "../output";
import { standardFiles } from "./files";

/** The port is of a Node that had no `for await`. */
class LineReader extends Interface {
  [Symbol.asyncIterator]() {
    const lines = new stream.Readable({ objectMode: true, read() {} });
    this.on("line", (line: string) => lines.push(line));
    this.on("close", () => lines.push(null));
    return lines[Symbol.asyncIterator]();
  }
}

export function nodeGlobals(
  board: Board,
  output: Output,
  exit: (status?: number) => never,
  end: (exit: Exit) => never,
) {
  /** Notes when a solution asks for something that Node has and this does not. */
  const partOf = <T extends object>(name: string, part: T): T =>
    new Proxy(part, {
      get(target, key) {
        if (typeof key === "string" && !(key in target) && NODE_NAMES[name]?.includes(key)) {
          output.tell({ suspicion: { lacks: `${name}.${key}` } });
        }
        return Reflect.get(target, key);
      },
    });
  // The port's own waits for a timer.
  sharedProcess.nextTick = (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
    queueMicrotask(() => callback(...values));
  const { fs, stdin, stdout, stderr } = standardFiles(board, output, () => end("too-much-output"));
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", "/work/solution.js"],
    cwd: () => "/work",
    env: {},
    exit,
    exitCode: undefined as number | undefined,
    nextTick: sharedProcess.nextTick,
    openStdin: () => stdin.resume(),
    platform: "linux",
    stdin,
    stdout,
    stderr,
  });
  const printer =
    (to: stream.Writable) =>
    (...values: unknown[]) =>
      void to.write(`${format(...values)}\n`);
  const [log, error] = [printer(stdout), printer(stderr)];
  const console = { log, info: log, debug: log, dir: (value: unknown) => log(inspect(value)), error, warn: error };
  const createInterface = (...given: ConstructorParameters<typeof Interface>) => new LineReader(...given);
  const modules: Record<string, object> = {
    assert,
    buffer: { Buffer },
    console,
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    os,
    path,
    process,
    readline: { createInterface, Interface: LineReader },
    stream,
    string_decoder: stringDecoder,
    util: { ...util, format, inspect },
  };
  const module = { exports: {}, filename: "/work/solution.js" };
  const require = (asked: string) => {
    const name = asked.replace(/^node:/, "");
    const found = Object.hasOwn(modules, name) ? modules[name] : undefined;
    if (found) {
      return partOf(name, found);
    } else if (name in NODE_NAMES) {
      // Editors add imports that are never used.
      return partOf(name, {});
    }
    output.tell({ suspicion: { lacks: asked } });
    throw new Error(`Cannot find module '${asked}'`);
  };
  return {
    require: Object.assign(require, { main: module }),
    module,
    process: partOf("process", process),
    console: partOf("console", console),
    Buffer,
  };
}
