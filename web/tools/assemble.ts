// Puts the site together in a folder, from the one that wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { type BuildOptions, build } from "esbuild";
import { PACKED } from "../src/download";
import { fonts } from "./fonts";
import { javaFiles } from "./java";
import { licences } from "./licences";

export type File = [name: string, bytes: Buffer];

/** Some hosts take no larger file. */
const MOST_BYTES = 25 * 2 ** 20;

const [bindings = "", dist = "", profile = "web", withCompiler = "true"] = process.argv.slice(2);
/** Where each file or folder went, by its plain name. */
const addresses = new Map<string, string>();
const written: string[] = [];

function write(path: string, bytes: Buffer): void {
  if (bytes.length > MOST_BYTES) {
    throw new Error(`${path} has ${bytes.length} bytes, and some hosts take no more than ${MOST_BYTES}`);
  }
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), bytes);
  written.push(path);
}

/** A name that changes with the content, which keeps a cache from mixing two releases. */
function addressOf(name: string, contents: (string | Buffer)[]): string {
  const hash = contents.reduce((hash, content) => hash.update(content), createHash("sha256"));
  return `${hash.digest("hex").slice(0, 12)}-${name}`;
}

function add([name, bytes]: File): string {
  const address = addressOf(name, [bytes]);
  write(address, bytes);
  addresses.set(name, address);
  return address;
}

/** For files that are found by their own names. */
function addFolder(folder: string, files: File[]): string {
  const address = addressOf(folder, files.sort(([a], [b]) => (a < b ? -1 : 1)).flat());
  for (const [name, bytes] of files) {
    write(`${address}/${name}`, bytes);
    addresses.set(name, `${address}/${name}`);
  }
  return `${address}/`;
}

/** Many hosts do not serve `.mjs` as JavaScript. */
function read(path: string): File {
  const [name, bytes] = [basename(path).replace(/\.mjs$/, ".js"), readFileSync(path)];
  return PACKED.test(name) ? [`${name}.gz`, gzipSync(bytes)] : [name, bytes];
}

/** A page, a style sheet or the manifest, with addresses in place of the plain names that it quotes. */
function linked(path: string): File {
  const text = readFileSync(path, "utf8").replace(
    /(?<=(?:href=|src=|"src": |url\()")[^"]+/g,
    (to) => addresses.get(to) ?? to,
  );
  return [path, Buffer.from(text)];
}

async function engine(name: string): Promise<File> {
  const bytes = readFileSync(join(bindings, `${name}_bg.wasm`));
  const packed = profile === "web" ? await zopfli(bytes, { numiterations: 5 }) : gzipSync(bytes, { level: 1 });
  return [`${name}.wasm.gz`, Buffer.from(packed)];
}

async function bundle(
  name: string,
  entryPoint: string,
  constants: Record<string, unknown>,
  more: BuildOptions = {},
): Promise<File> {
  const { outputFiles } = await build({
    format: "esm",
    ...more,
    entryPoints: [entryPoint],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    write: false,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".py": "text", ".h": "text", ".c": "text", ".cpp": "text", ".java": "text" },
    alias: { "game-bindings": resolve(bindings, "game.js"), "judge-bindings": resolve(bindings, "judge.js") },
  });
  return [name, Buffer.concat(outputFiles.map((file) => file.contents))];
}

/** The size of those that are fetched with progress, which scripts are not. */
function sizeOf(files: File[]): number {
  return files.reduce((sum, [name, bytes]) => sum + (name.endsWith(".js") ? 0 : bytes.length), 0);
}

/** What each of Node's own modules exports. */
function nodeNames(): Record<string, string[]> {
  const modules = builtinModules.filter(
    (name) => !/^_|^node:|^(sys|punycode|wasi|trace_events|constants|domain|repl)$/.test(name),
  );
  return Object.fromEntries(modules.map((name) => [name, Object.keys(createRequire(import.meta.url)(name))]));
}

