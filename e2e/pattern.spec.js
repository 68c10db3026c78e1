// Pattern crafting, played against a campaign's stock on a phone.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

const KITZ = {
  Name: "Kitz",
  Intelligence: 4,
  "Jewelry level": 4,
  "Has the Enchantment school": true,
  "Enchanter level": 20,
  "Caster Focus": 20,
};

async function hire(app, crafter) {
  await app.keep("roster", "Crafter", crafter);
  await app.keep("stock", "Crafting kit", { Name: `${crafter.Name}'s tools`, Craft: "Jewelry", Owner: crafter.Name });
}

async function expectStock(app, counts) {
  await app.open("#/campaign/stock");
  for (const [name, count] of Object.entries(counts)) {
    await expect(app.role("link", name).locator("..")).toContainText(`× ${count}`);
  }
}

async function prepare(app, preps) {
  await app.fill({ "Preps done": preps });
  await app.press("Log preps");
}

test.beforeEach(async ({ app }) => {
  await app.createCampaign("Steel Angel");
  await hire(app, KITZ);
});

test("agate shards are refined into a Smooth Agate", async ({ app }) => {
  const shard = { Name: "Agate Shard", Count: 6, BRM: 2, "Natural bonus": 1, "Adds to": "Intelligence" };
  await app.keep("stock", "Gem", shard);
  await app.plan("#/pattern/planner", { "Piece from stock": "Agate Shard", "Size wanted": "Smooth", "From roster": "Kitz" });
  await app.expectFigures({ Success: "11.7%", "Expected inputs": "30" });

  await app.press("Start project");
  await app.fill({ Witness: "Rakuro" });
  await app.record(19);
  await app.expectFigures({ Success: "21.3%" });
  await app.record(1);
  await expect(app.main).toContainText("Kitz's kit breaks");
  await app.press("Buy a kit");
  await app.record(30);
  await app.expectFigures({ BCR: "29", "Gold spent": "20" });
  await app.record(21);
  await expect(app.main).toContainText("BRM +8, +4 Intelligence");
  await expectStock(app, { "Agate Shard": 0, "Rough Agate": 0, "Smooth Agate": 1 });
});

test("a group crafts a ring, and undo gives back its parts", async ({ app, stranger }) => {
  await hire(app, { Name: "Mira", Intelligence: 3, "Jewelry level": 4 });
  await app.keep("stock", "Pattern", { Name: "Ring pattern", Craft: "Jewelry", "Pattern BCR": 30 });
  await app.keep("stock", "Gem", { Name: "Quartz", BRM: 2 });
  await app.plan("#/pattern", { "Pattern from stock": "Ring pattern", "From roster": "Kitz" });
  await app.press("Add part");
  await app.fill({ "Part 1 from stock": "Quartz" });
  await app.expectFigures({ BCR: "32", Success: "23.3%" });
  await app.press("Add crafter");
  await app.fill({ "Crafter 2 from roster": "Mira" });
  await expect(app.main).toContainText("Kitz does better alone");
  await app.press("Use that order");
  await app.expectFigures({ Success: "22.2%" });

  await app.press("Start project");
  await app.role("heading", "Mira rolls").waitFor();
  const project = app.page.url();
  await app.fill({ Witness: "Mira" });
  await expect(app.main).toContainText("Nobody witnesses their own attempt");
  await app.fill({ Witness: "Rakuro" });
  await app.record(28);
  await expectStock(app, { "Ring pattern": 0, Quartz: 0 });
  await app.press("Undo");
  await expectStock(app, { "Ring pattern": 1, Quartz: 1 });

  await app.open(project);
  await app.fill({ Witness: "Rakuro" });
  await app.record(12);
  await app.role("heading", "Kitz rolls").waitFor();
  await app.record(26);
  await expect(app.main).toContainText("Set with: Quartz");
  await stranger.open(await app.shareWithPlayers());
  await expect(stranger.main).toContainText("26 + 6 = 32 against BCR 32. Success. It is made. Witness: Rakuro");
});

test("a ruby is cleared and enchanted again", async ({ app }) => {
  await app.keep("stock", "Gem", { Name: "Pristine Ruby", Size: "Pristine", BRM: 5, "Natural bonus": 1 });
  await app.plan("#/pattern/enchant", { Goal: "Focus", Bonus: 5, "Item from stock": "Pristine Ruby", "From roster": "Kitz" });
  await app.expectFigures({ BCR: "59", Success: "0.0%" });
  await app.press("Clear it first");
  await app.expectFigures({ BCR: "25", Preps: "5" });
  await expect(app.main).toContainText("Afterwards, +5 Focus is BCR 50: 16.7%");

  await app.press("Start project");
  await prepare(app, 5);
  await app.fill({ Witness: "Rakuro" });
  await app.record(1);
  await app.press("Enchant it now");
  await app.expectFigures({ BCR: "50", Preps: "25", Success: "16.7%" });

  await app.press("Start project");
  await prepare(app, 24);
  await app.expectFigures({ Preps: "24" });
  await expect(app.field("Dice total")).toHaveCount(0);
  await prepare(app, 1);
  await app.fill({ Witness: "Rakuro" });
  await app.record(26);
  await expect(app.page.getByRole("article")).toContainText(/BRM \+5\s*\+5 Focus/);
});

async function planRing(app) {
  await app.keep("stock", "Pattern", { Name: "Ring pattern", Craft: "Jewelry", "Pattern BCR": 30 });
  await app.keep("stock", "Gem", { Name: "Quartz", BRM: 2, "Natural bonus": 2, "Adds to": "Intelligence" });
  await app.plan("#/pattern", { "Pattern from stock": "Ring pattern", "From roster": "Kitz" });
  await app.press("Add part");
  await app.fill({ "Part 1 from stock": "Quartz", Title: "Quartz ring" });
}

test("a gem that is enchanted after it was picked gives the ring both bonuses", async ({ app }) => {
  await planRing(app);
  await app.press("Save to campaign");
  await app.plan("#/pattern/enchant", { Goal: "AC", Bonus: 1, "Item from stock": "Quartz", "From roster": "Kitz" });
  const preps = await app.figure("Preps").textContent();
  await app.press("Start project");
  await prepare(app, preps);
  await app.fill({ Witness: "Rakuro" });
  await app.record(30);

  await app.open("#/campaign");
  await app.follow("Quartz ring");
  await app.press("Start project");
  await app.fill({ Witness: "Rakuro" });
  await app.record(30);
  await app.open("#/campaign/stock");
  const ring = app.main.getByRole("listitem").filter({ has: app.role("link", "Ring") });
  await expect(ring).toContainText("+2 Intelligence");
  await expect(ring).toContainText("+1 AC");
});

test("a roll is judged against the stock as it is, not as it was picked", async ({ app, page }) => {
  await planRing(app);
  await app.press("Start project");
  await app.role("heading", "Kitz rolls").or(app.field("Witness")).first().waitFor();
  await app.expectFigures({ BCR: "32" });
  const project = page.url();

  await app.open("#/campaign/stock");
  await app.follow("Quartz");
  await app.press("Edit");
  await app.fill({ BRM: 5 });
  await app.press("Save changes");
  await app.open(project);
  await app.fill({ Witness: "Rakuro" });
  await app.record(25);
  await expect(app.main).toContainText("33 against BCR 35. Failure");
});
