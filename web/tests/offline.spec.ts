// With no network, and from one release to the next. Each test has a host of its own, which it can stop.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { serve } from "../tools/host";
import { Game, test } from "./game";
import { expectReport } from "./judging";

test.use({ serviceWorkers: "allow" });

const ALWAYS_ZERO = {
  python: "print(0)",
  javascript: "console.log(0);",
  c: '#include <stdio.h>\nint main(void) { printf("0"); return 0; }',
  java: 'public class Main { public static void main(String[] a) { System.out.println("0"); } }',
};

/** It serves one release at a time, and no file of any other, under a sub-path. */
async function host() {
  const root = test.info().outputPath("host");
  mkdirSync(`${root}/games`, { recursive: true });
  const publish = (release: string) => {
    rmSync(`${root}/games/shark`, { force: true });
    symlinkSync(resolve(release), `${root}/games/shark`);
  };
  publish("dist");
  const server = serve(root, 0);
  await once(server, "listening");
  const stop = async (page: Page) => {
    server.close().closeAllConnections();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  };
  return { site: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/shark/`, publish, stop };
}

async function untilKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function keptFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url.replace(/.*\/games\/shark\//, ""));
  });
}

function filesOf(release: string, kind: RegExp): string[] {
  const files = readdirSync(release, { recursive: true, encoding: "utf8" });
  return files.filter((file) => kind.test(file) && /\.\w+$/.test(file) && !file.includes("/legal/"));
}

test("it can be installed, and after one visit the game and each language used need no network", async ({ page }) => {
  const { site, stop } = await host();
  await page.goto(`${site}judge.html`);
  for (const source of Object.values(ALWAYS_ZERO)) {
    await expectReport(page, source, "WA");
  }
  await untilKept(page);
  await expect.poll(() => keptFiles(page)).toEqual(expect.arrayContaining(filesOf("dist", /-(python|clang|java)\//)));
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await stop(page);

  const later = await page.context().newPage();
  await page.close();
  await later.goto(`${site}judge.html`);
  for (const source of Object.values(ALWAYS_ZERO)) {
    await expectReport(later, source, "WA");
  }
  const game = await new Game(later).open(`${site}?from=a-friend#play=sample-2`);
  await game.press("w w d");
  await game.says("Nobody could be faster!");
});

/** Another build: its game differs by an empty section, and it has no compilers. */
function buildNextRelease(): string {
  const [bindings, release] = [test.info().outputPath("bindings"), test.info().outputPath("next")];
  cpSync("bindings", bindings, { recursive: true });
  appendFileSync(`${bindings}/game_bg.wasm`, Buffer.from([0, 1, 0]));
  execFileSync("npx", ["tsx", "tools/assemble.ts", bindings, release, "web-quick", "false"]);
  return release;
}

test("a new release is taken up whole, and not while a tab is at work", async ({ page, context }) => {
  const next = buildNextRelease();
  const { site, publish, stop } = await host();
  const scriptOf = (tab: Page) => tab.locator("script[src]").getAttribute("src");
  const game = await new Game(page).open(`${site}#edit=sample-2`);
  await untilKept(page);
  await page.getByRole("textbox", { name: "Name" }).fill("Half done");
  await game.hasTitle("Half done");
  const judge = await context.newPage();
  await judge.goto(`${site}judge.html`);
  await expectReport(judge, ALWAYS_ZERO.python, "WA");
  await expect.poll(() => keptFiles(page)).toEqual(expect.arrayContaining(filesOf("dist", /-python\//)));

  publish(next);
  await judge.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => judge.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await judge.reload();
  await expectReport(judge, ALWAYS_ZERO.javascript, "WA");
  expect([await scriptOf(judge)]).toEqual(filesOf("dist", /-judge\.js$/));
  await game.hasTitle("Half done");
  await judge.close();

  await stop(page);
  page.on("dialog", (question) => question.accept());
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("script[src]")).toHaveAttribute("src", filesOf(next, /-game\.js$/)[0] ?? "");
  await game.hasTitle("Half done");
  expect(filesOf(next, /./)).toEqual(expect.arrayContaining(await keptFiles(page)));
  await page.goto(`${site}judge.html`);
  await expectReport(page, ALWAYS_ZERO.python, "WA");
});
