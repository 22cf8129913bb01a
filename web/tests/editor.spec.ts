// Making levels, and taking them elsewhere.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { Game, test } from "./game";

const REEF = 'Level(name: "Reef", rows: ["S . 1"])';

test("a level is painted, named, shared and opened in a fresh profile", async ({ game, page, browser }) => {
  await game.open();
  await game.press("n");
  await game.hasTitle("editing, 0 s");
  const fish = await game.cell(3, 4, 10);
  await page.mouse.click(fish.x, fish.y);
  await game.hasTitle("editing, 3 s");

  const font = page.waitForResponse(/Pretendard/);
  await game.press("Tab");
  await page.keyboard.type("<img src=x> ");
  const inputMethod = await game.devTools();
  await inputMethod.send("Input.insertText", { text: "바" });
  await inputMethod.send("Input.imeSetComposition", { text: "다", selectionStart: 1, selectionEnd: 1 });
  await game.more("Share");
  await game.says("Copied a link");
  expect((await font).ok()).toBe(true);

  const friend = await new Game(await (await browser.newContext()).newPage()).open(await game.clipboard());
  await friend.hasTitle("<img src=x> 바다, playing, 0 s");
  await friend.press("d d d");
  await friend.says("Nobody could be faster!");
  expect(friend.faults).toEqual([]);
  await friend.page.context().close();
});

test("leaving with unsaved edits asks first, and a reload keeps them", async ({ game, page }) => {
  await game.open();
  await game.press("n");
  await game.hasTitle("editing");
  await game.paste(REEF);
  await game.hasTitle("Reef, editing, 2 s, unsaved");
  await page.goBack();
  await game.says("Save your edits?");
  await game.press("Escape");
  await expect(page).toHaveURL(/#edit=bs2_/);

  const asked: string[] = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.accept();
  });
  await game.reload();
  expect(asked).toEqual(["beforeunload"]);
  await game.hasTitle("Reef, editing, 2 s, unsaved");
  await game.press("Control+c");
  await expect.poll(() => game.clipboard()).toContain('"S . 1"');
  const download = page.waitForEvent("download");
  await game.more("Download");
  expect((await download).suggestedFilename()).toBe("reef.ron");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("expected_seconds: 2");
});

test("files are opened, dropped, exported and imported", async ({ game, page }) => {
  await game.open();
  await game.press("f");
  await game.choose("o", "reef.ron", Buffer.from(`\uFEFF${REEF}`, "utf16le"));
  await game.hasTitle("Reef, finished in 2 s");
  await game.press("Tab d d e Control+s");
  await game.says("Saved");
  await game.press("Escape f");
  const download = page.waitForEvent("download");
  await game.press("x");
  const archive = readFileSync(await (await download).path());

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.press("f");
  await game.choose("i", "baby-shark.zip", archive);
  await game.says("New records: 1. New levels: 1.");
  await game.press("m");
  await expect(game.button(/^Reef \d stars? 2 s/)).toBeAttached();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["9 7\n0 0\n"], "broken.txt"));
    return transfer;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await game.says("broken.txt:1:3: there is no fish of size 7");
});

test("each kind of picture is downloaded", async ({ game, page }) => {
  await game.open("#watch=sample-2&at=1");
  for (const [button, start] of [
    ["PNG", "\x89PNG"],
    ["SVG", "<svg"],
    ["GIF", "GIF8"],
  ] as const) {
    await game.more("Picture");
    const download = page.waitForEvent("download");
    await game.click(button);
    expect((await download).suggestedFilename()).toBe(`sample-2.${button.toLowerCase()}`);
    expect(readFileSync(await (await download).path(), "latin1").slice(0, 4)).toBe(start);
  }
});

test("a zipped pack becomes a chapter, and is exported whole", async ({ game, page }) => {
  const pack = { "reefs/pack.ron": strToU8('Pack(name: "Reef riddles")'), "reefs/a.ron": strToU8(REEF) };
  await game.open();
  await game.press("f");
  await game.choose("i", "reefs.zip", Buffer.from(zipSync(pack)));
  await game.says("New levels: 1.");
  await game.press("m PageDown");
  await expect(game.button("Reef riddles 0/3")).toBeAttached();
  await game.press("f");
  const download = page.waitForEvent("download");
  await game.press("x");
  const exported = unzipSync(readFileSync(await (await download).path()));
  expect(Object.keys(exported)).toEqual(["progress.ron", "levels/reefs/a.ron", "levels/reefs/pack.ron"]);
});
