// The files of TraceJVM that the site needs, unchanged, with its licences.

import { readdirSync, readFileSync } from "node:fs";
import { decompress } from "fzstd";
import { extract } from "tar-stream";
import type { File } from "./assemble";

const RELEASE = "node_modules/@tracecode/tracejvm/runtime-release";
const NEEDED = /^(bjvm_main\.wasm|browser-worker\.js|release\.json|(compiler|profiles\/core|legal)\/.*)$/;

export async function javaFiles(): Promise<File[]> {
  const archive = readdirSync(RELEASE).find((name) => name.endsWith(".tar.zst"));
  const entries = extract();
  entries.end(decompress(readFileSync(`${RELEASE}/${archive}`)));
  const files: File[] = [];
  for await (const entry of entries) {
    const chunks: Buffer[] = [];
    for await (const chunk of entry) {
      chunks.push(chunk);
    }
    if (NEEDED.test(entry.header.name)) {
      files.push([entry.header.name, Buffer.concat(chunks)]);
    }
  }
  return files;
}
