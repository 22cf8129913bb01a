// Python, by Pyodide. One interpreter serves every board; afresh.py makes it like new for each.

import type { PyodideInterface } from "pyodide";
import afresh from "../../../../assets/judge/afresh.py";
import holders from "../../../../assets/judge/holders.py";
import watch from "../../../../assets/judge/watch.py";
import wrapper from "../../../../assets/judge/wrapper.py";
import { type Board, type Compiled, type Exit, exitFor, MOST_BYTES, type Ran } from "../messages";
import { decode, isStackOverflow, Output } from "../output";
import driver from "./driver.py";

const SIGINT = 2;
/** What driver.py gives for an interrupted run. */
const INTERRUPTED = -1;
/** Memory grows in steps, so a little more than the limit proves nothing. */
const SURELY_TOO_MUCH = 1.25 * MOST_BYTES;
/** A pointer has half the size here. */
const MAYBE_TOO_MUCH = 0.55 * MOST_BYTES;
/** Errors that CPython on 64-bit Linux may not raise. */
const LACKS =
  /^(ModuleNotFoundError|NotImplementedError|OSError|AttributeError: module '(os|signal|resource|time)'|OverflowError: .*(to C |index-sized|than maximum)).*/m;

let interpreter: PyodideInterface | undefined;
let output = new Output();
let deadline = Infinity;

function bytesUsed(): number {
  return (interpreter as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
}

async function start(): Promise<PyodideInterface> {
  const folder = new URL(PYTHON_FOLDER, import.meta.url).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${folder}pyodide.js`);
  // Left to itself, it would look for this as an `.mjs`.
  const { default: createPyodideModule } = await import(`${folder}pyodide.asm.js`);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  const writer = (write: (text: string) => void) => ({
    write(bytes: Uint8Array) {
      write(decode(bytes));
      return bytes.length;
    },
  });
  pyodide.setStdout(writer((text) => output.print(text)));
  pyodide.setStderr(writer((text) => output.complain(text)));
  for (const [name, text] of Object.entries({ afresh, holders, watch, wrapper })) {
    pyodide.FS.writeFile(`${name}.py`, text);
  }
  pyodide.runPython(driver);
  // Python reads this very often. A real shared buffer would need special headers.
  let reads = 0;
  const mustStop = () => performance.now() > deadline || output.isTooMuch || bytesUsed() > SURELY_TOO_MUCH;
  const signal = {
    get 0() {
      return deadline < Infinity && ++reads % 16 === 0 && mustStop() ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signal as unknown as Uint8Array);
  return pyodide;
}

function runSolution(input: string, manner: string, milliseconds: number, into: Output): number {
  [output, deadline] = [into, performance.now() + milliseconds];
  const call = interpreter?.globals.get("run_solution");
  try {
    return call(input, manner, () => (deadline = Infinity));
  } finally {
    call.destroy();
  }
}

export async function loadPython(text: string): Promise<Compiled> {
  interpreter ??= await start();
  interpreter.FS.writeFile("solution.py", text);
  const complaints = new Output();
  return { isBuilt: runSolution("", "check", Infinity, complaints) === 0, output: complaints.stderr };
}

export function runPython({ input, manner, milliseconds }: Board, into: Output): { run: Ran["run"]; isSpent: boolean } {
  try {
    const exit = exitOf(runSolution(input, manner, milliseconds, into), into.stderr);
    // Memory is never given back.
    return { run: into.ended(exit), isSpent: bytesUsed() > MAYBE_TOO_MUCH };
  } catch (error) {
    // An interpreter that was thrown out of cannot be trusted again.
    return { run: into.ended({ unsure: isStackOverflow(error) ? "stack" : { lacks: String(error) } }), isSpent: true };
  }
}

function exitOf(status: number, stderr: string): Exit {
  const error = status === 0 ? "" : stderr.slice(-2000);
  const lacks = LACKS.exec(error)?.[0];
  if (bytesUsed() > SURELY_TOO_MUCH) {
    return "too-much-memory";
  } else if (status === INTERRUPTED) {
    return "timed-out";
  } else if (bytesUsed() > MAYBE_TOO_MUCH || /^MemoryError/m.test(error)) {
    return { unsure: "memory" };
  } else if (/^RecursionError: Stack overflow/m.test(error)) {
    return { unsure: "stack" };
  }
  return lacks ? { unsure: { lacks } } : exitFor(status);
}
