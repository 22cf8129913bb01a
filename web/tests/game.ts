// The game in a page, driven with real keys, clicks and touches. The page's outline says where things are.

import { test as base, type CDPSession, expect, type Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export class Game {
  readonly faults: string[] = [];
  private session?: CDPSession;

  constructor(readonly page: Page) {
    // Playwright catches choosers only some time after the first listener, and a key could come sooner.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:\d+\//.test(request.url())) {
        this.faults.push(`asked for ${request.url()}`);
      }
    });
  }

  async open(address = ""): Promise<this> {
    await this.page.goto(address);
    return this.started();
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.started();
  }

  private async started(): Promise<this> {
    await expect(this.page.locator("body")).not.toHaveAttribute("data-state", "loading");
    expect(await this.page.locator("#reason").textContent()).toBe("");
    return this;
  }

  async hasTitle(words: string): Promise<void> {
    await expect.poll(() => this.page.title()).toContain(words);
  }

  async says(words: string): Promise<void> {
    await expect(this.page.locator("#status")).toContainText(words);
  }

  async press(keys: string): Promise<void> {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Where something is once it has come to rest. */
  private async placeOf(locator: ReturnType<Page["locator"]>) {
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    if (!box) {
      throw new Error(`${locator} is not on the screen`);
    }
    return box;
  }

  async middleOf(name: string | RegExp): Promise<Point> {
    const { x, y, width, height } = await this.placeOf(this.button(name));
    return { x: x + width / 2, y: y + height / 2 };
  }

  board() {
    return this.placeOf(this.page.locator("#board"));
  }

  async cell(row: number, col: number, cols: number): Promise<Point> {
    const { x, y, width } = await this.board();
    return { x: x + ((col + 0.5) * width) / cols, y: y + ((row + 0.5) * width) / cols };
  }

  async click(name: string | RegExp): Promise<void> {
    const { x, y } = await this.middleOf(name);
    await this.page.mouse.click(x, y);
  }

  /** Presses a button that is behind More. */
  async more(name: string): Promise<void> {
    await this.click("More");
    await this.click(name);
  }

  async tap(target: string | RegExp | Point): Promise<void> {
    const { x, y } = typeof target === "object" && "x" in target ? target : await this.middleOf(target);
    await this.page.touchscreen.tap(x, y);
  }

  /** Puts a finger down at each of `from`, and slides them to `to`. */
  async slide(from: Point[], to: Point[]): Promise<void> {
    const session = await this.devTools();
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async devTools(): Promise<CDPSession> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session;
  }

  stored(path: string): Promise<string> {
    return this.page.evaluate((key) => localStorage.getItem(key) ?? "", `baby-shark/${path}`);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  async choose(key: string, name: string, buffer: Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(key);
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }
}

/** Every test also holds that the page logs no error, and asks no other host for anything. */
export const test = base.extend<{ game: Game }>({
  game: async ({ page }, use) => {
    const game = new Game(page);
    await use(game);
    expect(game.faults).toEqual([]);
  },
});
