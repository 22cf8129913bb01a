// Browsers that lack something.

import { expect } from "@playwright/test";
import { test } from "./game";

test("without WebGL2 the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("");
  await expect(page.getByText("needs WebGL2")).toBeVisible();
});

test("a download that fails, or is cut off, is explained", async ({ page }) => {
  for (const answer of [{ status: 404 }, { body: Buffer.from([0x1f, 0x8b, 8, 0]) }]) {
    await page.route(/game\.wasm/, (route) => route.fulfill(answer));
    await page.goto("");
    await expect(page.getByText("could not be loaded")).toBeVisible();
  }
});

test("with storage forbidden the game runs and says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.open("#play=sample-2");
  await game.says("does not let the page keep anything");
  await game.press("w w d");
  await game.says("Nobody could be faster!");
});

test("with storage full, and no clipboard, the game runs and says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // The next, smaller one may fit.
      }
    }
  });
  await game.open("#play=sample-2");
  await game.says("storage is full");
  await game.press("l");
  await expect(page.locator("#clipboard-text")).toHaveValue(/dist\/#play=sample-2$/);
  await page.getByRole("button", { name: "Done" }).click();
  await game.press("w w d");
  await game.says("Nobody could be faster!");
});
