// Asks this computer's g++ which names each standard header declares, and writes src/judge/c/gcc-names.json.
// `npm run gcc-names`, with the gcc whose verdicts the page is to give.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib cstring ctime
  deque fstream functional iomanip iostream istream iterator limits list map memory numeric ostream queue random set
  sstream stack string tuple unordered_map unordered_set utility vector assert.h ctype.h limits.h math.h memory.h
  stdbool.h stdint.h stdio.h stdlib.h string.h time.h bits/stdc++.h`.split(/\s+/);

function gcc(standard: number, source: string, ...options: string[]): string {
  const words = [`-std=gnu++${standard}`, "-w", "-fno-diagnostics-show-caret", ...options, "-xc++", "-"];
  const ran = spawnSync("g++", words, {
    input: source,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, LC_ALL: "C" },
  });
  return ran.stdout + ran.stderr;
}

function namesIn(header: string, standard: number): Set<string> {
  const include = `#include <${header}>\n`;
  const macros = [...gcc(standard, include, "-E", "-dM").matchAll(/^#define ([a-zA-Z]\w*)/gm)].map(
    ([, name = ""]) => name,
  );
  const words = new Set(gcc(standard, include, "-E", "-P").match(/\b[a-zA-Z]\w*/g));
  // A name of ours is ambiguous just where the library has it too. Keywords only give other errors.
  const probes = [...words].filter((word) => !macros.includes(word) && !KEYWORDS.has(word));
  const declared = probes.map((name) => `int ${name};`).join("\n");
  const used = probes.map((name, number) => `void probe_${number}() { ${name} = 0; }`).join("\n");
  const source = `${include}namespace std {}\nnamespace ours {\n${declared}\n}\nusing namespace std;\nusing namespace ours;\n${used}`;
  const clashes = gcc(standard, source, "-fsyntax-only").matchAll(/reference to '(\w+)' is ambiguous/g);
  return new Set([...macros, ...[...clashes].map(([, name = ""]) => name)]);
}

const KEYWORDS = new Set(
  `char8_t co_await co_return co_yield concept consteval constinit requires
  alignas alignof and asm auto bool break case catch char char16_t char32_t class const const_cast constexpr continue
  decltype default delete do double dynamic_cast else enum explicit extern false float for friend goto if inline int
  long mutable namespace new noexcept not nullptr operator or private protected public register reinterpret_cast return
  short signed sizeof static static_assert static_cast std struct switch template this thread_local throw true try
  typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor`.split(/\s+/),
);

const byHeader = [14, 17, 20].flatMap((standard) => HEADERS.map((header) => namesIn(header, standard)));
const everything = [...new Set(byHeader.flatMap((names) => [...names]))].filter((name) => !KEYWORDS.has(name)).sort();
/** Each key has a digit for each header in C++14, and then the same in 17 and in 20. */
const groups: Record<string, string> = {};
for (const name of everything) {
  const key = byHeader.map((names) => Number(names.has(name))).join("");
  groups[key] = `${groups[key] ?? ""} ${name}`.trim();
}
writeFileSync("src/judge/c/gcc-names.json", `${JSON.stringify({ headers: HEADERS.join(" "), groups }, null, 2)}\n`);
