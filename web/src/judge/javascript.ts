// JavaScript, with as much of Node as solutions use to read and print.

import { BuildError, type Output, type Runtime } from "./messages";

type Listener = (value?: unknown) => void;

const GLOBALS = ["require", "process", "console", "module", "exports", "__dirname", "__filename"];

class Exit {
  constructor(readonly status: number) {}
}

class Emitter {
  private readonly listeners: [string, Listener][] = [];
  isClosed = false;

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  emit(event: string, value?: unknown): void {
    for (const [name, listener] of [...this.listeners]) {
      if (name === event) {
        listener(value);
      }
    }
  }

  close(): void {
    if (!this.isClosed) {
      this.isClosed = true;
      this.emit("close");
    }
  }

  once = this.on;
  resume = () => this;
  setEncoding = () => this;
}

/** The values of GLOBALS, and a way to send the input to whatever has begun to listen. */
function node(input: string, output: Output) {
  const lines = input.trimEnd().split("\n");
  const stdin = new Emitter();
  const reader = Object.assign(new Emitter(), {
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  const opened = <T>(path: unknown, content: T): T => {
    if (typeof path !== "number" && !/dev[\\/]std(in|out)$/.test(String(path))) {
      output.noteFile();
    }
    return content;
  };
  const modules: Record<string, unknown> = {
    fs: {
      readFileSync: (path: unknown) => opened(path, input),
      createReadStream: (path: unknown) => opened(path, stdin),
      writeFileSync: (path: unknown, text: unknown) => output.print(String(opened(path, text))),
      existsSync: (path: unknown) => path === "/dev/stdin",
    },
    readline: { createInterface: () => reader },
    path: { join: (...parts: string[]) => parts.join("/"), resolve: (...parts: string[]) => parts.join("/") },
  };
  const require = (name: string) => {
    const found = modules[name.replace(/^node:/, "")];
    if (found === undefined) {
      throw new Error(`Cannot find module '${name}'`);
    }
    return found;
  };
  const process = {
    platform: "linux",
    argv: ["node", "solution.js"],
    env: {},
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: { write: (text: unknown) => output.print(String(text)) },
    stderr: { write: (text: unknown) => output.complain(String(text)) },
    exit: (status = 0) => {
      throw new Exit(status);
    },
  };
  const log = (...values: unknown[]) => output.print(`${values.map(String).join(" ")}\n`);
  const error = (...values: unknown[]) => output.complain(`${values.map(String).join(" ")}\n`);
  const feed = () => {
    stdin.emit("data", input);
    stdin.emit("end");
    for (const line of lines) {
      if (!reader.isClosed) {
        reader.emit("line", line);
      }
    }
    reader.close();
  };
  const console = { log, info: log, table: log, error, warn: error };
  return { values: [require, process, console, { exports: {} }, {}, ".", "solution.js"], feed };
}

/** Lets an `async` solution run to its end. */
function settle(): Promise<void> {
  return new Promise((resolve, reject) => {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
    // The second turn is for a rejection, which is reported in the first.
    setTimeout(() => setTimeout(resolve));
  });
}

/** In a block of its own, so that it can declare a `process` or a `module`. */
function compile(source: string): (...values: unknown[]) => void {
  return new Function(...GLOBALS, `{${source.replace(/^#!.*/, "")}\n}`) as () => void;
}

let solution = compile("");

export const javascript: Runtime = {
  async build(source) {
    try {
      compile(source);
    } catch (error) {
      throw new BuildError(String(error));
    }
    return source;
  },

  async load(source) {
    solution = compile(String(source));
  },

  async run(input, output) {
    const { values, feed } = node(input, output);
    try {
      solution(...values);
      feed();
      await settle();
      return 0;
    } catch (error) {
      if (error instanceof Exit) {
        return error.status;
      }
      // A function made from text has two lines above its body.
      const line = /<anonymous>:(\d+):/.exec(error instanceof Error ? (error.stack ?? "") : "")?.[1];
      output.complain(`${line ? `solution.js:${Number(line) - 2}\n` : ""}${error}\n`);
      return 1;
    }
  },
};
