// What the players may see, and nothing more.
import { App, PHONE, expect, startSword, test } from "./support/app.js";

test.use(PHONE);

test("player view, print and the players' export show no secret", async ({ app, page, stranger }) => {
  const secret = /quirk|fatal|curse|botch/i;
  await startSword(app);
  await app.record(16, 17);
  expect(await app.main.innerText()).toMatch(secret);
  await page.emulateMedia({ media: "print" });
  expect(await app.main.innerText()).not.toMatch(secret);
  await app.expectFigures({ "Energy done": "100 of 250" });
  await page.emulateMedia({ media: "screen" });

  await app.press("Player view");
  await page.reload();
  await app.expectFigures({ "Energy done": "100 of 250" });
  expect(await app.main.textContent()).not.toMatch(secret);
  await app.follow("Stock");
  await app.follow("Sword");
  await expect(app.main).toContainText("not a lock");
  expect(await app.main.textContent()).not.toMatch(secret);

  await app.open("#/campaigns");
  const file = await app.download("Export for players");
  expect(file).not.toMatch(secret);
  await stranger.open("#/campaigns");
  await stranger.upload("Import campaign", "players.json", file);
  await stranger.expectFigures({ "Energy done": "100 of 250" });
  expect(await stranger.stored()).toEqual({});

  await stranger.follow("Help");
  await stranger.role("heading", "Using Enchantry").waitFor();
  await stranger.page.goBack();
  await stranger.expectFigures({ "Energy done": "100 of 250" });
});

test("the players' code fills the screen by itself", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startSword(app);
  await app.record(10, 16, 17);
  await app.press("Share with players");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("img", { name: "QR code of the link" })).toBeInViewport({ ratio: 1 });
  await expect(dialog).not.toContainText(/quirk|fatal/i);
  const cover = await dialog.evaluate((it) => [it.matches(":modal"), it.offsetWidth === document.body.offsetWidth, it.offsetHeight, getComputedStyle(it).backgroundColor]);
  expect(cover).toEqual([true, true, 800, "rgb(246, 240, 228)"]);
  await page.keyboard.press("Escape");
  await expect(app.role("button", "Share with players")).toBeFocused();
});

test("player view reaches other tabs, old and new, and takes their forms away", async ({ app, context }) => {
  await startSword(app);
  await app.record(17);
  const [old, fresh] = [new App(await context.newPage(), app.url), new App(await context.newPage(), app.url)];
  await old.open("#/campaign/new/rapid/0");
  await old.fill({ Name: "A secret" });
  await app.press("Player view");
  await expect(old.main.getByRole("textbox")).toHaveCount(0);
  await fresh.open(app.page.url());
  await expect(fresh.role("button", "Leave player view")).toBeVisible();
  await expect(fresh.main).not.toContainText(/fatal/i);

  await fresh.press("Leave player view");
  await expect(old.field("Name")).toHaveValue("A secret");
});

test("player view offers no change and no export of secrets", async ({ app, page }) => {
  await app.plan("#/rapid", { Energy: 250 });
  await app.save("Sword");
  await app.open("#/campaigns");
  const backup = await app.download("Export campaign");
  await app.open("#/campaign");
  const quote = await app.role("link", "Sword").getAttribute("href");
  await app.press("Player view");
  const before = await app.stored();
  for (const route of ["#/campaign", "#/campaign/rules", "#/campaign/stock", "#/campaigns", quote]) {
    await app.open(route);
    await expect(app.main.locator("input, select"), route).toHaveCount(0);
    await expect(page.getByRole("button", { name: /Save|Delete|Undo|Back up|Export campaign/ }), route).toHaveCount(0);
  }
  await app.open("#/rapid");
  await expect(page.getByRole("button", { name: /Save|Start project/ })).toHaveCount(0);
  await app.open("#/open");
  await app.upload("Open a file", "backup.json", backup.replace("My campaign", "Another"));
  await expect(app.alert).toContainText("can only look");
  expect(await app.stored()).toEqual(before);
});
