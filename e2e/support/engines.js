// The system's own Chromium, Firefox and WebKit, through WebDriver. Playwright drives only its own builds of the last two.
import { Builder, By, Key } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { expect, test as base } from "./app.js";

const { CHROMIUM, CHROMIUM_DRIVER, FIREFOX, FIREFOX_DRIVER, WEBKIT_DRIVER } = process.env;

/** Each lends out what starts its browser, with a new profile. */
const ENGINES = {
  async chromium(lend) {
    const options = new chrome.Options().addArguments("--headless", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (CHROMIUM) options.setChromeBinaryPath(CHROMIUM);
    if (process.getuid?.() === 0) options.addArguments("--no-sandbox");
    await lend(new Builder().forBrowser("chrome").setChromeOptions(options).setChromeService(new chrome.ServiceBuilder(CHROMIUM_DRIVER || undefined)));
  },

  async firefox(lend) {
    const options = new firefox.Options().addArguments("--headless");
    if (FIREFOX) options.setBinary(FIREFOX);
    await lend(new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(new firefox.ServiceBuilder(FIREFOX_DRIVER || undefined)));
  },

  async webkit(lend) {
    const port = await findFreePort();
    const service = new DriverService(WEBKIT_DRIVER, { port, args: [`--port=${port}`], hostname: "127.0.0.1" });
    try {
      await lend(new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }));
    } finally {
      await service.kill();
    }
  },
};

/** Nothing in WebDriver waits by itself. */
const eventually = (step) => expect(step).toPass({ timeout: 20_000, intervals: [100] });

/** The app in the tab that is in front. Its methods are named as `App`'s are. */
class Device {
  constructor(driver) {
    this.driver = driver;
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** A matcher for what a script gives, tried until it holds. */
  expectValue(script, ...values) {
    return expect.poll(() => this.run(script, ...values).catch(String), { timeout: 20_000, intervals: [100] });
  }

  expectText(selector) {
    return this.expectValue((it) => document.querySelector(it)?.textContent ?? "", selector);
  }

  async expectFigures(figures) {
    for (const [name, text] of Object.entries(figures)) await this.expectText(`output[aria-label="${name}"]`).toBe(text);
  }

  /** Opens an address, or a route of the open site, and waits for its heading. */
  async open(address, heading) {
    if (address.startsWith("#")) await this.run((hash) => void (location.hash = hash), address);
    else await this.driver.get(address);
    await this.expectText("h1").toBe(heading);
  }

  /** Firefox's driver would go round the service worker. */
  async reload() {
    await this.run(() => void (window.leaving = setTimeout(() => location.reload())));
    await this.expectValue(() => "leaving" in window).toBe(false);
  }

  /** Presses a button or follows a link. */
  press(name) {
    const named = By.xpath(`//*[self::button or self::a][@aria-label="${name}" or normalize-space()="${name}"]`);
    return eventually(async () => (await this.#inView(named)).click());
  }

  /** Types over fields, by name. A newline presses Enter. */
  async fill(values) {
    for (const [name, value] of Object.entries(values)) {
      await eventually(async () => {
        const field = await this.#inView(By.css(`input[aria-label="${name}"]`));
        await this.run((it) => [it.focus(), it.select()], field);
        await field.sendKeys(String(value).replace("\n", Key.ENTER));
      });
    }
  }

  /** The link in a read-only field. */
  async link(name) {
    const read = (label) => document.querySelector(`[aria-label="${label}"]`)?.value ?? "";
    await this.expectValue(read, name).toContain("#/");
    return this.run(read, name);
  }

  /** The stored campaigns, by key. */
  stored() {
    return this.run(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(":campaign:"))));
  }

  async expectWorker() {
    await this.expectValue(() => navigator.serviceWorker.controller?.state).toBe("activated");
  }

  /** WebDriver would scroll it only to the edge, under the menu. */
  async #inView(locator) {
    const element = await this.driver.findElement(locator);
    await this.run((it) => it.scrollIntoView({ block: "center" }), element);
    return element;
  }
}

export const test = base.extend({
  /** The app in the engine that the project names. */
  device: async ({ browserName }, use) => {
    test.skip(browserName === "webkit" && !WEBKIT_DRIVER, "WebKitGTK is not installed.");
    test.slow();
    await ENGINES[browserName](async (builder) => {
      const driver = await builder.build();
      await use(new Device(driver));
      await driver.quit();
    });
  },
});
