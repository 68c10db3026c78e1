// A phone-sized tab in a fresh profile, and ways to time what happens in it.
/// <reference path="./globals.d.ts" />
import { installProbe } from "./probe.js";

/** @typedef {import("@playwright/test").Browser} Browser */

/** How many times slower a cheap phone's CPU is taken to be. */
export const SLOWDOWN = 4;

export class Tab {
  /** @param {Browser} browser @param {string} url @param {"allow" | "block"} serviceWorkers */
  static async create(browser, url, serviceWorkers = "block") {
    const context = await browser.newContext({ viewport: { width: 360, height: 740 }, serviceWorkers });
    await context.addInitScript(installProbe);
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page), url);
  }

  /** @param {import("@playwright/test").Page} page @param {import("@playwright/test").CDPSession} devtools @param {string} url */
  constructor(page, devtools, url) {
    this.page = page;
    this.devtools = devtools;
    this.url = url;
  }

  close() {
    return this.page.context().close();
  }

  /**
   * Slows the CPU for a measurement, so that setting it up need not be slow too.
   * @template T
   * @param {() => Promise<T>} measure
   */
  async slowly(measure) {
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const result = await measure();
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return result;
  }

  /** Waits for any search to end, and for the screen to stand still. */
  settle() {
    return this.page.evaluate(() => probe.settle());
  }

  /** @param {string} route */
  async open(route) {
    await this.page.goto(this.url + route);
    await this.page.locator("h1").waitFor();
    await this.settle();
  }

  /** Loads the page afresh, and times its first figure. @param {string} route */
  async load(route) {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + route, { waitUntil: "commit" });
    return this.page.evaluate(() => probe.loaded);
  }

  /** The routes of the calculators that the app lists. */
  async calculators() {
    await this.open("#/calculators");
    return this.page.locator(".systems a").evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
  }

  /** @param {string} name */
  field(name) {
    return this.page.locator(`[name="${name}"]`);
  }

  /** @param {Record<string, string | number>} values */
  async fill(values) {
    for (const toggle of await this.page.locator(".inputs-card .phone-only > .fold-toggle").all()) {
      if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.press("Enter");
    }
    for (const [name, value] of Object.entries(values)) await this.field(name).fill(String(value));
  }

  /** Presses a key, and times the answer. @param {string} key @param {string} [awaited] Text that ends the answer. */
  async key(key, awaited) {
    await this.settle();
    await this.page.keyboard.press(key);
    return this.page.evaluate((text) => probe.answered(text), awaited);
  }

  /** Presses a button or a link by keyboard, which the double-tap guard lets through. @param {string} name @param {string} [awaited] */
  async press(name, awaited) {
    const named = { name, exact: true };
    await this.page.getByRole("button", named).or(this.page.getByRole("link", named)).first().focus();
    return this.key("Enter", awaited);
  }

  /** Types one key over the last character of a field. @param {string} name @param {string} key */
  async retype(name, key) {
    await this.page.evaluate((wanted) => {
      const field = /** @type {HTMLInputElement} */ (document.getElementsByName(wanted)[0]);
      field.focus();
      field.setSelectionRange(field.value.length - 1, field.value.length);
    }, name);
    return this.key(key);
  }

  /** Imports a campaign, and gives the time until the page says so. @param {string} text */
  async importCampaign(text) {
    await this.page.getByLabel("Import campaign").setInputFiles({ name: "bench.json", mimeType: "application/json", buffer: Buffer.from(text) });
    return this.page.evaluate(() => probe.answered("Imported"));
  }
}
