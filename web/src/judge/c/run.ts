// Runs a compiled solution, with a little file system of its own.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { type Board, type Exit, exitFor, MOST_BYTES, type Ran } from "../messages";
import { decode, isStackOverflow, type Output } from "../output";

/** One word of so many bytes is looked at, to see whether they have been used. */
const SAMPLED = 2 ** 16;
const STACK_BYTES = 2 ** 26;
const SEGFAULT = { crashed: "signal: 11 (SIGSEGV)" };

class Stop {
  constructor(readonly exit: Exit) {}
}

function stop(exit: Exit): never {
  throw new Stop(exit);
}

/** The real judge counts the memory that is touched. Here that shows only where it is not zero. */
function isSurelyTooMuch(memory: WebAssembly.Memory): boolean {
  const words = new Int32Array(memory.buffer);
  let used = 0;
  for (let at = 0; at < words.length && words.byteLength > MOST_BYTES; at += SAMPLED / 4) {
    used += words.subarray(at, at + 16).some((word) => word !== 0) ? SAMPLED : 0;
  }
  return used > MOST_BYTES;
}

export async function runCompiled(
  module: WebAssembly.Module,
  { input, manner }: Board,
  output: Output,
): Promise<Ran["run"]> {
  const board = new TextEncoder().encode(input);
  const folder = new PreopenDirectory(".", new Map(manner === "submitted" ? [] : [["input.txt", new File(board)]]));
  const print = (bytes: Uint8Array) => (output.isTooMuch ? stop("too-much-output") : output.print(decode(bytes)));
  const [stdin, stdout] = [new File(board), new File([])];
  const devices = new PreopenDirectory(
    "dev",
    new Map([
      ["stdin", stdin],
      ["stdout", stdout],
      ["null", new File([])],
    ]),
  );
  const streams = [
    new OpenFile(stdin),
    new ConsoleStdout(print),
    new ConsoleStdout((bytes) => output.complain(decode(bytes))),
    folder,
    devices,
  ];
  const digits = input.split(/\s+/).slice(1).join("");
  const system = new WASI(["solution"], [`BABY_SHARK_BOARD=${digits}`], streams, { debug: false });

  let memory: WebAssembly.Memory | undefined;
  let measuredAt = MOST_BYTES;
  const outside = (line: number) => ({ "out-of-range": line || null });
  const judge = {
    segfault() {
      // So far outside, it crashes with gcc too.
      output.tell({ suspicion: undefined });
      stop(SEGFAULT);
    },
    stop_outside: (line: number) => stop({ unsure: outside(line) }),
    stack_overflow: () => stop({ unsure: "stack" }),
    went_outside: (line: number) => output.tell({ suspicion: outside(line) }),
    grew() {
      if (memory && memory.buffer.byteLength > measuredAt) {
        measuredAt = memory.buffer.byteLength + MOST_BYTES / 16;
        if (isSurelyTooMuch(memory)) {
          stop("too-much-memory");
        }
      }
    },
  };
  let exit: Exit;
  try {
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, judge });
    memory = instance.exports.memory as WebAssembly.Memory;
    exit = exitFor(system.start(instance as Parameters<WASI["start"]>[0]));
  } catch (error) {
    exit = memory ? exitAfter(error, output.stderr, module) : { unsure: "memory" };
  }
  if (memory && memory.buffer.byteLength > MOST_BYTES + STACK_BYTES) {
    exit = isSurelyTooMuch(memory) ? "too-much-memory" : { unsure: "memory" };
  }
  output.print(decode(stdout.data));
  const written = folder.dir.contents.get("output.txt");
  if (written instanceof File && manner !== "submitted" && output.stdout.trim() === "") {
    output.print(decode(written.data));
  }
  return output.ended(exit);
}

function exitAfter(error: unknown, stderr: string, module: WebAssembly.Module): Exit {
  const canCatch = WebAssembly.Module.exports(module).some(({ name }) => name === "__cxa_begin_catch");
  // The library's compiled half stops where it would have thrown.
  const unthrown = /\w+ was thrown in -fno-exceptions mode/.exec(stderr)?.[0];
  if (error instanceof Stop) {
    return error.exit;
  } else if (isStackOverflow(error)) {
    return { unsure: "stack" };
  } else if (unthrown?.startsWith("bad_alloc")) {
    return { unsure: "memory" };
  } else if (unthrown && canCatch) {
    return { unsure: { lacks: unthrown } };
  } else if (error instanceof WebAssembly.RuntimeError) {
    // A call through a pointer of another type works with gcc.
    const isCall = /signature/.test(error.message);
    return isCall
      ? { unsure: { lacks: error.message } }
      : /bounds/.test(error.message)
        ? SEGFAULT
        : { crashed: unthrown ?? error.message };
  }
  return error instanceof Error
    ? { unsure: { lacks: error.message } }
    : { crashed: "an exception that nothing caught" };
}
