// What lets any static host serve the site. The other tests get it with only nginx's media types.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { unpack } from "../src/download";

const FIXED_NAMES = ["LICENSES.txt", "index.html", "judge.html", "manifest.json", "service-worker.js"];

const isFile = (path: string) => statSync(`dist/${path}`).isFile();
const files = () => readdirSync("dist", { recursive: true, encoding: "utf8" }).filter(isFile);

function contents(path: string): (string | Buffer)[] {
  if (isFile(path)) {
    return [readFileSync(`dist/${path}`)];
  }
  const names = readdirSync(`dist/${path}`, { recursive: true, encoding: "utf8" }).sort();
  return names.flatMap((name) => (isFile(`${path}/${name}`) ? [name, ...contents(`${path}/${name}`)] : []));
}

test("no file is an .mjs, or over 25 MiB", () => {
  expect(files().filter((file) => file.endsWith(".mjs"))).toEqual([]);
  expect(files().filter((file) => statSync(`dist/${file}`).size > 25 * 2 ** 20)).toEqual([]);
});

test("all but what is found by its name is named by its content", () => {
  const others = readdirSync("dist").filter((name) => {
    const hash = contents(name).reduce((hash, content) => hash.update(content), createHash("sha256"));
    return !name.startsWith(hash.digest("hex").slice(0, 12));
  });
  expect(others.sort()).toEqual(FIXED_NAMES);
});

test("the pages and style sheets link to files that exist, with no query", () => {
  for (const file of files().filter((file) => /\.(html|css)$/.test(file))) {
    const links = readFileSync(`dist/${file}`, "utf8").match(/(?<=(href=|src=|url\()")[^"#]+/g) ?? [];
    expect(["./", ...files()], file).toEqual(expect.arrayContaining(links));
  }
});

test("the compiler's files are read whether or not the host has the browser unpack them", async () => {
  for (const file of files().filter((file) => /(core2\.wasm|\.tar)\.gz$/.test(file))) {
    const packed = readFileSync(`dist/${file}`);
    const plain = gunzipSync(packed);
    for (const sent of [packed, plain]) {
      const response = await unpack(new Blob([sent]));
      expect(plain.equals(Buffer.from(await response.arrayBuffer())), file).toBe(true);
    }
  }
});
