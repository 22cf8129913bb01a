// Builds and runs a solution, away from the page.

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

/** The runtimes fetch their own files, so this is where their progress can be seen. */
function meterDownloads(total: number): void {
  const realFetch = fetch;
  let received = 0;
  globalThis.fetch = async (...request) => {
    const response = await realFetch(...request);
    if (!response.ok || !response.body) {
      throw new Error(`${response.url}: ${response.status}`);
    }
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        received += chunk.length;
        reply({ kind: "progress", share: received / total });
        next.enqueue(chunk);
      },
    });
    // Not every host knows this type, and compiling from a stream insists on it.
    const headers = response.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
    return new Response(response.body.pipeThrough(meter), { headers });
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
