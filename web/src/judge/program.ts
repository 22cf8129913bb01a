// A solution in a worker, which is ended and replaced when a run does not come back.

import type { Built, Language, Order, Reply, Run } from "./messages";

/** Python stops itself at the limit, because it is slow to start again. This is its time to do so. */
const PYTHON_GRACE_MILLISECONDS = 1500;

export class Program {
  isStopped = false;
  private worker?: Worker;
  private built: Built = "";
  private giveUp?: (reason: Error) => void;

  constructor(
    readonly language: Language,
    private readonly onDownload: (share: number) => void,
  ) {}

  /** Gives the compiler's errors, if there are any. */
  async build(source: string): Promise<string | undefined> {
    const reply = await this.ask({ kind: "build", language: this.language, source });
    if (reply?.kind !== "built") {
      return reply?.kind === "refused" ? reply.errors : "";
    }
    this.built = reply.built;
    await this.ask({ kind: "load", language: this.language, built: this.built });
    return undefined;
  }

  async run(input: string, milliseconds: number): Promise<{ run: Run; milliseconds: number }> {
    if (!this.worker) {
      await this.ask({ kind: "load", language: this.language, built: this.built });
    }
    const started = performance.now();
    const grace = this.language === "python" ? PYTHON_GRACE_MILLISECONDS : 0;
    const reply = await this.ask({ kind: "run", input, milliseconds }, milliseconds + grace);
    if (reply?.kind !== "ran" || reply.isSpent) {
      this.endWorker();
    }
    const run: Run = reply?.kind === "ran" ? reply.run : { exit: "timed-out", stdout: "", stderr: "" };
    return { run, milliseconds: Math.round(performance.now() - started) };
  }

  stop(): void {
    this.isStopped = true;
    this.endWorker();
    this.giveUp?.(new Error("stopped"));
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Gives nothing if the time runs out. */
  private ask(order: Order, milliseconds?: number): Promise<Reply | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = new Promise<Reply | undefined>((resolve, reject) => {
      if (this.isStopped) {
        throw new Error("stopped");
      }
      this.giveUp = reject;
      this.worker ??= new Worker(WORKER_FILE, { type: "module" });
      this.worker.onerror = (event) => reject(new Error(event.message || WORKER_FILE));
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "progress") {
          this.onDownload(data.share);
        } else if (data.kind === "broken") {
          reject(new Error(data.reason));
        } else {
          resolve(data);
        }
      };
      this.worker.postMessage(order);
      timer = milliseconds === undefined ? undefined : setTimeout(() => resolve(undefined), milliseconds);
    });
    return answer.finally(() => clearTimeout(timer));
  }
}
