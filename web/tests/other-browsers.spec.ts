// A short run in Firefox and in WebKit. Playwright drives only its own builds of those, so this uses WebDriver.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { fixture } from "./judging";

const PORT = 8418;
const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
/** Each verdict differs from the one before, so none can be left over. */
const SOLUTIONS = [
  ["python", fixture("solution.py"), "AC"],
  ["javascript", "console.log(0);", "WA"],
  ["cpp", "int main() { return 1; }", "RE"],
  ["java", 'public class Main { public static void main(String[] a) { System.out.println("0"); } }', "WA"],
] as const;
const started: ChildProcess[] = [];
let browser: WebDriver | undefined;

/** In a window of its own, since neither has WebGL without a display. */
async function open({ driver, capabilities }: (typeof BROWSERS)[keyof typeof BROWSERS]): Promise<WebDriver> {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const env = { ...process.env, DISPLAY: `:${String(await once(xvfb.stdout, "data")).trim()}` };
  started.push(spawn(driver, [`--port=${PORT}`], { env, stdio: "ignore" }), xvfb);
  const server = `http://127.0.0.1:${PORT}`;
  await expect(() => fetch(`${server}/status`)).toPass();
  browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  return browser;
}

test.afterEach(async () => {
  await browser?.quit().catch(() => {});
  for (const child of started.splice(0)) {
    child.kill();
    await once(child, "exit");
  }
});

for (const [name, how] of Object.entries(BROWSERS)) {
  test(`in ${name} a level is finished and kept, and solutions are judged`, async ({ baseURL }) => {
    const page = await open(how);
    const textOf = (selector: string) =>
      page.executeScript<string>("return document.querySelector(arguments[0])?.textContent", selector);

    await page.get(`${baseURL}#play=sample-2`);
    await expect.poll(async () => (await textOf("#status")) + (await textOf("#reason"))).not.toBe("");
    expect(await textOf("#reason")).toBe("");
    await page.actions().sendKeys(Key.ARROW_UP, Key.ARROW_UP, Key.ARROW_RIGHT).perform();
    await expect.poll(() => textOf("#status")).toContain("Nobody could be faster!");
    await page.navigate().refresh();
    await expect.poll(() => textOf("#notes")).toContain("Your record: 3 s");

    await page.get(`${baseURL}judge.html`);
    for (const [language, code, verdict] of SOLUTIONS) {
      // As if it had been typed before a reload, since WebKit's driver can neither paste nor choose a file.
      const kept = { "baby-shark-judge/code": code, "baby-shark-judge/language": language };
      await page.executeScript("Object.assign(sessionStorage, arguments[0])", kept);
      await page.navigate().refresh();
      await expect.poll(() => textOf(".cm-line")).toBe(code.split("\n")[0]);
      await page.findElement(By.id("judge")).click();
      if (await page.findElement(By.id("accept")).isDisplayed()) {
        await page.findElement(By.id("accept")).click();
      }
      await expect.poll(() => page.findElement(By.id("judge")).getAttribute("aria-disabled")).toBe("false");
      const report = (await textOf("#reason")) + (await textOf("#report"));
      expect(await page.findElement(By.id("verdict")).getAttribute("data-verdict"), report).toBe(verdict);
    }
  });
}
