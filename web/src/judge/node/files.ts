// A solution's streams and files. As with assets/judge/wrapper.cjs, any file that it reads holds the
// board, and any that it writes is its output.

import { Buffer } from "buffer/";
import { Readable, Writable } from "readable-stream";
import type { Board } from "../messages";
import { decode, type Output } from "../output";

type Options = string | { encoding?: string | null } | undefined;
type Done = (error: unknown, result?: unknown) => void;

export function standardFiles({ input, manner }: Board, output: Output, onTooMuch: () => never) {
  const board = Buffer.from(input);
  let position = 0;
  const take = (length = board.length) => {
    const bytes = board.slice(position, position + length);
    position += bytes.length;
    return bytes;
  };
  const reader = (read: () => Buffer, options?: Options) =>
    new Readable({
      encoding: encodingOf(options) as BufferEncoding | undefined,
      read() {
        setImmediate(() => {
          this.push(read());
          this.push(null);
        });
      },
    });
  const write = (descriptor: number, data: string | Uint8Array) => {
    const text = typeof data === "string" ? data : decode(data);
    if (descriptor === 2) {
      output.complain(text);
    } else {
      output.print(text);
    }
    return output.isTooMuch ? onTooMuch() : Buffer.byteLength(text);
  };
  const writer = (fd: number) => {
    const stream = new Writable({ decodeStrings: false, write: (data, _, done) => done(void write(fd, data)) });
    return Object.assign(stream, { fd });
  };

  /** The descriptor that stands for a file. */
  const open = (file: unknown, standard: number): number => {
    if (typeof file === "number") {
      return file;
    } else if (!/dev[\\/]std(in|out|err)$/.test(String(file))) {
      if (manner === "submitted") {
        throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
      }
      output.complain(`baby-shark: reads a file at ${/solution\.js:(\d+)/.exec(new Error().stack ?? "")?.[1] ?? 1}\n`);
    }
    return String(file).endsWith("stderr") ? 2 : standard;
  };
  const readFileSync = (file: unknown, options?: Options) => {
    const bytes = open(file, 0) === file ? take() : Buffer.from(board);
    return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
  };
  const writeFileSync = (file: unknown, data: string | Uint8Array) => void write(open(file, 1), data);
  const later =
    <Given extends unknown[]>(now: (...given: Given) => unknown) =>
    (...given: unknown[]) => {
      const done = given.pop() as Done;
      try {
        const result = now(...(given as Given));
        setImmediate(() => done(null, result));
      } catch (error) {
        setImmediate(() => done(error));
      }
    };
  const fs = {
    readFileSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    readFile: later(readFileSync),
    writeFile: later(writeFileSync),
    existsSync: (file: unknown) => /^\/dev\/std(in|out|err)$/.test(String(file)),
    openSync: (file: unknown, flags = "r") => open(file, flags === "r" ? 0 : 1),
    closeSync() {},
    readSync(_: number, into: Uint8Array, offset?: unknown, length?: number) {
      const start = typeof offset === "number" ? offset : 0;
      const bytes = take(length ?? into.length - start);
      into.set(bytes, start);
      return bytes.length;
    },
    writeSync: (fd: number, data: string | Uint8Array, offset = 0, length = data.length - offset) =>
      write(fd, typeof data === "string" ? data : data.subarray(offset, offset + length)),
    createReadStream(file: unknown, options?: Options & { fd?: number }) {
      const bytes = readFileSync(options?.fd ?? file) as Buffer;
      return reader(() => bytes, options);
    },
    createWriteStream: (file: unknown) => writer(open(file, 1)),
    promises: {
      readFile: async (file: unknown, options?: Options) => readFileSync(file, options),
      writeFile: async (file: unknown, data: string | Uint8Array) => writeFileSync(file, data),
    },
  };
  return { fs, stdin: Object.assign(reader(take), { fd: 0 }), stdout: writer(1), stderr: writer(2) };
}

function encodingOf(options: Options): string | undefined {
  return typeof options === "string" ? options : (options?.encoding ?? undefined);
}
