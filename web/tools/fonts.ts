// Pretendard for the site: each weight whole, and cut down to the syllables of our own sentences.

import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { File } from "./assemble";

const WEIGHTS = ["Regular", "Bold"];
const CATALOGUE = "../assets/text/ko";

export async function fonts(): Promise<{ small: File[]; whole: File[] }> {
  const sources = [...readdirSync(CATALOGUE).map((name) => `${CATALOGUE}/${name}`), "src/korean.ts"];
  const text = sources.map((file) => readFileSync(file, "utf8")).join("");
  const hangul = [...new Set(text.match(/\p{Script=Hangul}/gu))].join("");
  const small: File[] = [];
  const whole: File[] = [];
  for (const weight of WEIGHTS) {
    const font = readFileSync(`node_modules/pretendard/dist/public/static/Pretendard-${weight}.otf`);
    whole.push([`Pretendard-${weight}.otf`, font]);
    small.push([`hangul-${weight}.otf`, renamed(await subsetFont(font, hangul, { targetFormat: "sfnt" }))]);
  }
  return { small, whole };
}

/** Its licence keeps the name for the unchanged font. One of the same length moves no table. */
function renamed(font: Buffer): Buffer {
  const wide = (name: string) => [...name].join("\0");
  const [from, to] = ["Pretendard", "SharkWords"];
  return Buffer.from(font.toString("latin1").replaceAll(from, to).replaceAll(wide(from), wide(to)), "latin1");
}
