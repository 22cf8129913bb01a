// The licences of everything inside one build of the game. `npm run licences TARGET FILE` writes them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  manifest_path: string;
}

interface Part {
  name: string;
  texts: string[];
}

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
/** Words by which to find a licence's text, for a crate that names it and ships no copy. */
const KNOWN_TEXTS: Record<string, string> = {
  "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
  MIT: "Permission is hereby granted, free of charge",
  "BSL-1.0": "Boost Software License",
  "CC0-1.0": "CC0 1.0 Universal",
  Zlib: "This software is provided 'as-is'",
};

function cargo(...words: string[]): string {
  return execFileSync("cargo", [...words, "--locked", "--features", "sound"], {
    cwd: "..",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

function read(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
}

function textsIn(folder: string): string[] {
  const paths = readdirSync(folder)
    .filter((name) => LICENCE_FILE.test(name))
    .map((name) => join(folder, name));
  return paths.flatMap((path) =>
    statSync(path).isDirectory() ? readdirSync(path).map((name) => read(join(path, name))) : [read(path)],
  );
}

function cratesIn(target: string): Crate[] {
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ").trim()));
  const metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter((crate) => linked.has(`${crate.name} v${crate.version}`));
}

export function licences(target: string, javaFolder?: string): string {
  const crates = cratesIn(target).map((crate) => ({ ...crate, texts: textsIn(dirname(crate.manifest_path)) }));
  const shipped = crates.flatMap((crate) => crate.texts);
  const textOf = (licence: string): string => {
    const words = Object.entries(KNOWN_TEXTS).find(([name]) => licence.includes(name))?.[1];
    const text = shipped.find((text) => words !== undefined && text.includes(words));
    if (text === undefined) {
      throw new Error(`there is no text for the licence "${licence}"`);
    }
    // The copyright line above it is another crate's.
    return text.replace(/^Copyright (\(c\)|\d).*$/gim, "").trim();
  };
  const parts: Part[] = [
    {
      name: "Noto Sans 1.04, the typeface (Apache-2.0, as its files state), Copyright 2012 Google Inc.",
      texts: [textOf("Apache-2.0")],
    },
    { name: "The Rust standard library (MIT OR Apache-2.0)", texts: [textOf("Apache-2.0")] },
    ...(target.startsWith("wasm") ? pageParts(textOf("Apache-2.0")) : []),
    ...(javaFolder ? [javaPart(javaFolder)] : []),
    ...crates.map(({ name, version, license, authors, texts }) => {
      const named = `${name} ${version} (${license})`;
      const credited = [named, ...authors.map((author) => author.replace(/ *<.*/, ""))].join(", ");
      return texts.length > 0 ? { name: named, texts } : { name: credited, texts: [textOf(license ?? "")] };
    }),
  ];
  return layOut(parts);
}

function pageParts(apache: string): Part[] {
  const folder = (name: string) => textsIn(join("node_modules", name));
  return [
    { name: "Pretendard, the typeface for Hangul (OFL-1.1)", texts: folder("pretendard/dist") },
    ...packages().map(({ path, license }) => {
      const texts = folder(path);
      return {
        name: `${path} (${license})`,
        texts: texts.length > 0 ? texts : [`Under the ${license} licence. The package ships no text of it.`],
      };
    }),
    // These two packages ship no licence file.
    {
      name: "Pyodide (MPL-2.0), unchanged; its source is at github.com/pyodide/pyodide",
      texts: [read("licences/MPL-2.0.txt")],
    },
    { name: "CPython and its standard library, inside Pyodide (PSF-2.0)", texts: [read("licences/PSF-2.0.txt")] },
    { name: "Clang, LLD, libc++ and wasi-libc, as built by YoWASP (Apache-2.0 WITH LLVM-exception)", texts: [apache] },
  ];
}

/** The npm packages that may be bundled into a page's scripts. */
function packages(): { path: string; license: string }[] {
  const lock: { packages: Record<string, { dev?: boolean; license?: string }> } = JSON.parse(read("package-lock.json"));
  const hasOwnPart = /^(pretendard|pyodide|@yowasp\/clang|@types\/.*|)$/;
  const shipped = Object.entries(lock.packages).filter(([, { dev }]) => !dev);
  const found = shipped.map(([path, { license = "MIT" }]) => ({ path: path.replace(/^node_modules\//, ""), license }));
  return found.filter(({ path }) => !hasOwnPart.test(path));
}

function javaPart(folder: string): Part {
  const name = `TraceJVM 0.4.1 (AGPL-3.0-only), a separate program, unchanged, in ${folder}
It is the npm package @tracecode/tracejvm: www.npmjs.com/package/@tracecode/tracejvm/v/0.4.1
Its OpenJDK parts (GPL-2.0 with the Classpath Exception) are from github.com/adoptium/jdk23u
Its other licences are in ${folder}legal/, where CORRESPONDING_SOURCE.md says how its source is published`;
  return { name, texts: textsIn("node_modules/@tracecode/tracejvm") };
}

/** Each text once, under everything that it covers. */
function layOut(parts: Part[]): string {
  const covered = new Map<string, { text: string; names: Set<string> }>();
  for (const { name, texts } of parts) {
    for (const text of texts) {
      const key = text.replace(/\s+/g, " ");
      const entry = covered.get(key) ?? { text, names: new Set() };
      covered.set(key, entry);
      entry.names.add(name);
    }
  }
  const sections = [...covered.values()].map(({ text, names }) => `${[...names].join("\n")}\n\n${text}`);
  const heading = "Baby Shark, and the fonts and libraries inside it, are under these licences.";
  return `${[heading, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [target = "", file = "LICENSES.txt"] = process.argv.slice(2);
  writeFileSync(file, licences(target));
}
