// Playing with a keyboard, and links.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Game, test } from "./game";

// The second sample of the problem statement: one fish, three seconds away.
const SAMPLE_2 = "ArrowUp ArrowUp ArrowRight";

test("keys earn three stars as soon as a link opens, and a reload keeps them", async ({ game }) => {
  await game.open("#play=sample-2");
  await game.press(SAMPLE_2);
  await game.says("Nobody could be faster!");
  expect(await game.stored("progress.ron")).toMatch(/^\(\n {4}version: 5,.*stars: 3,\s*moves: "UUR"/s);
  await game.reload();
  await game.hasTitle("Sample 2, playing, 0 s");
  await game.press("Escape");
  await expect(game.button("Sample 2 3 stars 3 s")).toBeAttached();
  await expect(game.button("Samples 3/18")).toBeAttached();
});

test("the address follows the screen, and the screen follows Back", async ({ game, page }) => {
  await game.open("#watch=sample-4&at=10&mistake=direction-order");
  await game.hasTitle("Sample 4, paused at 10 s");
  await game.press("ArrowRight");
  await expect(page).toHaveURL(/#watch=sample-4&at=11&mistake=direction-order$/);
  await game.press("Tab");
  await expect(page).toHaveURL(/#play=sample-4$/);
  await game.press("Escape");
  await expect(page).toHaveURL(/dist\/$/);
  await page.goBack();
  await game.hasTitle("Sample 4, playing");
  await page.goBack();
  await game.hasTitle("Sample 4, paused at 11 s");
  await page.goForward();
  await game.hasTitle("Sample 4, playing");

  await page.goto("#play=bs1_AAAAAAAA");
  await game.says("cut off or mistyped");
  await game.press("Escape Escape");
  await game.hasTitle("Levels");
  await game.paste(`(rows: ["S${".".repeat(256)}"])`);
  await game.says("a browser opens at most 256 cells a side");
  await game.press("Escape");
  await game.paste("3\n0 0 1\n0 0 0\n0 9 0\n");
  await game.hasTitle("Untitled, finished in 3 s");
  await expect(page).toHaveURL(/#watch=bs2_[\w-]+$/);
});

test("a pack's link opens a chapter, which outlasts reloads and can be kept and shared", async ({ game, page }) => {
  const code = readFileSync("../tests/fixtures/pack-code-v1.txt", "utf8").trim();
  await game.open(`#pack=${code}`);
  await game.reload();
  await game.press("Enter");
  await game.hasTitle("playing");
  await game.reload();
  await game.press("]");
  await expect(page).toHaveURL(/#play=bs3_/);
  await game.press("Escape");
  await expect(page).toHaveURL(new RegExp(`#pack=${code}$`));
  await game.click("Keep");
  await expect(page).toHaveURL(/dist\/$/);
  await game.press("p");
  await expect.poll(() => game.clipboard()).toContain(`#pack=${code}`);
  await game.reload();
  await expect(game.button("산호 0/6")).toBeAttached();
});

test("two tabs lose none of each other's records", async ({ game, context }) => {
  await game.open("#play=sample-2");
  const other = await new Game(await context.newPage()).open("#play=sample-3");
  await other.page.goto("#play=sample-1");
  await other.says("Nobody could be faster!");
  await game.page.bringToFront();
  await game.press(SAMPLE_2);
  await game.says("Nobody could be faster!");
  await game.press("Escape Escape");
  await expect(game.button("Samples 6/18")).toBeAttached();
  expect((await game.stored("progress.ron")).match(/stars: 3/g)).toHaveLength(2);
});

test("at rest it draws nothing, and the browser's shortcuts are left alone", async ({ game, page }) => {
  await page.addInitScript(() => {
    const clear = WebGL2RenderingContext.prototype.bindFramebuffer;
    WebGL2RenderingContext.prototype.bindFramebuffer = function (...options) {
      document.body.dataset.draws = String(Number(document.body.dataset.draws ?? 0) + 1);
      clear.apply(this, options);
    };
  });
  await game.open("#watch=sample-3&at=2");
  const drawsInThreeSeconds = () =>
    page.evaluate(async () => {
      const before = Number(document.body.dataset.draws);
      await new Promise((resolve) => setTimeout(resolve, 3000));
      return Number(document.body.dataset.draws) - before;
    });
  await expect.poll(drawsInThreeSeconds).toBe(0);

  const prevented = await page.locator("#game").evaluate((canvas) => {
    const chords = [..."lrtwf+0"].map((key) => ({ key, ctrlKey: true }));
    const presses = [...chords, { key: "F5" }, { key: "F12" }, { key: "ArrowLeft", altKey: true }, { key: " " }];
    const isPrevented = (press: KeyboardEventInit) =>
      !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...press, cancelable: true }));
    return presses.filter(isPrevented).map((press) => press.key);
  });
  expect(prevented).toEqual([" "]);
});

test("a move is heard once the page has been touched", async ({ game, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.context.state === "running" && this.buffer?.getChannelData(0).some((sample) => sample !== 0)) {
        document.body.dataset.heard = "yes";
      }
      start.apply(this, times);
    };
  });
  await game.open("#play=sample-2");
  await game.press("w w d");
  await expect(page.locator("body")).toHaveAttribute("data-heard", "yes");
});

test("today's puzzle is the one for the date, and full screen follows its setting", async ({ game, page }) => {
  await game.open();
  await game.press("s f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await game.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await game.press("Escape t");
  await game.hasTitle(`Puzzle of ${new Date().toLocaleDateString("sv")}, playing`);
});
