// The main job from end to end: rate, quote, save, share, and all of it offline.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, test } from "./support/app.js";

const SWORD = { Energy: 250, "Object price": 2000, Skill: 15, Interval: "Weekly" };
const FIGURES = { "Guaranteed price": "$3,195", Rolls: "5", Flawless: "78.9%" };

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the main job runs with the server gone", async ({ app, page, site, stranger }) => {
    await app.open("#/");
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    await stranger.open("#/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await page.reload();

    await app.plan("#/focus", { IQ: 10, HT: 12, HP: 18, "Magical beast": true });
    await app.press("Add advantage");
    await app.fill({ "Advantage 1 points": 40 });
    await app.expectFigures({ Capacity: "1,800", "Advantage 1 capacity": "2,200" });

    await app.open("#/help/rapid");
    await expect(app.main.getByRole("article")).toContainText("House rules");

    await app.createCampaign("Banestorm");
    await app.plan("#/rapid", SWORD);
    await app.expectFigures(FIGURES);
    await app.save("The captain's sword");
    const link = await app.share();
    expect(link.length).toBeLessThan(300);

    await page.reload();
    await app.open("#/campaign");
    await app.follow("The captain's sword");
    await app.fill({ Energy: 400 });
    await app.save("The captain's best sword");
    await app.open("#/campaigns");
    const exported = await app.download("Export campaign");
    await app.open("#/campaign");
    await app.press("Delete The captain's best sword");
    await page.reload();
    await expect(app.heading).toHaveText("Banestorm");
    await expect(app.role("link", "The captain's best sword")).toHaveCount(0);

    await app.open("#/campaigns");
    await app.upload("Import campaign", "backup.json", exported);
    await app.press("Go back to this copy");
    await app.open("#/campaign");
    await app.follow("The captain's best sword");
    await app.expectFigures({ Rolls: "8" });

    await stranger.open(link);
    await stranger.expectFigures(FIGURES);
    expect(await stranger.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    await stranger.press("Edit a copy");
    await expect(stranger.field("Energy")).toHaveValue("250");
    await expect(stranger.field("Title")).toHaveValue("The captain's sword");
  });
});

