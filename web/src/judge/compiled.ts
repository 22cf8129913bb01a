// C and C++: Clang compiles them to WebAssembly, which runs with its own little file system.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import everything from "../../../assets/judge/stdc++.h";
import { BuildError, type Output, type Runtime } from "./messages";

const OPTIONS = ["-O2", "-w", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Wl,-z,stack-size=67108864", "-o", "solution.wasm"];
/** As in src/judge/processes/toolchains.rs. */
const CPP_STANDARDS = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];
const ERROR_LINES = 30;

const decode = (bytes: Uint8Array) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
let solution: WebAssembly.Module | undefined;

/** The board, in a file that says when it is opened. */
class WatchedFile extends File {
  constructor(
    bytes: Uint8Array,
    private readonly output: Output,
  ) {
    super(bytes);
  }

  override path_open(...options: Parameters<File["path_open"]>) {
    this.output.noteFile();
    return super.path_open(...options);
  }
}

export const compiled: Runtime = {
  async build(source, language) {
    const folder = new URL(COMPILER_FOLDER, import.meta.url).href;
    const { commands, Exit }: typeof import("@yowasp/clang") = await import(`${folder}bundle.js`);
    const files = { [`solution.${language}`]: source, spare: { bits: { "stdc++.h": everything } } };
    const attempts =
      language === "c"
        ? [["-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int", "solution.c"]]
        : CPP_STANDARDS.map((standard) => [standard, "-fno-exceptions", "-Ispare", "solution.cpp"]);
    let firstErrors: string | undefined;
    for (const attempt of attempts) {
      let errors = "";
      const stderr = (bytes: Uint8Array | null) => (errors += bytes ? decode(bytes) : "");
      try {
        const compile = commands[language === "c" ? "clang" : "clang++"];
        const made = await compile([...OPTIONS, ...attempt], files, { stderr, fetchProgress: () => {} });
        return await WebAssembly.compile(new Uint8Array(made?.["solution.wasm"] as Uint8Array));
      } catch (error) {
        if (!(error instanceof Exit)) {
          throw error;
        }
        firstErrors ??= errors;
      }
    }
    throw new BuildError(firstErrors?.split("\n").slice(0, ERROR_LINES).join("\n"));
  },

  async load(built) {
    solution = built;
  },

  async run(input, output) {
    const board = new TextEncoder().encode(input);
    const folder = new PreopenDirectory(".", new Map([["input.txt", new WatchedFile(board, output)]]));
    const streams = [
      new OpenFile(new File(board)),
      new ConsoleStdout((bytes) => output.print(decode(bytes))),
      new ConsoleStdout((bytes) => output.complain(decode(bytes))),
      folder,
    ];
    const system = new WASI(["solution"], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    const instance = await WebAssembly.instantiate(solution as WebAssembly.Module, imports);
    const status = system.start(instance as Parameters<WASI["start"]>[0]);
    const written = folder.dir.contents.get("output.txt");
    if (written instanceof File && output.stdout.trim() === "") {
      output.noteFile();
      output.print(decode(written.data));
    }
    return status;
  },
};
