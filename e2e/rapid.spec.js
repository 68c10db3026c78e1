import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

test("a circle's job ends in disaster", async ({ app, stranger }) => {
  await app.createCampaign("Yrth");
  await app.keep("roster", "Enchanter", { Name: "Maud", "Enchant skill": 20 });
  await app.plan("#/rapid", { Energy: 750, Enchanter: "Maud", Assistants: 5 });
  await app.press("Old enchantments and waivers");
  await app.fill({ "Existing energy": 900, Title: "The great blade" });
  await app.expectFigures({ Rate: "200", "Guaranteed price": "$5,074" });
  await app.press("Start project");

  await app.record(9, 16);
  await app.expectFigures({ "Energy done": "400", Flawless: "0.0%" });
  await app.record(18);
  await expect(app.main).toContainText("8d + 15");
  await app.press("Undo");
  await app.expectFigures({ "Energy done": "400" });
  await app.record(18, 28);
  await app.fill({ "What happens": "The forge is gone." });
  await app.press("The item is lost");
  await expect(app.main).toContainText("Ended in disaster after 15 work days");

  await stranger.open(await app.shareWithPlayers());
  await expect(stranger.main).toContainText("Maud takes 13 and each assistant 6");
  await expect(stranger.main).toContainText("The forge is gone.");
  await expect(stranger.main).not.toContainText("Quirk");

  await app.open("#/campaign/roster");
  await app.follow("Maud");
  await expect(app.main).toContainText("60 of self-study");
});

test("a broken rule offers its fix, and spare skill its advice", async ({ app }) => {
  await app.plan("#/rapid", { Energy: 250, Assistants: 1 });
  await expect(app.field("Assistants")).toHaveAttribute("aria-invalid", "true");
  await app.press("Slow down by 1 (low skill)");
  await app.expectFigures({ Rate: "70" });
  await expect(app.main).toContainText("House rules: Low-skill enchanting");

  await app.fill({ Skill: 17, Hurry: 0, Assistants: 0 });
  await expect(app.main).toContainText("Hurry by 2: 7 days sooner");
  await app.press("Hurry by 2");
  await app.expectFigures({ "Work days": "18" });
});

test("one d100 settles a Powerstone", async ({ app }) => {
  await app.plan("#/rapid/powerstone", { Capacity: 5, Title: "Opal" });
  await app.press("Start project");
  await app.press("Settle it quickly");
  await app.fill({ d100: 85 });
  await app.press("Record d100");
  await app.expectFigures({ "Energy done": "100", Result: "1 quirk" });
});

test("the comparison and the chart open from a link", async ({ app, stranger }) => {
  await app.plan("#/rapid/compare", { Energy: 1000, "Object price": 2000 });
  await stranger.open(await app.share());
  await stranger.expectFigures({ "Cheapest price": "$9,089" });
  await app.press("Quote it in full");
  await app.expectFigures({ "Guaranteed price": "$9,089" });

  await app.plan("#/rapid/chart", { Rolls: 60 });
  await stranger.open(await app.share());
  await stranger.expectFigures({ Flawless: "5.8%" });
  await expect(stranger.page.getByRole("region", { name: "Quirks by rolls" }).getByRole("row")).toHaveCount(51);
});

test("a saved quote and a running job read the roster as it is now", async ({ app, page }) => {
  await app.keep("roster", "Enchanter", { Name: "Maud", "Enchant skill": 15 });
  await app.plan("#/rapid", { Energy: 250, Enchanter: "Maud" });
  await expect(app.field("Skill")).not.toBeEditable();
  await app.save("Quoted");
  await app.press("Start project");
  await app.record(10);
  const project = page.url();

  await app.open("#/campaign/roster");
  await app.follow("Maud");
  await app.press("Edit");
  await app.fill({ "Enchant skill": 18 });
  await app.press("Save changes");
  await app.open("#/campaign");
  await app.role("heading", "Saved quotes").locator("..").getByRole("link").click();
  await expect(app.field("Skill")).toHaveValue("18");
  await expect(app.main).not.toContainText("not saved yet");
  await app.open(project);
  await expect(app.main).toContainText("at skill 18");
});

test("a job from 0.1.0 with a stale copy names the difference, and asks before it rolls", async ({ app }) => {
  const plan = { Rapid: { Job: { energy: 250, crew: { master: { name: "Maud", link: 1 } } } } };
  const holdings = [{ id: 1, name: "Maud", count: 1, asset: { Rapid: { Enchanter: { enchant: 18 } } } }];
  const campaigns = [{ name: "Yrth", holdings, projects: [{ id: 2, title: "Sword", proposal: { plan } }] }];
  await app.open("#/campaigns");
  await app.upload("Import campaign", "old.json", JSON.stringify({ format: "enchantry", version: 1, campaigns }));
  await app.role("button", "Open Yrth").waitFor();
  await app.open("#/campaign/project/2");
  await expect(app.main).toContainText("Skill was 15, and is now 18");
  await expect(app.field("Dice total")).toHaveCount(0);
  await app.press("Use today's figures");
  await expect(app.main).toContainText("at skill 18");

  await app.open("#/campaign/holding/1");
  await app.page.getByRole("button", { name: /^Delete/ }).click();
  await expect(app.alert).toContainText("Maud is at work on Sword");
});