test("every calculator saves and shares, and its link gives the same figures", async ({ app, page, stranger }) => {
  test.slow();
  await app.open("#/calculators");
  const routes = await page.locator(".systems a").evaluateAll((links) => links.map((link) => link.hash));
  expect(routes.length).toBeGreaterThan(20);
  for (const route of routes) {
    await app.open(route);
    await app.save(`Quote ${route}`);
    const link = await app.share();
    expect(link, route).toMatch(/^[^%]{1,298}[a-z0-9]$/);
    await stranger.open(link);
    await expect(stranger.page.getByRole("status")).toHaveText(await page.getByRole("status").allTextContents());
  }
  await app.open("#/campaign");
  await expect(page.getByRole("link", { name: /^Quote #/ })).toHaveCount(routes.length);
  await app.fill({ Search: "rhand ORDER" });
  await expect(page.getByRole("link", { name: /^Quote #/ })).toHaveText(["Quote #/rhand/order"]);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("numbers are read as meant, and no figure outlives its inputs", async ({ app, page }) => {
    await app.plan("#/rapid", { ...SWORD, Energy: "1,000", "Object price": "6,25" });
    await app.expectFigures({ Rolls: "20", "Attempt cost": "$3,006" });
    await expect(app.field("Object price")).toHaveAccessibleDescription(/6\.25/);
    for (const bad of ["", "0.125", "1e3", "99999999999"]) {
      await app.fill({ Energy: bad });
      await expect(app.field("Energy")).toHaveAttribute("aria-invalid", "true");
      await expect(app.field("Energy")).toHaveValue(bad);
      await expect(page.getByRole("status")).toHaveCount(0);
    }
    await app.fill({ Energy: "1.001" });
    await app.expectFigures({ Rolls: "21" });
  });
});

test("a half-typed form survives Back and a reload", async ({ app, page }) => {
  await app.plan("#/rapid", { Energy: "1,2,", Skill: 17, Title: "Half done" });
  await app.follow("Help");
  await expect(app.heading).toHaveText("Using Enchantry");
  await page.goBack();
  // A reload would cancel a Back that is still under way.
  await expect(app.field("Energy")).toHaveValue("1,2,");
  await page.reload();
  await expect(app.field("Energy")).toHaveValue("1,2,");
  await expect(app.field("Skill")).toHaveValue("17");
  await expect(app.field("Title")).toHaveValue("Half done");
});

test("a keystroke survives a reload in the same task", async ({ app, page }) => {
  await app.plan("#/rapid");
  const reloaded = page.waitForEvent("load");
  await app.field("Energy").evaluate((input) => {
    input.value = "777";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await expect(app.field("Energy")).toHaveValue("777");
});

test("Back returns to the same place, and a new visit starts at the top", async ({ app, page }) => {
  const top = () => page.evaluate(() => scrollY);
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/rapid");
  await app.role("button", "The working").waitFor();
  await page.evaluate(() => scrollTo(0, 1500));
  await page.waitForFunction(() => history.state === 1500);
  await app.open("#/open");
  await page.reload();
  await app.heading.waitFor();
  await page.goBack();
  await expect.poll(top).toBe(1500);

  await app.open("#/open");
  await app.open("#/rapid");
  await app.role("button", "The working").waitFor();
  expect(await top()).toBe(0);
});

test("a link keeps its own house rules, and leaves a used profile as it was", async ({ app, stranger }) => {
  await stranger.createCampaign("Slow house");
  await stranger.follow("Campaign");
  await stranger.follow("House rules");
  await stranger.press("GURPS rapid enchantment");
  await stranger.fill({ "Half rate": true });
  await stranger.press("Save house rules");
  await stranger.plan("#/rapid", SWORD);
  await stranger.expectFigures({ Rolls: "10" });
  const [slow, before] = [await stranger.share(), await stranger.stored()];

  await app.plan("#/rapid", SWORD);
  await stranger.open(`${await app.share()}).`);
  await stranger.expectFigures(FIGURES);
  expect(await stranger.stored()).toEqual(before);

  await app.open(slow);
  await app.expectFigures({ Rolls: "10" });
  await expect(app.main).toContainText("House rules: Half rate (yes).");
});

test("a damaged link shows an alert and no figures, and a pasted one opens", async ({ app, page }) => {
  await app.plan("#/rapid", SWORD);
  const link = await app.share();
  for (const damaged of [link.slice(0, -1), link.replace(/(#\/q\/.{9})./, "$1~"), `${app.url}#/q/`]) {
    await app.open(damaged);
    await expect(app.alert).toBeVisible();
    await expect(page.getByRole("status")).toHaveCount(0);
  }
  await app.open("#/");
  await app.follow("Paste a link");
  await app.fill({ "Paste a link": `Here it is: ${link}. See you on Friday` });
  await app.press("Open link");
  await app.expectFigures(FIGURES);
});

test("a quote travels as a QR code, chat text and the share sheet", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.sent = url)));
  const title = "<img src=x> **@everyone** 🗡 חרב";
  await app.plan("#/rapid", { ...SWORD, Title: title });
  const link = await app.share();

  const pixels = await app.role("img", "QR code of the link").evaluate((svg) => {
    const side = svg.viewBox.baseVal.width * 4;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(4, 4);
    pen.fillStyle = "black";
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return { side, data: [...pen.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.data), pixels.side, pixels.side).data).toBe(link);

  await app.press("Copy as text");
  await expect(app.main).toContainText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("Guaranteed price: $3,195");
  expect(text).not.toMatch(/@everyone|\*\*/);
  expect(text.endsWith(link)).toBe(true);
  await app.press("Send…");
  expect(await page.evaluate(() => window.sent)).toBe(link);

  await app.open(link);
  await expect(app.heading).toHaveText(title);
  await expect(app.main.locator("img")).toHaveCount(0);
});

test("a link too long for chat offers a file, which opens the same quote", async ({ app, stranger }) => {
  const noise = (seed) => Array.from({ length: 100 }, (_, at) => String.fromCodePoint(0x4e00 + ((seed * 7919 + at * at * 104729) % 20000))).join("");
  await app.plan("#/focus", { IQ: 10, HT: 12, HP: 18 });
  for (let row = 1; row <= 8; row += 1) {
    await app.press("Add advantage");
    await app.fill({ [`Advantage ${row} name`]: noise(row), [`Advantage ${row} points`]: row });
  }
  expect((await app.share()).length).toBeGreaterThan(2000);
  const file = await app.download("Download as a file");
  await stranger.open("#/open");
  await stranger.upload("Open a file", "quote.json", file);
  await stranger.expectFigures({ Capacity: "180", "Advantage 8 capacity": "260" });
});

test("a released link to each screen opens with the headline that it was sent with", async ({ app, page }) => {
  const lines = readFileSync("crates/campaign/tests/campaign/fixtures/format-1/links.jsonl", "utf8").trim().split("\n");
  const routes = new Map(lines.map((line) => JSON.parse(line)).map(({ of, route }) => [of, route]));
  for (const [of, route] of routes) {
    await app.open(route);
    await expect(page.getByRole("status").first(), of).toBeVisible();
    await expect(app.main, of).not.toContainText("when this was sent. Today");
  }
});

test("edits to a saved quote can be discarded, or go to a copy and leave it alone", async ({ app }) => {
  await app.plan("#/rapid", SWORD);
  await app.save("Original");
  await app.open("#/campaign");
  await app.follow("Original");
  await app.fill({ Energy: 999 });
  await app.press("Discard them");
  await expect(app.field("Energy")).toHaveValue("250");

  await app.fill({ Energy: 500, Title: "Copy" });
  await app.press("Save as a copy");
  await expect(app.heading).toHaveText("Copy");
  await app.open("#/campaign");
  await app.follow("Original");
  await expect(app.field("Energy")).toHaveValue("250");
});

test("unsaved house rules stay with their own campaign", async ({ app }) => {
  for (const name of ["First", "Second"]) {
    await app.createCampaign(name);
    await app.open("#/campaign/rules");
    await app.press("GURPS rapid enchantment");
    await expect(app.field("Half rate")).not.toBeChecked();
    await app.fill({ "Half rate": true });
  }
});
