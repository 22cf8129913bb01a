// Compiles C and C++ to WebAssembly with clang, so that they act as gcc's programs do.

import everything from "../../../../assets/judge/stdc++.h";
import watcher from "../../../../assets/judge/watch.c";
import watcherHeader from "../../../../assets/judge/watch.h";
import type { Compiled } from "../messages";
import { decode } from "../output";
import { asGcc, codeOnly, HIDDEN, withArraysCleared } from "./as-gcc";
import comparison from "./comparison.h";
import exceptions from "./exceptions.cpp";
import prelude from "./prelude.h";
import { doubtAbout, errorsIn, lacksHeader } from "./refusal";
import support from "./support.c";

type CLanguage = "c" | "cpp";

interface Attempt {
  output: string;
  standard: number;
  module?: WebAssembly.Module;
}

/** As in src/cli/commands/judge/processes/c_family.rs. */
const CPP_STANDARDS = [17, 14, 20];
const COMMON = `-DONLINE_JUDGE=1 -DBOJ=1 -Ispare -include prelude.h -Wno-everything -Wreturn-type -o solution.wasm
  -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal
  -Wl,--stack-first,-z,stack-size=67108864,--initial-heap=131072,--max-memory=2147483648,--wrap=sbrk`.split(/\s+/);
/** The driver knows no sanitisers for this target, but the compiler does. Most call a function of support.c. */
const checks = (options: string) => options.split(" ").flatMap((option) => ["-Xclang", option]);
const BOUNDS = checks("-fsanitize=array-bounds,return -fsanitize-recover=array-bounds -fsanitize-trap=return");
const ACCESSES = checks("-fsanitize-coverage-type=1 -fsanitize-coverage-trace-loads -fsanitize-coverage-trace-stores");
/** Clang miscompiles those calls inside a `catch`, so a program with exceptions has cruder checks. */
const EXCEPTIONS = [
  ...["-fwasm-exceptions", "exceptions.cpp", "-Wl,--export=__cxa_begin_catch", "-DBABY_SHARK_CRUDE"],
  ...checks("-fsanitize=null -fsanitize-trap=null"),
];
const HARDENED = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

async function clang(language: CLanguage, text: string, standard: number, more: string[]): Promise<Attempt> {
  const folder = new URL(COMPILER_FOLDER, import.meta.url).href;
  const { commands, Exit }: typeof import("@yowasp/clang") = await import(`${folder}bundle.js`);
  const files = {
    [`solution.${language}`]: asGcc(text, language, standard),
    [`support.${language}`]: support,
    [`watch.${language}`]: watcher,
    "watch.h": watcherHeader,
    "prelude.h": prelude,
    "exceptions.cpp": exceptions,
    spare: {
      ...(language === "cpp" && { bits: { "stdc++.h": everything } }),
      __algorithm: { "comp.h": comparison },
      __assertion_handler: "#define _LIBCPP_ASSERTION_HANDLER(message) baby_shark_outside_container(message)\n",
    },
  };
  const throws = /\b(try|throw)\b/.test(codeOnly(text));
  const cpp = [`-std=gnu++${standard}`, HARDENED, ...(throws ? EXCEPTIONS : ["-fno-exceptions", ...ACCESSES])];
  const own = language === "c" ? ["-std=gnu11", "-Wno-return-mismatch", ...ACCESSES] : cpp;
  const options = [...COMMON, ...BOUNDS, ...own, ...more, `solution.${language}`, `support.${language}`];
  let output = "";
  const stderr = (bytes: Uint8Array | null) => (output += bytes ? decode(bytes) : "");
  try {
    const made = await commands[language === "c" ? "clang" : "clang++"](options, files, {
      stderr,
      fetchProgress: () => {},
    });
    return {
      output,
      standard,
      module: await WebAssembly.compile(new Uint8Array(made?.["solution.wasm"] as Uint8Array)),
    };
  } catch (error) {
    if (!(error instanceof Exit || error instanceof WebAssembly.CompileError || error instanceof RangeError)) {
      throw error;
    }
    return { output: output || String(error), standard };
  }
}

async function attempt(language: CLanguage, text: string, standard: number, more: string[]): Promise<Attempt> {
  const tried = await clang(language, text, standard, more);
  if (tried.module || language === "c") {
    return tried;
  }
  const sized = [...tried.output.matchAll(/:(\d+):\d+: error: variable-sized object/g)].map(([, line]) => Number(line));
  const includes = lacksHeader(tried.output, text, standard) ? ["-include", "bits/stdc++.h"] : [];
  const canBeHelped = sized.length + includes.length > 0;
  return canBeHelped ? clang(language, withArraysCleared(text, sized), standard, [...more, ...includes]) : tried;
}

export async function compile(
  language: CLanguage,
  text: string,
  watched?: { standard: number },
): Promise<{ compiled: Compiled; module?: WebAssembly.Module }> {
  const standards = watched ? [watched.standard] : CPP_STANDARDS.slice(0, language === "c" ? 1 : undefined);
  const more = watched ? ["-O0", "-include", "watch.h", `watch.${language}`] : ["-O2"];
  const refusals: Attempt[] = [];
  for (const standard of standards) {
    const { module, output } = await attempt(language, text, standard, more);
    // The linker makes a trap of a call that it cannot match, and gcc's `void main` ends with any status.
    const isUnlikeGcc = output.includes("signature mismatch") || /\bvoid\s+main\b/.test(codeOnly(text));
    if (module && isUnlikeGcc) {
      return {
        compiled: { isBuilt: false, output, doubt: { lacks: /mismatch: (\w+)/.exec(output)?.[1] ?? "void main" } },
      };
    } else if (module) {
      return { compiled: { isBuilt: true, output, standard: standard === 17 ? undefined : standard }, module };
    }
    refusals.push({ output, standard });
  }
  // The errors to show are those of the standard that it came nearest to.
  const [{ output, standard }] = refusals.sort((a, b) => errorsIn(a.output).length - errorsIn(b.output).length) as [
    Attempt,
  ];
  const shown = output
    .replace(/\$'; did you mean .*/g, "'; include the header that declares it")
    .replaceAll(new RegExp(`(?<=\\w)\\${HIDDEN}`, "g"), "");
  return { compiled: { isBuilt: false, output: shown, doubt: doubtAbout(output, text, standard) } };
}
