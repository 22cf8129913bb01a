// The judge's page, as a student uses it.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

export const fixture = (name: string) => readFileSync(`../tests/fixtures/${name}`, "utf8");

/** With a real paste, which is also how the page learns the language. */
export async function paste(page: Page, source: string): Promise<void> {
  await page.bringToFront();
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.locator("#code").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** Playwright would fill the hidden input sooner than a student could reach its button. */
export async function openFile(page: Page, name: string, source: string): Promise<void> {
  await expect(page.locator("#open")).toBeVisible();
  await page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await expect(page.locator("#file")).toHaveValue("");
}

/** By its start, since the editor draws only the lines in sight. */
export async function expectCode(page: Page, source: string): Promise<void> {
  await expect(page.locator(".cm-line").first()).toHaveText(source.split("\n")[0] ?? "");
}

/** Presses Judge, agrees to any download, and waits for the end. */
export async function judge(page: Page): Promise<void> {
  await page.locator("#judge").click();
  if (await page.locator("#accept").isVisible()) {
    await page.locator("#accept").click();
  }
  await expect(page.locator("#judge")).toHaveAttribute("aria-disabled", "false", { timeout: 240_000 });
  await expect(page.getByRole("alert")).toBeHidden({ timeout: 1 });
}

export async function expectReport(page: Page, source: string, verdict: string, ...words: string[]): Promise<void> {
  await paste(page, source);
  await judge(page);
  const report = await page.locator("#report").textContent();
  expect(await page.locator("#verdict").getAttribute("data-verdict"), report ?? "").toBe(verdict);
  for (const part of words) {
    expect(report).toContain(part);
  }
}
