// A solution's text: its encoding and its language.

const BY_EXTENSION: Record<string, string> = {
  py: "python",
  c: "c",
  cc: "cpp",
  cpp: "cpp",
  cxx: "cpp",
  js: "javascript",
  java: "java",
  kt: "other",
  rs: "other",
};
/** The first that matches wins. */
const BY_TEXT: [RegExp, string][] = [
  [/\bfu?n main|^package main|^using System/m, "other"],
  [/import java\.|static void main/, "java"],
  [/using namespace|std::|#\s*include\s*<(\w+|bits\/.*)>/, "cpp"],
  [/#\s*include/, "c"],
  [/require\(|console\.log/, "javascript"],
  [/print\(|^import |^def /m, "python"],
];
/** Strings and comments, in any of the languages. They can quote another. */
const PROSE =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\/|(^#\s*include\s*[<"].*)|#.*|\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/gm;

export function guessLanguage(code: string, fileName: string): string | undefined {
  const extension = fileName.toLowerCase().split(".").pop() ?? "";
  return Object.hasOwn(BY_EXTENSION, extension)
    ? BY_EXTENSION[extension]
    : BY_TEXT.find(([pattern]) => pattern.test(code.replace(PROSE, "$1")))?.[1];
}

/** UTF-16 by its byte order mark; otherwise UTF-8 if it can be, and else CP949. */
export function decode(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) {
    return new TextDecoder(first === 0xff ? "utf-16le" : "utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
