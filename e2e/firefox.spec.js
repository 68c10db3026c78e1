// The main journey in the system's own Firefox, which Puppeteer can drive and Playwright cannot.
import { launch } from "puppeteer-core";
import { expect, test } from "./support/app.js";

test("the main job runs in Firefox, offline too", async ({ site }) => {
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const named = (name) => `[aria-label="${name}"]`;
    const expectText = (selector, text) => expect.poll(() => page.$eval(selector, (it) => it.textContent).catch(String)).toBe(text);
    // Setting the hash only starts a move, and nothing may follow until it has ended.
    const go = async (route, heading) => {
      await page.evaluate((hash) => (location.hash = hash), route);
      await expectText("h1", heading);
    };
    const press = (text) => page.locator(`::-p-xpath(//*[self::button or self::a][.="${text}"])`).click();
    const type = async (name, text) => {
      const input = await page.waitForSelector(`input${named(name)}`);
      await input.evaluate((field) => field.select());
      await input.type(text);
    };
    const expectFigure = (name, text) => expectText(`output${named(name)}`, text);

    await page.goto(`${site.url}#/focus`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    site.stop();
    await page.reload();
    await type("IQ", "5");
    await expectFigure("Capacity", "600");

    await go("#/campaigns", "Campaigns");
    await type("Campaign name", "Banestorm\n");
    await go("#/rapid", "Rapid enchantment");
    await type("Energy", "1.250");
    await expectFigure("Rolls", "25");
    await type("Title", "Sword\n");
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"Sword"');
    await press("Share");
    const link = await (await page.waitForSelector(named("Link"))).evaluate((input) => input.value);

    await go("#/campaign", "Banestorm");
    await page.reload();
    await press("Sword");
    await press("Start");
    await type("Dice total", "10\n");
    await expectFigure("Energy done", "50");

    await go(new URL(link).hash, "Sword");
    await expectFigure("Rolls", "25");
  } finally {
    await browser.close();
  }
});
