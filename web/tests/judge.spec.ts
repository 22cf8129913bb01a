// The judge's page, as a place to mend code. Its verdicts are in verdicts.spec.ts.

import { expect, type Page } from "@playwright/test";
import { test } from "./game";
import { expectCode, expectReport, fixture, judge, openFile, paste } from "./judging";

const PYTHON = fixture("solution.py");
const JAVASCRIPT = fixture("solution.js");
const CPP = fixture("solution.cpp");

test("a wrong program's own shark is shown at once, and its report outlasts Watch and an edit", async ({
  game,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(`${request.method()} ${request.url()}`));
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("judge.html");
  await paste(
    page,
    `# Ported from std::queue\n${PYTHON.replace("min(food)", "min(food, key=lambda f: (f[0], f[1] // n))")}`,
  );
  await expect(page.locator("#language")).toHaveValue("python");
  expect(fetched.join()).not.toMatch(/wasm|python/);

  await page.locator("#judge").dblclick();
  await expect(page.locator("#finding")).toContainText(/^Meal \d: your shark ate .* Line 24 ate it/);
  await expect(page.locator("#diagnosis")).toContainText("row-only");
  for (const part of ["#finding", "#drawing", "#diagnosis", ".shark.own", ".shark.right"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.locator(".marked")).toBeInViewport();
  await expect(page.locator(".marked")).toHaveText("    grid[shark] = 0");
  expect(await page.locator("#own-meal").textContent()).not.toBe(await page.locator("#right-meal").textContent());
  await page.locator("#meal").press("Home");
  await expect(page.locator(".sharing")).toHaveCount(2);
  expect(fetched.join()).not.toMatch(/game\.wasm|POST|\?/);

  await page.getByRole("link", { name: "Watch it" }).click();
  await game.hasTitle("Counterexample, paused at");
  await expect(page).toHaveURL(/&meals=\d:\d@\d/);
  await page.goBack();
  await page.reload();
  await expect(page.locator("#diagnosis")).toContainText("row-only");
  await expect(page.locator("#stale")).toBeHidden();
  await page.locator("#code").press("ControlOrMeta+End");
  await page.keyboard.type("if time:\npass");
  await expect(page.locator(".cm-line").last()).toHaveText("    pass");
  await expect(page.locator("#stale")).toBeVisible();
  await expect(page.locator("#finding")).toBeVisible();
});

test("code lasts for its tab, and longer only while the box is ticked", async ({ page, context }) => {
  const box = (tab: Page) => tab.getByRole("checkbox", { name: "Keep my code" });
  const expectShown = async (tab: Page, code: string, checked: boolean) => {
    await expectCode(tab, code);
    await expect(box(tab)).toBeChecked({ checked });
  };
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto("judge.html");
    return tab;
  };
  await page.goto("judge.html");
  await paste(page, CPP);
  await page.getByRole("link", { name: "Licences" }).click();
  await page.goBack();
  await page.reload();
  await expectShown(page, CPP, false);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const stranger = await newTab();
  await expectShown(stranger, "", false);

  await box(page).check();
  await paste(page, JAVASCRIPT);
  await page.reload();
  await expectShown(page, JAVASCRIPT, true);
  // A tab that was not asked to keep its code neither replaces the kept code nor removes it.
  await paste(stranger, PYTHON);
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
  await expectCode(page, CPP);
  await expect(page.locator("#language")).toHaveValue("cpp");
  await expect(page.locator("#keep")).toBeChecked();
  await page.locator("#keep").uncheck();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("while the page is starting it offers nothing that it would ignore", async ({ page }) => {
  await page.addInitScript(() => {
    const released = new Promise<undefined>((done) => addEventListener("release", () => done(undefined)));
    caches.match = () => released;
  });
  await page.goto("judge.html");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  expect(await page.locator("button, select, input").filter({ visible: true }).count()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await openFile(page, "shark.cpp", CPP);
  await expectCode(page, CPP);
});

test("a hang shows where it loops, and Hangul can be composed in the editor", async ({ game: { page } }) => {
  await page.goto("judge.html");
  const waits = "if not any(0 < fish < size for fish in grid):\n        break\n    if not food:\n        continue";
  const source = PYTHON.replace("if not food:\n        break", waits).replace("sys.stdin", "open('C:/in.txt')");
  await expectReport(page, source, "TLE", "Diagnosis: unreachable-hangs", "the loop in line 9", "Line 5 opens a file");

  await paste(page, "# ");
  const session = await page.context().newCDPSession(page);
  for (const text of ["ㅅ", "사", "상"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await session.send("Input.insertText", { text: "상" });
  await expectCode(page, "# 상");
});

test("a download that is missing or cut off ends in a message, and can be tried again", async ({ page, context }) => {
  await page.goto("judge.html");
  await paste(page, "print(1)");
  for (const isMissing of [true, false]) {
    await context.route(/pyodide\.asm\.wasm/, async (route) =>
      route.fulfill(isMissing ? { status: 404 } : { body: (await (await route.fetch()).body()).subarray(0, 1e6) }),
    );
    await page.locator(isMissing ? "#judge" : "#retry").click();
    await expect(page.getByRole("alert")).toContainText(isMissing ? "404" : "TypeError");
    await context.unrouteAll();
  }
  await page.locator("#retry").click();
  await expect(page.locator("#finding")).toContainText("It printed 1 on every board.");
});

test("JavaScript that is endless, is broken, prints markup, or tells its meals", async ({ game: { page } }) => {
  await page.goto("judge.html");
  await paste(page, "while (true) {} console.log('never');");
  await page.locator("#judge").click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator('[data-state="idle"]')).toBeVisible();
  await expectReport(page, "console.log(1);\nconst b = (;", "CE", "solution.js:2");
  await expect(page.locator(".marked")).toHaveText("const b = (;");
  await expectReport(
    page,
    "console.log('<img src=x onerror=alert(1)>');\nnull.size;",
    "RE",
    "<img src=x",
    "in line 2: TypeError",
  );
  await expect(page.locator("#report img")).toHaveCount(0);

  const wrong = JAVASCRIPT.replace("a[0] - b[0]", "b[0] - a[0]");
  await expectReport(page, wrong, "WA", 'console.error("meal", row, col, seconds);');
  const told = wrong.replace("if (++eaten", 'console.error("meal", Math.floor(cell / n), cell % n, time); if (++eaten');
  await expectReport(page, told, "WA", "wins the tie");
  expect(await page.locator("#report").textContent()).not.toMatch(/ --\w|baby-shark /);
});

test("C++ asks before its download, and its meals are seen", async ({ page }) => {
  await page.goto("judge.html");
  await paste(page, fixture("wrong/flood-fill-stale-distances.cpp"));
  await page.locator("#judge").click();
  await expect(page.getByText(/a download of \d+ MB/)).toBeVisible();
  await judge(page);
  await expect(page.locator("#finding")).toContainText(/its clock went from .* Line 40 ate it/);
});

test("Java that never ends is stopped, and Kotlin is sent to the questions", async ({ game, page }) => {
  await page.goto("judge.html");
  await expectReport(page, "public class Main { public static void main(String[] a) { while (true) {} } }", "TLE");

  await paste(page, "fun main() { println(0) }");
  await page.locator('[data-state="other"] a').click();
  await game.says("Type what it printed");
  await expect(page).toHaveURL(/#why$/);
});
