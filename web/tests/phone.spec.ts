// Playing and painting by touch.

import { expect } from "@playwright/test";
import { PHONE, test } from "./game";

test.use(PHONE);

test("taps and swipes earn three stars", async ({ game }) => {
  await game.open("#play=sample-2");
  await game.says("Tap a cell");
  const middle = await game.cell(1, 1, 3);
  await game.slide([middle], [{ x: middle.x, y: middle.y - 60 }]);
  await game.hasTitle("playing, 1 s");
  await game.tap(await game.cell(0, 2, 3));
  await game.says("Nobody could be faster!");
  await game.tap("Close");
  await expect(game.button("Result")).toBeAttached();
  await game.tap("Menu");
  await game.tap(/^Sample 3/);
  await game.hasTitle("Sample 3, playing");

  const { width } = await game.board();
  const { x, y } = await game.cell(1, 1, 4);
  const fingers = (gap: number) => [-gap, gap].map((offset) => ({ x: x + offset, y }));
  await game.slide(fingers(40), fingers(60));
  await expect.poll(async () => (await game.board()).width / width).toBeCloseTo(1.5, 1);
  await game.hasTitle("playing, 0 s");
});

test("a drag paints, and a field takes the phone's keyboard", async ({ game, page }) => {
  await game.open();
  await game.tap("More");
  await game.tap("Editor");
  await game.hasTitle("editing, 0 s");
  await game.slide([await game.cell(3, 3, 10)], [await game.cell(3, 6, 10)]);
  await game.hasTitle("editing, 5 s");
  await game.tap("More");
  await game.tap("Details");
  await page.getByLabel("Name").tap();
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.getByLabel("Name").fill("산호초");
  await game.tap("Save");
  await expect.poll(() => game.stored("levels/산호초.ron")).toContain('". S . 1 1 1 1 . . ."');
});
