import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

const PORT = 8417;
const chromium = process.env.CHROMIUM ?? "/usr/bin/chromium";

export default defineConfig({
  testDir: "tests",
  // Without a graphics card, one page wants every core.
  workers: 1,
  // The limits only keep a failure from hanging.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  reporter: "list",
  use: {
    // Under a sub-path, as on most static hosts.
    baseURL: `http://127.0.0.1:${PORT}/dist/`,
    viewport: { width: 1120, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Each test is a first visit, and would fill a cache. offline.spec.ts lets it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: existsSync(chromium) ? chromium : undefined,
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
  webServer: {
    command: `npx tsx tools/serve.ts . ${PORT}`,
    url: `http://127.0.0.1:${PORT}/dist/`,
  },
});
