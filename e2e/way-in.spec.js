// The first screen, the bar of every calculator, a campaign's own enchantments and what they can make.
import { audit } from "./support/audit.js";
import { expect, test } from "./support/app.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

test("an item is two taps away, and the game is remembered", async ({ app, page }) => {
  await app.open("#/");
  await expect(app.role("link", "Plan an item")).toBeHidden();
  await app.press("GURPS");
  await expect(app.role("heading", "GURPS")).toBeFocused();
  await app.follow("Plan an item");
  await expect(page).toHaveURL(/#\/item$/);
  await expect(app.role("link", "Campaign")).toBeInViewport({ ratio: 1 });

  await app.follow("Plan");
  await page.reload();
  await expect(app.role("link", "Plan an item")).toBeInViewport();
  await app.press("Change game");
  await app.press("Ars Magica");
  await app.follow("All calculators");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Ars Magica laboratory");
});

test("every task on the first screen but the shop leads to a calculator", async ({ app, page }) => {
  const hashes = (selector) => page.locator(selector).evaluateAll((links) => links.map((link) => link.hash));
  await app.open("#/");
  const tasks = await hashes(".tasks a:not([href*=campaign])");
  await app.open("#/calculators");
  expect(tasks).toHaveLength(12);
  expect(await hashes(".systems a")).toEqual(expect.arrayContaining(tasks));
});

test.describe("before the wasm arrives", () => {
  test.use({ serviceWorkers: "block" });

  test("the first screen works, and does not move afterwards", async ({ app, page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(app.url, { waitUntil: "commit" });
    await app.press("Rhand");
    const task = app.role("link", "Make an augmentation");
    const before = await task.boundingBox();
    release();
    await expect(app.role("button", "Explore a sample campaign")).toBeVisible();
    expect(await task.boundingBox()).toEqual(before);
  });

  test("a bar shows how much has come", async ({ app, page }) => {
    const devtools = await page.context().newCDPSession(page);
    const slowTo = (downloadThroughput) => devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput, uploadThroughput: -1 });
    await devtools.send("Network.enable");
    await slowTo(200_000);
    await page.goto(`${app.url}#/rapid`, { waitUntil: "commit" });
    const share = () => app.role("progressbar", "Loading the app").evaluate((bar) => bar.position);
    await expect.poll(share).toBeGreaterThan(0.02);
    expect(await share()).toBeLessThan(0.9);
    await slowTo(-1);
    await expect(page.locator("output").first()).toBeVisible();
  });
});

test("every calculator keeps its lead figure and its buttons in view", async ({ app, page }) => {
  test.slow();
  await app.open("#/calculators");
  for (const route of await page.locator(".systems a").evaluateAll((links) => links.map((link) => link.hash))) {
    // The item planner opens blank, with no figure.
    if (route === "#/item") continue;
    await app.open(route);
    const start = await app.role("button", "Start project").all();
    for (const top of [0, 99_999]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      for (const part of [page.getByRole("status").first(), app.role("button", "Save to campaign"), app.role("button", "Share"), ...start]) {
        await expect(part, route).toBeInViewport({ ratio: 1 });
      }
    }
    const names = await page.getByRole("status").evaluateAll((all) => all.map((it) => it.ariaLabel));
    expect(new Set(names).size, route).toBe(names.length);
  }
});

test("a folded input shows while it is unusual, and the form stays put while there is no quote", async ({ app }) => {
  await app.open("#/rapid");
  const top = async () => (await app.field("Energy").boundingBox()).y;
  const before = await top();
  await app.fill({ Energy: "" });
  await expect(app.role("button", "1 to fix")).toBeVisible();
  expect(await top()).toBe(before);
  await expect(app.field("Assistants")).toBeHidden();
  await app.press("Flight, by a circle of six");
  await expect(app.main.getByText(/^Assistants \(5\)/)).toBeVisible();
});

test("a campaign shows its own game's things", async ({ app }) => {
  await app.open("#/");
  await app.press("Rhand");
  await app.createCampaign("Orca");
  await app.open("#/campaign/rules");
  await expect(app.role("button", "Rhand cost points")).toBeVisible();
  await expect(app.role("button", "GURPS rapid enchantment")).toHaveCount(0);
  await app.fill({ Game: "GURPS" });
  await expect(app.role("button", "GURPS rapid enchantment")).toBeVisible();
  await app.follow("Plan");
  await expect(app.role("link", "Plan an item")).toBeVisible();
});

test("a typed energy is kept with one tap, corrected, and offered next time", async ({ app }) => {
  for (const Energy of [600, 650]) {
    await app.plan("#/rapid", { Spell: "Minor Healing", Energy });
    await app.press("Keep this energy");
    await expect(app.role("button", "Keep this energy")).toHaveCount(0);
    await app.plan("#/focus/enchant", { Enchantment: "minor healing" });
    await expect(app.field("Energy")).toHaveValue(String(Energy));
  }
  await app.open("#/campaign/enchantments");
  await expect(app.role("link", "Minor Healing")).toHaveCount(1);
});

test.describe("at 320 px, in the dark", () => {
  test.use({ viewport: { width: 320, height: 667 }, colorScheme: "dark" });

  test("pasted rows are previewed, kept, exported and shared", async ({ app, page, stranger }) => {
    await app.open("#/campaign/enchantments");
    await app.fill({ "Paste rows": "Spell\tEnergy\n=Luck\t1,500\nFireball\t900\nWard\tlots" });
    await expect(app.main).toContainText("1 new, 1 changed, 0 the same");
    await expect(app.main).toContainText("Was 800 energy");
    await expect(app.main).toContainText("Line 4, “Ward”");
    await app.press("Add to campaign");
    await expect(app.role("link", "=Luck")).toBeVisible();
    await expect(app.field("Paste rows")).toHaveValue(/Ward/);

    const csv = await app.download("Export CSV");
    expect(csv).toContain("'=Luck,1500");
    await app.press("Share the list");
    await stranger.open(await app.field("Link").inputValue());
    await stranger.press("Add to campaign");
    await expect(stranger.role("link", "Fireball")).toBeVisible();

    await app.press("Undo");
    await expect(app.role("link", "=Luck")).toHaveCount(0);
    await app.upload("Import CSV", "list.csv", csv);
    await expect(app.main).toContainText("1 new, 1 changed, 0 the same");
    await audit(page);
  });

  test("a wyvern's wing leads to Slow Fall, and an enchanter to a known spell", async ({ app, page }) => {
    await app.keep("stock", "Focus", { Name: "Wyvern's wing", "Focus capacity": 1200 });
    await app.follow("Wyvern's wing");
    await expect(page.getByRole("listitem").filter({ has: app.role("button", "Flight") })).toContainText("1,300 energy short");
    await app.press("Slow Fall");
    await expect(app.field("Energy")).toHaveValue("1000");
    await app.expectFigures({ Waste: "200" });

    await app.keep("roster", "Enchanter", { Name: "Mira" });
    await app.follow("Mira");
    await app.press("Acid Ball");
    await expect(app.field("Enchantment 1")).toHaveValue("Acid Ball");

    await app.open("#/focus/material");
    await expect(app.main).toContainText("suits fire");
    await audit(page);
  });
});
