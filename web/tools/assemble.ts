// Puts the site together in dist/, from the folder that wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writeFonts } from "./fonts";
import { licences } from "./licences";

const [bindings = "", level = "9", withCompiler = "true"] = process.argv.slice(2);

/** A file's name with its fingerprint, which keeps a cache from mixing two releases. */
function versioned(...names: string[]): string {
  const bytes = Buffer.concat(names.map((name) => readFileSync(join("dist", name))));
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}

function nameOf(file: string): string {
  return JSON.stringify(`${file}?${versioned(file)}`);
}

/** Returns the size of those that are fetched with progress, which scripts are not. */
function copy(files: string[], folder = ""): number {
  mkdirSync(join("dist", folder), { recursive: true });
  for (const file of files) {
    copyFileSync(file, join("dist", folder, basename(file)));
  }
  return files.filter((file) => !file.endsWith("js")).reduce((sum, file) => sum + statSync(file).size, 0);
}

function bundle(entryPoints: Record<string, string>, define: Record<string, string>) {
  return build({
    entryPoints,
    define,
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".py": "text", ".h": "text" },
    alias: { "game-bindings": join(bindings, "game.js"), "judge-bindings": join(bindings, "judge.js") },
  });
}

rmSync("dist", { recursive: true, force: true });
const sprites = ["shark", ...[1, 2, 3, 4, 5, 6].map((size) => `fish-${size}`)];
const styles = ["theme.css", "game.css", "judge.css"];
copy([...styles, ...sprites.map((name) => `../assets/sprites/${name}.svg`)]);
const fonts = await writeFonts();
for (const name of ["game", "judge"]) {
  const module = readFileSync(join(bindings, `${name}_bg.wasm`));
  writeFileSync(`dist/${name}.wasm.gz`, gzipSync(module, { level: Number(level) }));
}

const python = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const clang = "node_modules/@yowasp/clang/gen";
const compiler = withCompiler === "true" ? readdirSync(clang).map((name) => join(clang, name)) : [];
const sizes = {
  GAME_BYTES: String(statSync("dist/game.wasm.gz").size),
  PYTHON_BYTES: String(
    copy(
      python.map((name) => `node_modules/pyodide/${name}`),
      "python",
    ),
  ),
  COMPILER_BYTES: String(compiler.length > 0 ? copy(compiler, "clang") : 0),
};
await bundle({ worker: "src/judge/worker.ts" }, sizes);
await bundle(
  { game: "src/game/main.ts", judge: "src/judge/main.ts" },
  {
    ...sizes,
    SMALL_FONTS: `[${fonts.small.map(nameOf)}]`,
    WHOLE_FONTS: JSON.stringify(fonts.whole),
    GAME_FILE: nameOf("game.wasm.gz"),
    JUDGE_FILE: nameOf("judge.wasm.gz"),
    WORKER_FILE: nameOf("worker.js"),
  },
);

let theme = readFileSync("theme.css", "utf8");
for (const font of fonts.small) {
  theme = theme.replace(`"${font}"`, nameOf(font));
}
writeFileSync("dist/theme.css", theme);
const version = versioned("game.js", "judge.js", ...styles);
for (const page of ["index.html", "judge.html"]) {
  writeFileSync(join("dist", page), readFileSync(page, "utf8").replaceAll("VERSION", version));
}
writeFileSync("dist/LICENSES.txt", licences("wasm32-unknown-unknown"));
console.log(`web/dist is ready; the game is ${(Number(sizes.GAME_BYTES) / 1e6).toFixed(2)} MB gzipped.`);
