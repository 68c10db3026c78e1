// From a character sheet and back: importing, the item's card, and exporting.
import { PHONE, expect, test } from "./support/app.js";
import { audit } from "./support/audit.js";

const SWORD = {
  id: "eSwordSwordSword0",
  description: "Broadsword",
  base_value: "500",
  base_weight: "3 lb",
  quantity: 1,
  weapons: [{ id: "wSwingSwingSwing0", reach: "1" }],
  calc: { value: 500, extended_value: 500, weight: "3 lb", extended_weight: "3 lb" },
};

const wizard = (level = 15) =>
  JSON.stringify({
    version: 5,
    id: "AOswinOswinOswin0",
    total_points: 200,
    profile: { name: "Oswin", portrait: "UE9SVFJBSVQ=" },
    traits: [{ name: "Magery", levels: 3 }],
    spells: [{ name: "Accuracy", calc: { level } }],
    equipment: [SWORD, { id: "eRopeRopeRopeRope", description: "Rope", base_value: "5" }],
  });

test.use({ ...PHONE, viewport: { width: 320, height: 700 }, colorScheme: "dark" });

test("a wizard is imported, enchants his own sword with a hidden quirk, and gets it back", async ({ app, page, stranger }) => {
  await app.open("#/campaign/roster");
  await app.upload("Import character", "Oswin.gcs", wizard());
  await expect(app.main).toContainText("Weapon · $500 · 3 lb");
  await app.press("Add to campaign");
  await expect(app.field("Enchant skill")).toHaveAttribute("aria-invalid", "true");
  await audit(page);
  await app.fill({ "Enchant skill": 16 });
  await app.press("Add to campaign");
  await expect(app.main).toContainText("Enchant 16, Magery 3");
  expect(JSON.stringify(await app.stored())).not.toContain("UE9SVFJBSVQ");

  await app.plan("#/rapid", { Enchanter: "Oswin", "Item in stock": "Broadsword", Spell: "Puissance +1" });
  await expect(app.main).toContainText("Oswin does not know Puissance +1.");
  await app.fill({ Spell: "Accuracy +1" });
  await app.press("Start project");
  await app.record(10, 16, 10, 10, 10);
  await app.follow("See it in the stock");
  await app.expectFigures({ Worth: "$6,750" });
  await expect(app.role("article", "Broadsword")).toContainText(/Accuracy \+1.*M65.*Power 15.*Maker\s*Oswin.*Finished.*week 5.*Owner\s*Oswin/);

  const before = await app.download("Export to GCS");
  await app.press("Suggest a quirk");
  await app.press("Draw quirk 1 again");
  await app.press("Quirk 1");
  const quirk = await page.getByRole("textbox", { name: /note/i }).inputValue();
  await audit(page);
  expect(await app.download("Export to GCS")).toBe(before);
  expect(before).not.toMatch(/quirk/i);
  const modifiers = [{ name: "Accuracy +1", cost: "+6250", features: [{ type: "skill_bonus", amount: 1 }] }];
  expect(JSON.parse(before).rows).toMatchObject([{ id: SWORD.id, weapons: SWORD.weapons, modifiers }]);
  expect(JSON.parse(await app.download("Export enchantments")).rows).toMatchObject(modifiers);

  await stranger.open(await app.shareWithPlayers());
  await stranger.expectFigures({ Worth: "$6,750" });
  await expect(stranger.main).not.toContainText(/quirk/i);
  await app.press("Reveal quirk 1");
  await stranger.open(await app.shareWithPlayers());
  await stranger.expectFigures({ Worth: "$4,050" });
  await expect(stranger.main).toContainText(quirk);

  await app.open("#/campaign/cards");
  await expect(page.getByRole("article")).toHaveCount(1);
  await audit(page);
  await app.drop("Oswin.gcs", wizard(17));
  await expect(app.main).toContainText("Accuracy 17 (was 15)");
  await app.press("Add to campaign");
  await expect(app.role("link", "Oswin")).toHaveCount(1);

  await stranger.open("#/");
  await stranger.drop("Broadsword.eqp", before);
  await stranger.press("Add to campaign");
  await stranger.follow("Broadsword");
  await stranger.expectFigures({ Worth: "$6,750" });
});

test("a file is recognised wherever it is dropped or picked", async ({ app }) => {
  await app.createCampaign("Yrth");
  const campaign = await app.download("Export campaign");
  await app.upload("Import campaign", "Oswin.gcs", wizard());
  await expect(app.heading).toHaveText("Oswin");
  await app.press("Cancel");

  await app.upload("Import character", "Boar.gct", JSON.stringify({ version: 5, traits: [{ id: "t", name: "Tusks" }] }));
  await expect(app.main).toContainText("Imported Boar.");
  await app.upload("Import creature", "Yrth.json", campaign);
  await expect(app.role("button", "Create campaign")).toBeVisible();

  await app.drop("Skills.skl", JSON.stringify({ version: 5, rows: [{ name: "Cooking" }] }));
  await expect(app.alert).toContainText("Skills.skl was not imported. It is a GCS library with no equipment");
});
