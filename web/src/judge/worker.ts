// Builds and runs a solution, away from the page.

import { PACKED, receive, unpack } from "../download";
import { compiled } from "./compiled";
import { javascript } from "./javascript";
import { BuildError, type Language, type Order, Output, type Reply, type Run, type Runtime } from "./messages";
import { python } from "./python";

const RUNTIMES: Record<Language, Runtime> = { python, javascript, c: compiled, cpp: compiled };
const DOWNLOADS: Record<Language, number> = {
  python: PYTHON_BYTES,
  javascript: 0,
  c: COMPILER_BYTES,
  cpp: COMPILER_BYTES,
};

const reply: (reply: Reply) => void = postMessage.bind(globalThis);
let runtime = javascript;
let onChunk = (_bytes: number) => {};

// The runtimes fetch their own files, so this is where those are counted and unpacked.
const realFetch = fetch;
globalThis.fetch = async (address, options) => {
  const isPacked = PACKED.test(String(address));
  try {
    const file = await receive(await realFetch(isPacked ? `${address}.gz` : address, options), onChunk);
    return isPacked ? unpack(file) : new Response(file);
  } catch (error) {
    // Pyodide would only log it, and wait for ever.
    reply({ kind: "broken", reason: String(error) });
    throw error;
  }
};

function meterDownloads(total: number): void {
  let received = 0;
  onChunk = (bytes) => {
    received += bytes;
    reply({ kind: "progress", share: received / total });
  };
}

async function run(input: string, milliseconds: number): Promise<Reply> {
  const output = new Output();
  let exit: Run["exit"];
  let isSpent = false;
  try {
    const status = await runtime.run(input, output, milliseconds);
    exit = status === "timed-out" ? status : status === 0 ? "finished" : { crashed: `exit status: ${status}` };
  } catch (error) {
    output.complain(`${error}\n`);
    exit = { crashed: null };
    // An interpreter that was thrown out of cannot be trusted again.
    isSpent = runtime === python;
  }
  const { stdout, stderr, isTooMuch } = output;
  return { kind: "ran", run: { exit: isTooMuch ? "too-much-output" : exit, stdout, stderr }, isSpent };
}

async function carryOut(order: Order): Promise<Reply> {
  switch (order.kind) {
    case "build":
      meterDownloads(DOWNLOADS[order.language]);
      return { kind: "built", built: await RUNTIMES[order.language].build(order.source, order.language) };
    case "load":
      runtime = RUNTIMES[order.language];
      await runtime.load(order.built);
      return { kind: "loaded" };
    case "run":
      return run(order.input, order.milliseconds);
  }
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(reply, (error: unknown) => {
    reply(
      error instanceof BuildError
        ? { kind: "refused", errors: error.message }
        : { kind: "broken", reason: String(error) },
    );
  });
});
