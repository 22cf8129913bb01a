// What a browser does only for input that comes from the system: a window under Xvfb, and xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, expect, test } from "@playwright/test";
import { Game } from "./game";

test("a real wheel notch zooms by a quarter, and a real Esc turns full screen off", async ({
  baseURL,
  launchOptions,
}) => {
  test.skip(process.platform !== "linux", "it needs Xvfb");
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp"]);
  try {
    const [number] = await once(server.stdout, "data");
    const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
    const xdotool = (line: string) => execFileSync("xdotool", line.split(" "), { env });
    const args = [...(launchOptions.args ?? []), "--window-size=1000,800", "--window-position=0,0"];
    const browser = await chromium.launch({ ...launchOptions, headless: false, args, env });
    const page = await browser.newPage({ baseURL, viewport: null });
    const game = await new Game(page).open("#watch=sample-4&at=0");

    const { width } = await game.board();
    xdotool("mousemove 390 390 sleep 0.5 mousemove 400 400 click 1 sleep 0.5 click 4");
    await expect.poll(async () => (await game.board()).width / width).toBeCloseTo(1.25);

    xdotool("key Escape sleep 1 key s sleep 1 key f");
    await expect(game.button("Full screen: on")).toBeAttached();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    xdotool("sleep 1 key Escape");
    await expect(game.button("Full screen: off")).toBeAttached();
    await browser.close();
  } finally {
    server.kill();
  }
});
