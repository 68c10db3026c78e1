// The journeys that matter most, in Chromium, Firefox and WebKit.
import { readFileSync } from "node:fs";
import { expect } from "./support/app.js";
import { test } from "./support/engines.js";
import { DIST, serve } from "./support/server.js";

/** By default, 0.1.0's worker and boot code around a stand-in for its app. `OLD_SITE` names a real build. */
const OLD_SITE = process.env.OLD_SITE ?? "e2e/fixtures/0.1.0";
const OLD_CAMPAIGNS = readFileSync("crates/campaign/tests/campaign/fixtures/format-1/campaigns.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));

test("a job is quoted, saved, shared and rolled, offline", async ({ device, site }) => {
  await device.open(`${site.url}#/focus`, "Foci from a creature");
  await device.expectWorker();
  await device.expectText("#update").toBe("");
  const beforeWorker = site.log.slice(0, site.log.findIndex((path) => path.endsWith("/sw.js")));
  expect(beforeWorker.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  await device.reload();
  await device.expectText("h1").toBe("Foci from a creature");
  expect(await device.run(async () => Boolean(await (await navigator.serviceWorker.ready).update()))).toBe(true);
  site.stop();
  await device.reload();
  await device.fill({ IQ: 5 });
  await device.expectFigures({ Capacity: "600" });

  await device.open("#/campaigns", "Campaigns");
  await device.fill({ "Campaign name": "Banestorm\n" });
  await device.open("#/rapid", "Rapid enchantment");
  await device.fill({ Energy: "1.250", Title: "Sword\n" });
  await device.expectFigures({ Rolls: "25" });
  await device.press("Share");
  const link = await device.link("Link");

  await device.open("#/campaign", "Banestorm");
  await device.reload();
  await device.press("Sword");
  await device.press("Start project");
  await device.fill({ "Dice total": "10\n" });
  await device.expectFigures({ "Energy done": "50" });
  await device.press("Roll for me");
  await device.expectFigures({ "Energy done": "100" });
  await device.reload();
  await device.press("Undo");
  await device.expectFigures({ "Energy done": "50" });

  await device.open(new URL(link).hash, "Sword");
  await device.expectFigures({ Rolls: "25" });

  // Back returns to the same place. Safari has no `scrollend` before 26.2.
  await device.run(() => addEventListener("scrollend", (event) => event.stopImmediatePropagation(), true));
  await device.open("#/rapid/chart", "Odds chart");
  await device.run(() => scrollTo(0, 900));
  await device.expectValue(() => history.state).toBe(900);
  await device.open("#/campaigns", "Campaigns");
  await device.driver.navigate().back();
  await device.expectValue(() => scrollY).toBe(900);
});

test("a campaign goes to another device and back", async ({ device, site }) => {
  // Another origin has its own storage.
  const phone = await serve(DIST);
  const handOver = async (to) => {
    await device.open("#/campaigns", "Campaigns");
    await device.press("Send to another device");
    await device.open(to.url + new URL(await device.link("Hand-over link")).hash, "Yrth");
    await device.press("Take this campaign");
    await device.press("Sword");
  };
  await device.open(`${site.url}#/campaigns`, "Campaigns");
  await device.fill({ "Campaign name": "Yrth\n" });
  await device.open("#/rapid", "Rapid enchantment");
  await device.fill({ Title: "Sword" });
  await device.press("Start project");
  await device.fill({ "Dice total": "10\n" });
  await device.expectFigures({ "Energy done": "50" });

  await handOver(phone);
  await device.fill({ "Dice total": "10\n" });
  await device.expectFigures({ "Energy done": "100" });
  await handOver(site);
  await device.reload();
  await device.expectFigures({ "Energy done": "100" });
  expect(Object.keys(await device.stored())).toHaveLength(1);
  phone.stop();
});

test("release 0.1.0 is upgraded with a second tab open, and keeps everything", async ({ device, site }) => {
  const { driver } = device;
  const before = Object.fromEntries(OLD_CAMPAIGNS.map(({ key, stored }) => [key, stored]));
  site.folder = OLD_SITE;
  await driver.get(site.url);
  await device.expectWorker();
  await device.run((all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)), before);
  const firstTab = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  const secondTab = await driver.getWindowHandle();
  await device.open(`${site.url}#/campaign`, "Campaign 5");

  await driver.switchTo().window(firstTab);
  site.folder = DIST;
  await device.run(() => document.dispatchEvent(new Event("visibilitychange")));
  await device.press("Update now");
  await device.expectText("nav").toContain("Calendar");
  site.stop();
  await device.expectValue(async () => (await caches.keys()).length).toBe(1);

  await device.open("#/campaigns", "Campaigns");
  for (const [index, { pages }] of OLD_CAMPAIGNS.entries()) {
    await device.press(`Open Campaign ${index + 1}`);
    const { route, title, figures } = pages.findLast((page) => page.route.includes("/project/"));
    await device.open(route, title);
    await device.expectFigures(Object.fromEntries(figures.filter(([, value]) => !value.includes("$"))));
    await device.open("#/campaigns", "Campaigns");
  }

  await device.open("#/rapid", "Rapid enchantment");
  await device.fill({ Title: "After the upgrade\n" });
  await device.expectText("main").toContain("Saved to Campaign 5.");
  const after = await device.stored();
  expect(Object.keys(after).toSorted()).toEqual(Object.keys(before));

  await driver.switchTo().window(secondTab);
  if (process.env.OLD_SITE) await device.expectText("main").toContain("newer version");
  // In WebKit, a hidden tab of 0.1.0 can miss the moment at which it would offer the update.
  await device.reload();
  await device.expectText("nav").toContain("Calendar");
  await device.open("#/campaign", "Campaign 5");
  await device.expectText("main").toContain("After the upgrade");
  expect(await device.stored()).toEqual(after);
});
