// Rewrites C or C++ so that clang, with libc++ and 32-bit WebAssembly, takes it as gcc on Linux would.
// Every line stays where it is.

import gccNames from "./gcc-names.json";

/** Added to a name that gcc's headers would not declare, so that libc++'s neither clashes with it nor supplies it. */
export const HIDDEN = "$";

const TEXT = String.raw`//.*|/\*[^]*?\*/|#\s*(?:include|pragma).*|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
const STANDARDS = [14, 17, 20];
const HEADERS = gccNames.headers.split(" ");
const KEYS = new Map(
  Object.entries(gccNames.groups).flatMap(([key, names]) => names.split(" ").map((name) => [name, key])),
);
/** The library's own classes have members with these names too. */
const MEMBERS = new Set(
  `all any at base begin cbegin cend compare copy count data empty end equal_range erase exceptions fill find flush get
  getline ignore imbue lower_bound max merge min reduce remove remove_if rbegin rend replace reset reverse set size sort
  str swap sync tie time_since_epoch unique upper_bound read write precision value`.split(/\s+/),
);

/** Replaces what matches in the code, but not in a comment or a string. */
function inCode(source: string, pattern: RegExp, replace: (found: string) => string): string {
  return source.replace(
    new RegExp(`(${TEXT})|${pattern.source}`, "gm"),
    (found, text?: string) => text ?? replace(found),
  );
}

export function codeOnly(source: string): string {
  return source.replace(new RegExp(TEXT, "g"), " ");
}

/** Whether gcc would declare a name for this source. Nothing, for a name or a header that is not on record. */
export function gccDeclares(source: string, standard: number): (name: string) => boolean | undefined {
  const includes = [...source.matchAll(/^\s*#\s*include\s*[<"]([^>"]+)/gm)].map(([, header = ""]) =>
    HEADERS.indexOf(header),
  );
  return (name) => {
    const key = KEYS.get(name);
    if (key === undefined || includes.includes(-1)) {
      return undefined;
    }
    return includes.some((header) => key[STANDARDS.indexOf(standard) * HEADERS.length + header] === "1");
  };
}

export function asGcc(source: string, language: "c" | "cpp", standard: number): string {
  let text = source;
  if (language === "cpp") {
    const [declares, code] = [gccDeclares(source, standard), codeOnly(source)];
    const members = new Set(code.match(/(?<=(?:\.|->)\s*)\w+/g));
    const nested = new Set(code.match(/(?<=(?<!\bstd\s*)::\s*)\w+/g));
    const isMember = (name: string) => nested.has(name) || (members.has(name) && MEMBERS.has(name));
    const isHidden = (name: string) => declares(name) === false && !isMember(name);
    text = inCode(text, /\b[a-zA-Z]\w*/, (name) => (isHidden(name) ? name + HIDDEN : name));
    text = inCode(text, /^main(?=\s*\()(?<![\w>]\s+main)/, () => "int main");
  }
  // On Linux a `long` has 64 bits.
  text = inCode(text, /\blong(?:\s+(?:unsigned\s+|int\s+)?long|\s+double)?\b/, (type) =>
    type === "long" ? "long long" : type,
  );
  text = inCode(text, /\b(?:\d+|0x[\da-fA-F]+)[uU]?[lL]\b/, (number) => number + number.slice(-1));
  text = inCode(text, /\bU?LONG_M(?:AX|IN)\b(?!\$)/, (limit) => limit.replace("LONG", "LLONG"));
  return text.replace(/"(?:[^"\\\n]|\\.)*"/g, (format) => format.replace(/(%[-+ 0-9.*]*)l(?=[diux])/g, "$1ll"));
}

/** Gcc lets an array of variable length be set to `{0}`. On the lines that clang refuses, that becomes a `memset`. */
export function withArraysCleared(source: string, lines: number[]): string {
  const zeroed = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s},]*\}/g;
  const clear = (statement: string) => {
    const clearing = [...statement.matchAll(zeroed)].map(
      ([, name]) => ` __builtin_memset(${name}, 0, sizeof ${name});`,
    );
    return statement.replace(zeroed, "$1$2") + clearing.join("");
  };
  return source
    .split("\n")
    .map((line, index) => (lines.includes(index + 1) ? line.replace(/[^;]*;/g, clear) : line))
    .join("\n");
}
