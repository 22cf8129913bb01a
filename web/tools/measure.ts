// The site's figures for docs/performance.md. `npm run measure`, after `web/build`.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { context } from "esbuild";
import config from "../playwright.config";

const RUNS = 3;
/** The search for a best route takes five seconds. */
const SEARCH_MILLISECONDS = 8000;

const server = await context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
const browser = await chromium.launch(config.use?.launchOptions);

for (let run = 1; run <= RUNS; run++) {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  const files = new Set<string>();
  page.on("request", (request) => files.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  await page.goto(`http://127.0.0.1:${port}/#watch=great-migration&at=0`);
  await page.locator('[data-state="playing"]').waitFor({ timeout: 120_000 });
  const firstFrame = await page.evaluate(() => performance.getEntriesByName("first-frame")[0]?.startTime ?? NaN);
  await page.waitForTimeout(3000);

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
    const bytes = readFileSync(`dist/${file}`);
    return file.endsWith(".gz") ? bytes.length : gzipSync(bytes).length;
  });
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  console.log(
    `download ${megabytes.toFixed(2)} MB, first frame ${(firstFrame / 1000).toFixed(1)} s,`,
    `longest task in the search ${longest === 0 ? "under 50" : longest.toFixed(0)} ms`,
  );
  await page.close();
}
await browser.close();
await server.dispose();
