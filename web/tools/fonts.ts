// Pretendard for the site: each weight whole, and cut down to the syllables of our own sentences.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const WEIGHTS = ["Regular", "Bold"];
const CATALOGUE = "../assets/text/ko";

export async function writeFonts(): Promise<{ small: string[]; whole: string[] }> {
  const sources = [...readdirSync(CATALOGUE).map((name) => `${CATALOGUE}/${name}`), "src/korean.ts"];
  const text = sources.map((file) => readFileSync(file, "utf8")).join("");
  const hangul = [...new Set(text.match(/\p{Script=Hangul}/gu))].join("");
  for (const weight of WEIGHTS) {
    const file = `node_modules/pretendard/dist/public/static/Pretendard-${weight}.otf`;
    copyFileSync(file, `dist/Pretendard-${weight}.otf`);
    const cut = await subsetFont(readFileSync(file), hangul, { targetFormat: "sfnt" });
    writeFileSync(`dist/hangul-${weight}.otf`, renamed(cut));
  }
  return {
    small: WEIGHTS.map((weight) => `hangul-${weight}.otf`),
    whole: WEIGHTS.map((weight) => `Pretendard-${weight}.otf`),
  };
}

/** Its licence keeps the name for the unchanged font. One of the same length moves no table. */
function renamed(font: Buffer): Buffer {
  const wide = (name: string) => [...name].join("\0");
  const [from, to] = ["Pretendard", "SharkWords"];
  return Buffer.from(font.toString("latin1").replaceAll(from, to).replaceAll(wide(from), wide(to)), "latin1");
}
