// What is made in a browser is not lost, and Back leads where it should.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { Game, PHONE, test } from "./game";

const ZED = 'Level(name: "Zed", rows: ["S . . 1"]) // Mine';
const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

async function editZed(game: Game): Promise<void> {
  await game.open();
  await game.press("n");
  await game.hasTitle("editing");
  await game.choose("Control+o", "zed.ron", Buffer.from(ZED));
  await game.hasTitle("Zed, editing, 3 s");
}

async function paint(game: Game, col: number): Promise<void> {
  const { x, y } = await game.cell(0, col, 4);
  await game.page.mouse.click(x, y);
  await game.hasTitle("unsaved");
}

async function save(game: Game, keys = "Control+s"): Promise<void> {
  await game.press(keys);
  await game.says("Saved");
}

test("two tabs keep their own edits and files through copies, reloads and Back", async ({ game, page, context }) => {
  const other = new Game(await context.newPage());
  for (const tab of [game, other]) {
    tab.page.on("dialog", (dialog) => dialog.accept());
    await editZed(tab);
  }
  await paint(other, 1);
  await game.press("e");
  await game.hasTitle("finished in");
  await game.press("Escape");
  await game.hasTitle("editing");
  await paint(game, 2);
  await game.reload();
  await other.reload();
  await other.hasTitle("unsaved");
  await game.hasTitle("unsaved");
  await save(game);
  await save(other);
  await save(other, "Control+Shift+s");
  await expect.poll(() => game.stored("levels/zed.ron")).toContain('["S . 1 1"]) // Mine');
  await expect.poll(() => game.stored("levels/zed-3.ron")).toContain('["S 1 . 1"]) // Mine');
  await other.page.close();

  await page.goBack();
  await game.hasTitle("finished in");
  await page.goBack();
  await game.hasTitle("editing");
  await paint(game, 1);
  await save(game);
  await expect.poll(() => game.stored("levels/zed.ron")).toContain('["S 1 1 1"]) // Mine');
  await expect.poll(() => game.stored("levels/zed-2.ron")).toContain('["S 1 . 1"]');
});

test("an import names what it left out, and full storage is freed by deleting", async ({ game, page }) => {
  const files = { "a.ron": ZED, "b.ron": ZED, "wide.ron": `(rows: ["S${".".repeat(300)}"])` };
  const archive = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  await game.open();
  await game.press("f");
  await game.choose("i", "levels.zip", Buffer.from(archive));
  await game.says("New levels: 2.");
  await game.says("wide.ron: the board is 1×301");
  await page.evaluate(() => {
    for (let length = 2 ** 23, key = 0; length >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(length));
      } catch {
        length /= 2;
      }
    }
  });
  await game.press("Escape m Delete");
  await game.says("no room");
  await game.press("y");
  await game.says("Deleted for good");
  expect([await game.stored("levels/a.ron"), await game.stored("levels/b.ron")]).toEqual(["", ZED]);
});

test("the menu follows another tab, and the questions outlast a reload", async ({ game, context }) => {
  await game.open();
  const other = await new Game(await context.newPage()).open();
  await other.press("Enter");
  await other.hasTitle("playing");
  await other.press("d");
  await expect(game.button("Continue")).toBeAttached();
  await other.page.close();

  await game.press("y");
  await expect(game.button("It hangs")).toBeAttached();
  await expect
    .poll(async () => {
      await game.paste("3");
      await game.press("Enter");
      return game.page.evaluate(() => JSON.parse(history.state).answers[0]);
    })
    .toBe("3");
  await game.reload();
  expect(await game.page.evaluate(() => JSON.parse(history.state).answers[0])).toBe("3");
});

test("a wheel notch zooms by a quarter, and a cut link is explained", async ({ game, page }) => {
  await game.open("#watch=sample-4&at=0");
  const before = await game.board();
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await game.board()).width / before.width).toBeCloseTo(1.25);
  await page.goto("#play");
  await game.says("this link is cut off");
});

test("a font that could not be fetched is reported, and fetched again", async ({ page }) => {
  const game = new Game(page);
  await page.route(/\.(ttf|otf)/, (route) => route.abort());
  await game.open();
  await game.press("l");
  await game.says("could not be fetched");
  await page.unrouteAll();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test.describe("in Safari", () => {
  test.use({ userAgent: SAFARI });

  test("leaving the editor hands over what was saved, until that is turned off", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        sessionStorage.setItem("asked", "yes");
        return false;
      };
    });
    const downloads: Promise<string>[] = [];
    page.on("download", (download) => downloads.push(download.path()));
    await editZed(game);
    await save(game);
    expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");
    await game.press("Escape");
    await game.says("was downloaded");
    await expect.poll(() => downloads.length).toBe(1);
    expect(readFileSync((await downloads[0]) ?? "", "utf8")).toContain("// Mine");

    await game.press("s d");
    await expect(game.button("Download saves: off")).toBeAttached();
    await game.press("Escape e");
    await game.hasTitle("editing");
    await save(game);
    await game.press("Escape");
    await expect(game.button("Endless")).toBeAttached();
    expect(downloads).toHaveLength(1);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rules outlast turning it, and Back closes them", async ({ game, page }) => {
    await game.open();
    await game.tap("More");
    await game.tap("Rules");
    await game.says("Eat smaller fish");
    await expect(game.button("Close")).toBeAttached();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(async () => expect((await game.middleOf("Close")).y).toBeLessThan(390)).toPass();
    await page.evaluate(() => history.back());
    await expect(game.button("More")).toBeAttached();
  });
});
