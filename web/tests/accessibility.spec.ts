// The site as a screen reader and a keyboard meet it. Nothing here looks at the canvas or uses the pointer.

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { test } from "./game";
import { expectReport } from "./judging";

const STEPS = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, 0] } as const;

async function expectNothingSerious(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

function focusedName(page: Page): Promise<string | null | undefined> {
  return page.evaluate(() => {
    const id = document.activeElement?.getAttribute("aria-activedescendant");
    return document.getElementById(id ?? "")?.ariaLabel;
  });
}

async function tabTo(page: Page, name: RegExp): Promise<void> {
  for (let now = await focusedName(page); !name.test(now ?? ""); now = await focusedName(page)) {
    await page.keyboard.press("Tab");
    await expect.poll(() => focusedName(page)).not.toBe(now);
  }
}

/** The keys to the nearest fish that is said to be edible, or none. */
async function wayToAMeal(page: Page): Promise<string[]> {
  const tree = await page.getByRole("grid").ariaSnapshot();
  const found = [...tree.matchAll(/gridcell "\((\d+), (\d+)\) ([^"]*)"/g)];
  const cells = new Map(found.map(([, row, col, words]) => [`${row},${col}`, words ?? ""]));
  const ways = new Map(
    [...cells].filter(([, words]) => words.includes("the shark")).map(([at]) => [at, [] as string[]]),
  );
  for (const [at, way] of ways) {
    if (cells.get(at)?.includes("can be eaten")) {
      return way;
    }
    const [row = 0, col = 0] = at.split(",").map(Number);
    for (const [key, [down, right]] of Object.entries(STEPS)) {
      const next = `${row + down},${col + right}`;
      if (cells.get(next)?.includes("blocks") === false && !ways.has(next)) {
        ways.set(next, [...way, key]);
      }
    }
  }
  return [];
}

test("a level is finished with only the accessibility tree and keys", async ({ game, page }) => {
  await game.open("#play=sample-3");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expectNothingSerious(page);
  const heard: string[] = [];
  let seconds = 0;
  for (let way = await wayToAMeal(page); way.length > 0; way = await wayToAMeal(page)) {
    await game.press(way.join(" "));
    seconds += way.length;
    const news = page.getByRole("log").getByText(new RegExp(`^${seconds} s:`));
    await expect(news).toContainText("It ate a fish");
    heard.push(await news.innerText());
  }
  expect(heard.slice(0, 2)).toEqual([
    "3 s: the shark is at (0, 3). It ate a fish of size 1. Fish left: 7.",
    "9 s: the shark is at (3, 0). It ate a fish of size 1. Fish left: 6. It grew to size 3.",
  ]);
  // The problem's own answer for its third sample.
  await expect(page.getByRole("status")).toContainText("You 14 s");
  await expectNothingSerious(page);

  await tabTo(page, /^Next level/);
  await game.press("Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("the menu is walked by Tab and left by Shift+Tab, and a cell can be pressed", async ({ game, page }) => {
  await game.open();
  await expectNothingSerious(page);
  await game.press("Tab");
  await expect.poll(() => focusedName(page)).toBe("Today");
  await game.press("Shift+Tab");
  await expect.poll(() => focusedName(page)).toBeUndefined();
  await game.press("Shift+Tab");
  await expect(page.getByRole("application")).not.toBeFocused();

  await page.getByRole("application").focus();
  await tabTo(page, /^Editor/);
  await game.press("Enter");
  await page.getByRole("gridcell", { name: "(0, 0) water" }).dispatchEvent("click");
  await expect(page.getByRole("gridcell").first()).toHaveText("(0, 0) fish of size 1, can be eaten");
  await expectNothingSerious(page);
});

test("reduced motion follows the system until the player chooses", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await game.press("s");
  await expect(game.button("Reduced motion: on")).toBeAttached();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.press("v");
  await expect(game.button("Reduced motion: off")).toBeAttached();
  await game.press("m");
  await expect(game.button("Reduced motion: on")).toBeAttached();
});

test("axe finds nothing serious on the judge's page", async ({ page }) => {
  await page.goto("judge.html");
  await expect(page.locator("#code")).toBeVisible();
  await expectNothingSerious(page);
  await expectReport(page, "console.log(0);", "WA");
  await expectNothingSerious(page);
});
