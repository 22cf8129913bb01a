// The site in Korean.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { KOREAN } from "../src/korean";
import { test } from "./game";

test("each sentence of a page has its Korean, and no other is kept", () => {
  const pages = ["index.html", "judge.html"].map((page) => readFileSync(page, "utf8")).join("");
  const named = new Set([...pages.matchAll(/data-words="([^"]+)"/g)].map(([, name]) => name));
  expect([...named].sort()).toEqual(Object.keys(KOREAN).sort());
});

test("the switch in the menu works at once, and both pages remember it", async ({ game, page }) => {
  await game.open();
  await game.press("l");
  await game.hasTitle("레벨 목록");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.goto("judge.html");
  await expect(page.locator("#judge")).toHaveText("채점하기");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the game starts in Korean, with only the small fonts until another syllable is shown", async ({
    game,
    page,
  }) => {
    const fonts: string[] = [];
    page.on("request", (request) => request.url().includes(".otf") && fonts.push(request.url()));
    await game.open("#play=sample-2");
    await game.hasTitle("예제 2, 플레이 중");
    expect(fonts.filter((font) => !font.includes("hangul-"))).toEqual([]);
    const whole = page.waitForResponse(/Pretendard-Bold/);
    await game.paste('Level(name: "똠얌꿍", rows: ["S 1"])');
    expect((await whole).ok()).toBe(true);
  });

  test("the judge has no English sentence, and its switch rewrites a report", async ({ page }) => {
    await page.goto("judge.html");
    await expect(page.locator("#judge")).toHaveText("채점하기");
    expect(await page.locator("body").textContent()).not.toMatch(/[a-z]{2,} [a-z]{2,}/);
    await page.locator("#code").fill("console.log(0);");
    await page.locator("#language").selectOption("javascript");
    await page.locator("#judge").click();
    await expect(page.locator("#verdict")).toContainText("틀렸습니다");
    await page.locator("#switch").click();
    await expect(page.locator("#verdict")).toContainText("wrong answer");
  });
});
