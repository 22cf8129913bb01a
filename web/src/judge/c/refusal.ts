// Whether gcc would refuse what clang has refused.

import type { Doubt } from "../messages";
import { gccDeclares, HIDDEN } from "./as-gcc";

/** Mistakes by the standard itself, whatever the compiler and its library. */
const PLAIN =
  /^(expected|extraneous|unterminated|unexpected|missing terminating|too (few|many) arguments|subscripted value|expression is not assignable|member reference|no matching (member )?function|no viable|invalid operands|cannot initialize|called object|assigning to|no member named '\w+' in '(?!std')|'(break|continue)' statement|function definition is not allowed|void function|non-void function|reference to non-static|array type .* is not assignable)/;
const UNKNOWN_NAME =
  /^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named) '([\w$]+)'/;
const CLASH = /^(?:reference to|redefinition of) '([\w$]+)'/;
const WINDOWS_HEADERS = ["conio.h", "crtdbg.h", "direct.h", "io.h", "process.h", "tchar.h", "windows.h"];

export function errorsIn(output: string): { file: string; message: string }[] {
  return [...output.matchAll(/^([^:\n]+)(?::\d+)*: (?:fatal )?error: (.*)/gm)].map(([, file = "", message = ""]) => ({
    file,
    message,
  }));
}

/** Whether it misses a name that gcc's headers would have brought in by themselves. */
export function lacksHeader(output: string, source: string, standard: number): boolean {
  const declares = gccDeclares(source, standard);
  return errorsIn(output).some(({ message }) => declares(UNKNOWN_NAME.exec(message)?.[1] ?? ""));
}

/** It goes by the first error, from which the others may follow. */
export function doubtAbout(output: string, source: string, standard: number): Doubt | undefined {
  const { file, message } = errorsIn(output)[0] ?? { file: "", message: "" };
  const declares = gccDeclares(source, standard);
  const header = /^'(.+)' file not found/.exec(message)?.[1];
  const unknown = UNKNOWN_NAME.exec(message)?.[1];
  const clash = CLASH.exec(message)?.[1];
  let isSure = PLAIN.test(message) && !/\blong\b|'_/.test(output);
  if (header !== undefined) {
    const isCppInC = file.endsWith(".c") && (!header.includes(".") || header.startsWith("bits/"));
    return isCppInC || WINDOWS_HEADERS.includes(header.toLowerCase()) ? undefined : { lacks: header };
  } else if (unknown !== undefined) {
    // With a header that is not on record, even `NULL` is unknown to `declares`.
    const isOnRecord = declares("NULL") !== undefined;
    isSure = unknown.endsWith(HIDDEN) || (isOnRecord && !unknown.startsWith("_") && !declares(unknown));
  } else if (clash !== undefined) {
    isSure = declares(clash) === true || !/^\/.*note: (candidate|previous)/m.test(output);
  }
  const hasBadMain = /undefined symbol: (__)?main|'main' must return 'int'/.test(output);
  return hasBadMain || (isSure && file.startsWith("solution.")) ? undefined : "compiler";
}
