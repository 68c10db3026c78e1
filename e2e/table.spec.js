// What every project shares: rolling, undo and secrets.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

async function startSword(app) {
  await app.plan("#/rapid", { Energy: 250, Interval: "Weekly", Title: "Sword" });
  await app.press("Start project");
  await app.expectFigures({ "Energy done": "0" });
}

test("a double tap rolls once, a reload never rerolls, and Undo takes it back", async ({ app, page }) => {
  await startSword(app);
  await app.role("button", "Roll for me").dblclick();
  await app.expectFigures({ "Energy done": "50" });
  const stored = await app.stored();
  await page.reload();
  await app.expectFigures({ "Energy done": "50" });
  expect(await app.stored()).toEqual(stored);

  await app.role("button", "Undo").dblclick();
  await app.expectFigures({ "Energy done": "0" });
  await app.role("button", "Roll for me").evaluate((button) => [button.click(), button.click()]);
  await app.expectFigures({ "Energy done": "50" });
});

test("an impossible roll is refused beside its field, and spends nothing", async ({ app }) => {
  await startSword(app);
  for (const roll of ["19", "2", "", "ten"]) {
    await app.record(roll);
    await expect(app.field("Dice total")).toHaveAttribute("aria-invalid", "true");
  }
  await app.record("3 + 4 + 5");
  await app.expectFigures({ "Energy done": "50" });
});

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
});

test("a deleted project comes back whole", async ({ app }) => {
  await startSword(app);
  await app.record(10);
  await app.press("Delete Sword");
  await expect(app.main).toContainText("Nothing is under way");
  await app.press("Undo");
  await app.follow("Sword");
  await app.expectFigures({ "Energy done": "50" });
});

test("the sample campaign is one tap from the first screen", async ({ app }) => {
  await app.open("#/");
  await app.press("Explore a sample campaign");
  await expect(app.main).toContainText("Week 4 of 5");
  await expect(app.main).not.toContainText("Rhand");
});

test("a half-written note outlasts the next roll", async ({ app, page }) => {
  await startSword(app);
  await app.record(16);
  await app.press("Quirk 1");
  const note = page.getByRole("textbox", { name: /note/i });
  await note.fill("Hums near cheese");
  await app.record(10);
  await app.expectFigures({ "Energy done": "100" });
  await expect(note).toHaveValue("Hums near cheese");
});