rmSync(dist, { recursive: true, force: true });

const pyodide = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const python = pyodide.map((name) => read(`node_modules/pyodide/${name}`));
const clang = "node_modules/@yowasp/clang/gen";
const compiler = withCompiler === "true" ? readdirSync(clang).map((name) => read(join(clang, name))) : [];
const java = withCompiler === "true" ? await javaFiles() : [];
const fetchedJava = java.filter(([name]) => /^(bjvm|compiler\/compile|profiles\/core\/jdk)/.test(name));
const runtimes = {
  PYTHON_FOLDER: addFolder("python", python),
  PYTHON_BYTES: sizeOf(python),
  COMPILER_FOLDER: addFolder("clang", compiler),
  COMPILER_BYTES: sizeOf(compiler),
};

const animals = ["shark", ...[1, 2, 3, 4, 5, 6].map((size) => `fish-${size}`)];
const sprites = animals.map((name) => read(`../assets/sprites/${name}.svg`));
const { small, whole } = await fonts();
const game = await engine("game");
const forGame = {
  GAME_FILE: add(game),
  GAME_BYTES: sizeOf([game]),
  SMALL_FONTS: small.map(add),
  WHOLE_FONTS: whole.map(add),
};
const forJudge = {
  ...runtimes,
  JUDGE_FILE: add(await engine("judge")),
  WORKER_FILE: add(await bundle("worker.js", "src/judge/worker.ts", runtimes)),
  NODE_FILE: add(
    await bundle(
      "node.js",
      "src/judge/node/worker.ts",
      { NODE_NAMES: nodeNames() },
      { inject: ["src/judge/node/ports.ts"] },
    ),
  ),
  JAVA_FOLDER: addFolder("java", java),
  JAVA_FILES: fetchedJava.map(([name]) => name),
  JAVA_BYTES: sizeOf(fetchedJava),
  SPRITES_FOLDER: addFolder("sprites", sprites),
};
const within = (folder: string) => written.filter((path) => path.startsWith(folder));
const EXTRAS = {
  python: within(runtimes.PYTHON_FOLDER),
  clang: within(runtimes.COMPILER_FOLDER),
  java: within(forJudge.JAVA_FOLDER).filter((path) => !path.includes("/legal/")),
  hangul: forGame.WHOLE_FONTS,
};
const notForEveryone = [...Object.values(EXTRAS).flat(), ...within(forJudge.JAVA_FOLDER)];

add(await bundle("game.js", "src/game/main.ts", { ...forGame, EXTRAS }));
add(await bundle("judge.js", "src/judge/main.ts", { ...forJudge, EXTRAS }));
for (const icon of ["icon-192.png", "icon-512.png"]) {
  add(read(icon));
}
for (const sheet of ["theme.css", "game.css", "judge.css"]) {
  add(linked(sheet));
}

// The byte order mark names the encoding, which a host may not.
const terms = `\ufeff${licences("wasm32-unknown-unknown", java.length > 0 ? forJudge.JAVA_FOLDER : undefined)}`;
const fixed: File[] = [
  ...["index.html", "judge.html", "manifest.json"].map(linked),
  ["LICENSES.txt", Buffer.from(terms)],
];
// Each is there under its hash too, and the service worker keeps that copy.
const copies = Object.fromEntries(fixed.map((file) => [file[0], add(file)]));
const forWorker = {
  EXTRAS,
  RELEASE_FILES: written.filter((path) => !notForEveryone.includes(path)),
  // Some hosts leave out `.html`.
  FIXED_NAMES: { ...copies, "": copies["index.html"], judge: copies["judge.html"] },
  "process.env.NODE_ENV": "production",
};
for (const file of [
  ...fixed,
  await bundle("service-worker.js", "src/offline/worker.ts", forWorker, { format: "iife" }),
]) {
  write(...file);
}
console.log(`${dist} is ready; the game is ${(forGame.GAME_BYTES / 1e6).toFixed(2)} MB gzipped.`);
