// Puts the site together in dist/, from the folder that wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licences } from "./licences";

const [bindings = "", level = "9"] = process.argv.slice(2);
const fingerprint = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

const game = gzipSync(readFileSync(join(bindings, "game_bg.wasm")), { level: Number(level) });
writeFileSync("dist/game.wasm.gz", game);
await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  alias: { "game-bindings": join(bindings, "game.js") },
  // The fingerprints keep a cache from pairing one release's script with another's game.
  define: { GAME_FILE: JSON.stringify(`game.wasm.gz?${fingerprint(game)}`), GAME_BYTES: String(game.length) },
});
const version = fingerprint(Buffer.concat([readFileSync("dist/main.js"), readFileSync("style.css")]));
writeFileSync("dist/index.html", readFileSync("index.html", "utf8").replaceAll("VERSION", version));
writeFileSync("dist/LICENSES.txt", licences("wasm32-unknown-unknown"));
copyFileSync("style.css", "dist/style.css");
copyFileSync("../assets/sprites/shark.svg", "dist/shark.svg");
copyFileSync("node_modules/pretendard/dist/public/static/Pretendard-Regular.otf", "dist/Pretendard-Regular.otf");
console.log(`web/dist is ready; the game is ${(game.length / 1e6).toFixed(2)} MB gzipped.`);
