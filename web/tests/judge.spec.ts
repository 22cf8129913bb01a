// The judge's page, on right, wrong, endless and broken programs.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "./game";

const fixture = (name: string) => readFileSync(`../tests/fixtures/${name}`, "utf8");
const PYTHON = fixture("solution.py");
const JAVASCRIPT = fixture("solution.js");
const CPP = fixture("solution.cpp");

async function submit(page: Page, source: string): Promise<void> {
  await page.locator("#code").fill(source);
  await page.getByRole("button", { name: "Judge", exact: true }).click();
}

async function expectReport(page: Page, verdict: string, ...words: string[]): Promise<void> {
  await expect(page.locator('[data-state="done"]:visible, [data-state="failed"]:visible')).toContainText(verdict, {
    timeout: 240_000,
  });
  for (const part of words) {
    await expect(page.locator("#report")).toContainText(part);
  }
}

test("a wrong Python program is named, drawn and watched, and its code outlasts a reload", async ({ game, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(`${request.method()} ${request.url()}`));
  const rowOnly = PYTHON.replace("min(food)", "min(food, key=lambda f: (f[0], f[1] // n))");
  await page.goto("judge.html");
  await page.locator("#code").fill(rowOnly);
  await page.reload();
  await expect(page.locator("#code")).toHaveValue(rowOnly);
  expect(fetched.join()).not.toMatch(/wasm|python/);

  await submit(page, rowOnly);
  await expectReport(page, "WA", "first rule that it breaks: ties", "Diagnosis: row-only");
  await expect(page.locator("#drawing > div")).toHaveCount(9);
  expect(fetched.join()).not.toMatch(/game\.wasm|POST|\?/);
  await page.getByRole("link", { name: "Watch it" }).click();
  await game.hasTitle("Counterexample, paused at");
});

test("code lasts for its tab, and longer only while the box is ticked", async ({ page, context }) => {
  const box = (tab: Page) => tab.getByRole("checkbox", { name: "Keep my code" });
  const expectShown = async (tab: Page, code: string, checked: boolean) => {
    await expect(tab.locator("#code")).toHaveValue(code);
    await expect(box(tab)).toBeChecked({ checked });
  };
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto("judge.html");
    return tab;
  };
  await page.goto("judge.html");
  await page.locator("#code").fill(CPP);
  await page.getByRole("link", { name: "Licences" }).click();
  await page.goBack();
  await page.reload();
  await expectShown(page, CPP, false);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const stranger = await newTab();
  await expectShown(stranger, "", false);

  await box(page).check();
  await page.locator("#code").fill(JAVASCRIPT);
  await page.reload();
  await expectShown(page, JAVASCRIPT, true);
  // A tab that was not asked to keep its code neither replaces the kept code nor removes it.
  await stranger.locator("#code").fill(PYTHON);
  await stranger.reload();
  await expectShown(stranger, PYTHON, false);
  const later = await newTab();
  await expectShown(later, JAVASCRIPT, true);

  await box(later).uncheck();
  await later.reload();
  await expectShown(later, JAVASCRIPT, false);
  await expectShown(page, JAVASCRIPT, false);
  await expectShown(await newTab(), "", false);
});

test("code that an earlier release kept opens with the box ticked, and unticking removes it", async ({ page }) => {
  const openWith = async (code: string) => {
    await page.evaluate((code) => {
      localStorage.setItem("baby-shark-judge/code", code);
      localStorage.setItem("baby-shark-judge/language", "cpp");
    }, code);
    await page.reload();
  };
  await page.goto("judge.html");
  await openWith("");
  await expect(page.locator("#keep")).not.toBeChecked();
  await openWith(CPP);
  await expect(page.locator("#code")).toHaveValue(CPP);
  await expect(page.locator("#language")).toHaveValue("cpp");
  await expect(page.locator("#keep")).toBeChecked();
  await page.locator("#keep").uncheck();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Python that is endless, reads a file, or is broken", async ({ game: { page } }) => {
  await page.goto("judge.html");
  const waits = "if not any(0 < fish < size for fish in grid):\n        break\n    if not food:\n        continue";
  await submit(page, PYTHON.replace("if not food:\n        break", waits).replace("sys.stdin", "open('C:/in.txt')"));
  await expectReport(page, "TLE", "Diagnosis: unreachable-hangs", "opens a file");
  await submit(page, "def broken(:\n    print(1)");
  await expectReport(page, "does not compile", "SyntaxError");
});

test("a part of Python that the host lacks is reported", async ({ page, context }) => {
  await context.route(/pyodide\.asm\.wasm/, (route) => route.fulfill({ status: 404 }));
  await page.goto("judge.html");
  await submit(page, PYTHON);
  await expect(page.getByRole("alert")).toContainText("404");
});

test("JavaScript that is right, endless, or prints markup", async ({ game: { page } }) => {
  await page.goto("judge.html");
  await submit(page, JAVASCRIPT);
  await expectReport(page, "AC");
  await submit(page, "while (true) {} console.log('never');");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator('[data-state="idle"]')).toBeVisible();
  await submit(page, "while (true) {} console.log('never');");
  await expectReport(page, "TLE", "first rule that it breaks: reading");
  await submit(page, "console.log('<img src=x onerror=alert(1)>');\nnull.size;");
  await expectReport(page, "RE", "<img src=x", "solution.js:2", "TypeError");
  await expect(page.locator("#report img")).toHaveCount(0);
});

test("C++ asks before its download, and Java is sent to the questions", async ({ game, page }) => {
  await page.goto("judge.html");
  await submit(page, CPP);
  await expect(page.getByText(/a download of \d+ MB/)).toBeVisible();
  await page.getByRole("button", { name: "Download it and judge" }).click();
  await expectReport(page, "AC", "opens a file");
  await submit(page, "#include <stdio.h>\n#include <time.h>\nint time;\nint main() {}");
  await expectReport(page, "does not compile", "already has something called `time`");

  await page.locator("#code").fill("import java.util.*; public class Main {}");
  await page.getByRole("link", { name: "Answer the questions" }).click();
  await game.says("Type what it printed");
  await expect(page).toHaveURL(/#why$/);
});
