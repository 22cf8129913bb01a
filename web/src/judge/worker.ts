// Builds a solution, or runs one in Python, C or C++, away from the page.

import { parse } from "acorn";
import { fetchWhole, PACKED, unpack } from "../download";
import { compile } from "./c/compile";
import { runCompiled } from "./c/run";
import type { Compiled, News, Order, Reply } from "./messages";
import { Output } from "./output";
import { loadPython, runPython } from "./python/runtime";

const reply: (reply: Reply) => void = postMessage.bind(globalThis);
const tell = (news: News) => reply({ kind: "news", news });

// The runtimes fetch their own files, so this is where those are counted and unpacked.
globalThis.fetch = async (address) => {
  const isPacked = PACKED.test(String(address));
  try {
    const file = await fetchWhole(`${address}${isPacked ? ".gz" : ""}`, (downloaded) => tell({ downloaded }));
    const whole = await (isPacked ? await unpack(file) : new Response(file)).blob();
    return new Response(whole, { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    // Pyodide would only log it, and wait for ever.
    reply({ kind: "broken", reason: String(error) });
    throw error;
  }
};

/** A browser's own syntax errors have no line. */
function checkJavaScript(text: string): Compiled {
  try {
    parse(text, { ecmaVersion: 2024, sourceType: "commonjs" });
    return { isBuilt: true, output: "" };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
    const { line, column } = loc ?? { line: 1, column: 0 };
    const place = [`solution.js:${line}`, text.split("\n")[line - 1], `${" ".repeat(column)}^`];
    return { isBuilt: false, output: [...place, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`].join("\n") };
  }
}

async function carryOut(order: Order): Promise<Reply> {
  switch (order.kind) {
    case "ready":
      return order;
    case "compile":
      return { kind: "built", ...(await compile(order.language, order.text, order.watched)) };
    case "check-javascript":
      return { kind: "built", compiled: checkJavaScript(order.text) };
    case "load-python":
      return { kind: "built", compiled: await loadPython(order.text) };
    case "run-python":
      return { kind: "ran", ...runPython(order.board, new Output(tell)) };
    case "run-compiled":
      return { kind: "ran", run: await runCompiled(order.module as WebAssembly.Module, order.board, new Output(tell)) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(reply, (error: unknown) => reply({ kind: "broken", reason: String(error) }));
});
