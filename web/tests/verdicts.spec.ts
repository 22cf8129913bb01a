// The table of solutions with their right verdicts, which tests/suite/verdicts.rs runs on the desktop.

import { expect, test } from "@playwright/test";
import { fixture, judge, openFile } from "./judging";

const parts = new Map<string, string>();
const solutions = fixture("verdicts.txt")
  .split("\n=== ")
  .slice(1)
  .flatMap((entry) => {
    const [heading = "", ...lines] = entry.split("\n");
    const [file = "", verdict = "", unsure] = heading.split(" ");
    const [extension = "", text] = [file.split(".").pop(), lines.join("\n")];
    if (verdict === "part") {
      parts.set(extension, text);
    }
    const source = text.replace("@solve", () => parts.get(extension.replace(/pp$/, "")) ?? "");
    return ["part", "beside"].includes(verdict)
      ? []
      : [{ file, extension, source, verdict: unsure ? "none" : verdict }];
  });

for (const extension of ["py", "js", "c", "cpp", "java"]) {
  test(`each .${extension} solution gets the real judge's verdict, or none`, async ({ page }) => {
    test.setTimeout(900_000);
    await page.goto("judge.html");
    for (const { file, source, verdict } of solutions.filter((solution) => solution.extension === extension)) {
      await test.step(file, async () => {
        await openFile(page, file, source);
        await judge(page);
        const report = `${file}: ${await page.locator("#report").innerText()}`.replace(/\s+/g, " ");
        expect.soft(await page.locator("#verdict").getAttribute("data-verdict"), report).toBe(verdict);
        expect.soft(await page.locator("#ask-instead").isVisible(), file).toBe(verdict === "none");
      });
    }
  });
}
