// No campaign is ever lost, whatever the browser does.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./support/app.js";

const FROZEN = readFileSync("crates/campaign/tests/campaign/fixtures/format-1/export.json", "utf8").trim();

async function saveSword(app, title = "Sword") {
  await app.plan("#/rapid", { Energy: 250 });
  await app.save(title);
}

test("a full store shows an alert, keeps the old save and exports the edit", async ({ app, page }) => {
  await saveSword(app);
  await app.fillStorage();
  const before = await app.stored();
  await app.save("Shield");
  await expect(app.alert.first()).toContainText("storage is full");
  expect(await app.stored()).toEqual(before);
  expect(await app.download("Export now")).toMatch(/Sword.*Shield/);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await app.press("Try saving again");
  await page.reload();
  await app.open("#/campaign");
  await expect(app.role("link", "Shield")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("with storage blocked, the calculators work and a campaign can be exported", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await saveSword(app);
  await app.expectFigures({ Rolls: "5" });
  await expect(app.alert.first()).toContainText("blocks storage");
  expect(await app.download("Export now")).toContain("Sword");

  await app.open(await app.share());
  await app.press("Edit a copy");
  await expect(app.field("Title")).toHaveValue("Sword");
});

for (const [fault, spoil, cause] of [
  ["damaged", (text) => text.slice(0, -20), "cut off"],
  ["newer", (text) => text.replace(/"version":\d+/, '"version":99'), "newer version"],
]) {
  test(`a ${fault} campaign is left untouched and can be downloaded`, async ({ app, page }) => {
    await app.createCampaign("Old");
    await saveSword(app);
    const [key, text] = Object.entries(await app.stored()).find(([, value]) => value.includes("Sword"));
    await app.createCampaign("Other");
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
    await page.reload();

    await expect(app.alert).toContainText(cause);
    expect(await app.download("Download it")).toBe(spoil(text));
    await saveSword(app, "Shield");
    await expect(app.main).toContainText("Saved to Other.");
    expect((await app.stored())[key]).toBe(spoil(text));
  });
}

test("two tabs see each other's changes and keep both", async ({ app, page, context }) => {
  await app.createCampaign("Shared");
  const other = new App(await context.newPage(), app.url);
  await other.plan("#/rapid", { Energy: 400 });
  await saveSword(app);
  await app.open("#/campaign");
  await other.save("Shield");
  await expect(app.role("link", "Shield")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("link", { name: /^S(word|hield)$/ })).toHaveCount(2);
});

test("a backup of everything restores a wiped browser, and its date shows", async ({ app, page }) => {
  await app.createCampaign("First");
  await app.upload("Import campaign", "frozen.json", `\uFEFF${JSON.stringify(JSON.parse(FROZEN), null, 2).replaceAll("\n", "\r\n")}`);
  await expect(app.main).toContainText(/Imported Everything: \d+ quotes, \d+ projects/);
  const backup = await app.download("Back up all campaigns");
  await expect(app.main).not.toContainText("Last backup");
  await app.press("I have the file");
  await expect(app.main).toContainText(`Last backup: ${new Date().toDateString()}`);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.upload("Import campaign", "backup.json", backup);
  await expect(app.main).toContainText("Imported First");
  const stored = await app.stored();
  for (let load = 0; load < 10; load += 1) await page.reload().then(() => app.heading.waitFor());
  expect(await app.stored()).toEqual(stored);
  expect(await app.download("Back up all campaigns")).toBe(backup);
});

test("a backup is asked for a week after a change", async ({ app, page }) => {
  await saveSword(app);
  await page.clock.setFixedTime(Date.now() + 8 * 24 * 60 * 60 * 1000);
  await app.open("#/campaign");
  expect(await app.download("Back up now")).toContain("Sword");
  await expect(app.main).toContainText("A backup is due");
  await app.press("I have the file");
  await expect(app.main).not.toContainText("A backup is due");
});

test("a bad file is refused with its cause, and changes nothing", async ({ app }) => {
  await app.createCampaign("Kept");
  const before = await app.stored();
  for (const [text, cause] of [
    [FROZEN.slice(0, 5000), "cut off"],
    ["IQ,HT", "not an Enchantry file"],
    [Buffer.from(FROZEN.replace("Everything", "Café"), "latin1"), "not UTF-8"],
  ]) {
    await app.upload("Import campaign", "bad.json", text);
    await expect(app.alert).toContainText(cause);
  }
  // The file is made in the page, since sending it 50 MB is slow.
  await app.page.getByLabel("Import campaign").evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(50_000_001)], "huge.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  await expect(app.alert).toContainText("50 MB");
  expect(await app.stored()).toEqual(before);
});

test("a deleted campaign can be brought back", async ({ app }) => {
  await app.createCampaign("Doomed");
  await app.press("Delete Doomed");
  await app.press("Yes, go ahead");
  await expect(app.role("button", "Open Doomed")).toHaveCount(0);
  await app.press("Undo");
  expect(Object.values(await app.stored()).join()).toContain("Doomed");
});

test("a panic's message is in the console and on the rescue screen", async ({ stranger }) => {
  const { page } = stranger;
  await page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new Error("No entropy");
    };
  });
  const logged = page.waitForEvent("console", (message) => message.text().includes("random numbers"));
  await saveSword(stranger);
  await expect(stranger.heading).toHaveText("Enchantry has stopped");
  await expect(stranger.main).toContainText(/panicked at .*random numbers/s);
  await logged;
});

test("if the wasm fails to load or traps, a plain page hands over the data", async ({ app, page }) => {
  await saveSword(app);
  await app.open("#/campaign");
  await app.press("Player view");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await expect(app.heading).toHaveText("Enchantry has stopped");

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await app.press("Reload");
  await page.waitForLoadState();
  await expect(app.alert).toContainText("could not load");
  await expect(app.main.getByRole("link")).toHaveCount(0);
  await app.press("I am the GM: show the downloads");
  const rescued = await app.download("Download campaign 1");

  await page.unrouteAll();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.open("#/campaigns");
  await app.upload("Import campaign", "rescued.json", rescued);
  await expect(app.main).toContainText("1 quote,");
});
