// A worker that is asked one thing at a time, and is ended and replaced when it does not answer.

import type { Board, Doubt, Ran, Reply } from "./messages";

/** One judging: how it is stopped, and who hears of its downloads. */
export interface Job {
  signal: AbortSignal;
  onDownload(bytes: number): void;
}

export class Channel<Question, Answer> {
  private worker?: Worker;

  constructor(private readonly address: string) {}

  get isStarted(): boolean {
    return this.worker !== undefined;
  }

  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Passes each message to `read` until that gives a result. Gives nothing if the time runs out. */
  async ask<T>(
    question: Question,
    read: (answer: Answer) => T | undefined,
    signal: AbortSignal,
    milliseconds?: number,
  ): Promise<T | undefined> {
    signal.throwIfAborted();
    this.worker ??= new Worker(this.address, { type: "module" });
    const worker = this.worker;
    const answered = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let result: T | undefined;
    try {
      result = await new Promise<T | undefined>((resolve, reject) => {
        const until = { signal: answered.signal };
        signal.addEventListener("abort", () => reject(signal.reason), until);
        worker.addEventListener("error", (event) => reject(new Error(event.message || this.address)), until);
        const receive = ({ data }: MessageEvent<Answer>) => {
          try {
            const found = read(data);
            if (found !== undefined) {
              resolve(found);
            }
          } catch (error) {
            reject(error);
          }
        };
        worker.addEventListener("message", receive, until);
        worker.postMessage(question);
        timer = milliseconds === undefined ? undefined : setTimeout(() => resolve(undefined), milliseconds);
      });
      return result;
    } finally {
      clearTimeout(timer);
      answered.abort();
      if (result === undefined) {
        this.end();
      }
    }
  }
}

/** Asks one of our own workers for anything but a run. */
export async function order<Question>(
  channel: Channel<Question, Reply>,
  question: Question,
  job: Job,
): Promise<Reply | undefined> {
  const read = (reply: Reply) => {
    if (reply.kind === "broken") {
      throw new Error(reply.reason);
    } else if (reply.kind === "news" && "downloaded" in reply.news) {
      job.onDownload(reply.news.downloaded);
    }
    return reply.kind === "news" ? undefined : reply;
  };
  return channel.ask(question, read, job.signal);
}

/** `grace` is the time that a runtime gets to stop by itself. */
export async function runBoard<Question extends { board: Board }>(
  channel: Channel<Question, Reply>,
  question: Question,
  job: Job,
  grace = 0,
): Promise<Ran> {
  let stderr = "";
  let suspicion: Doubt | undefined;
  const read = (reply: Reply) => {
    if (reply.kind === "broken") {
      throw new Error(reply.reason);
    } else if (reply.kind === "news") {
      stderr += "complaint" in reply.news ? reply.news.complaint : "";
      suspicion = "suspicion" in reply.news ? reply.news.suspicion : suspicion;
    }
    return reply.kind === "ran" ? reply : undefined;
  };
  const started = performance.now();
  const reply = await channel.ask(question, read, job.signal, question.board.milliseconds + grace);
  if (reply?.isSpent) {
    channel.end();
  }
  const run = reply?.run ?? { exit: "timed-out", stdout: "", stderr };
  return { run, suspicion, milliseconds: Math.round(performance.now() - started) };
}
