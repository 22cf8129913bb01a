// Python, by Pyodide. One interpreter serves every board, with fresh globals and streams for each.

import type { PyodideInterface } from "pyodide";
import wrapper from "../../../assets/judge/wrapper.py";
import driver from "./driver.py";
import { BuildError, Output, type Runtime } from "./messages";

const SIGINT = 2;
/** What driver.py gives for an interrupted run. */
const INTERRUPTED = -1;

let interpreter: PyodideInterface | undefined;
let output = new Output();
let deadline = Infinity;

async function start(): Promise<PyodideInterface> {
  const folder = new URL(PYTHON_FOLDER, import.meta.url).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${folder}pyodide.js`);
  // Left to itself, it would look for this as an `.mjs`.
  const { default: createPyodideModule } = await import(`${folder}pyodide.asm.js`);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  const writer = (write: (text: string) => void) => ({
    write(bytes: Uint8Array) {
      write(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
      return bytes.length;
    },
  });
  pyodide.setStdout(writer((text) => output.isTooMuch || output.print(text)));
  pyodide.setStderr(writer((text) => output.complain(text)));
  pyodide.FS.writeFile("wrapper.py", wrapper);
  pyodide.runPython(driver);
  // Python reads this now and then. A real shared buffer would need special headers.
  const signal = {
    get 0() {
      return performance.now() > deadline || output.isTooMuch ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signal as unknown as Uint8Array);
  return pyodide;
}

function runSolution(input: string, into: Output, milliseconds: number, option: string): number {
  [output, deadline] = [into, performance.now() + milliseconds];
  const call = interpreter?.globals.get("run_solution");
  try {
    return call(input, option, () => ([output, deadline] = [into.isTooMuch ? new Output() : into, Infinity]));
  } finally {
    call.destroy();
  }
}

export const python: Runtime = {
  async build(source) {
    await python.load(source);
    const complaints = new Output();
    if (runSolution("", complaints, Infinity, "--check") !== 0) {
      throw new BuildError(complaints.stderr);
    }
    return source;
  },

  async load(source) {
    interpreter ??= await start();
    interpreter.FS.writeFile("solution.py", String(source));
  },

  async run(input, into, milliseconds) {
    const status = runSolution(input, into, milliseconds, "");
    return status === INTERRUPTED ? "timed-out" : status;
  },
};
