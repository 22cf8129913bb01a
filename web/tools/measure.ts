// The site's figures for docs/performance.md: `npm run measure`, after `web/build`.
// `npm run measure -- dist OTHER` measures another build by turns with this one.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import config from "../playwright.config";
import { serve } from "./host";

const RUNS = 7;
/** A browser that has only just started is busy with itself. */
const SETTLE_MILLISECONDS = 3000;
/** The search for a best route takes five seconds. */
const SEARCH_MILLISECONDS = 8000;

async function firstVisit(browser: Browser, folder: string, port: number): Promise<string> {
  const page = await browser.newPage({ viewport: config.use?.viewport, serviceWorkers: "block" });
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const files = new Set<string>();
  page.on("request", (request) => files.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  await page.goto(`http://127.0.0.1:${port}/#watch=great-migration&at=0`);
  await page.locator('[data-state="playing"]').waitFor({ timeout: 120_000 });
  const firstFrame = await page.evaluate(() => performance.getEntriesByName("first-frame")[0]?.startTime ?? NaN);
  await page.waitForTimeout(SETTLE_MILLISECONDS);

  const longestTask = page.evaluate(async (milliseconds) => {
    const tasks: number[] = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return Math.max(0, ...tasks);
  }, SEARCH_MILLISECONDS);
  await page.keyboard.press("Tab");
  const longest = await longestTask;

  const sizes = [...files].map((file) => {
    const bytes = readFileSync(join(folder, file));
    return file.endsWith(".gz") ? bytes.length : gzipSync(bytes).length;
  });
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  return [
    `download ${megabytes.toFixed(2)} MB`,
    `first frame ${(firstFrame / 1000).toFixed(2)} s`,
    `longest task in the search ${longest === 0 ? "under 50" : longest.toFixed(0)} ms`,
  ].join(", ");
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
for (let run = 1; run <= RUNS; run++) {
  for (const folder of folders) {
    const server = serve(folder, 0);
    await once(server, "listening");
    // A new one each time, which remembers no shader.
    const browser = await chromium.launch(config.use?.launchOptions);
    console.log(`${folder}: ${await firstVisit(browser, folder, (server.address() as AddressInfo).port)}`);
    await browser.close();
    server.close();
  }
}
