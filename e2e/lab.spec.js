import { PHONE, expect, test } from "./support/app.js";

const SCORES = { Intelligence: 3, "Magic Theory": 4, Aura: 3, Creo: 10 };

async function start(app, title) {
  await app.fill({ Title: title });
  await app.press("Start project");
  await expect(app.heading).toHaveText(title);
}

test("a magus invents a power, and a second learns its text and reproduces it", async ({ app }) => {
  await app.createCampaign("Fengheld");
  await app.keep("roster", "Magus", { Name: "Aelia", ...SCORES, Ignem: 12 });
  await app.keep("roster", "Magus", { Name: "Bertrand", ...SCORES, Ignem: 5 });
  await app.keep("stock", "Vis", { Name: "Embers", Count: 7, Art: "Ignem" });

  await app.plan("#/lab", { Activity: "Instil a power", Magus: "Aelia", Level: 25, "Vis for the power": "Embers" });
  await app.fill({ "Effect name": "Dart of flame" });
  await app.expectFigures({ "Done in one season": "2.4%", "Done without restart": "78.8%" });
  await start(app, "Aelia's wand");
  await app.record(7, 5);
  await app.fill({ "Note on roll 1": "It burns green" });
  await app.press("Keep the note");
  await app.press("End the season");
  await app.expectFigures({ Points: "12", "Vis used": "3" });
  await app.page.reload();
  await app.record(4, 1, 3);
  await expect(app.role("heading", "Roll 1: Moderate problem")).toBeVisible();
  await app.press("End the season");
  await app.expectFigures({ Points: "25", "Seasons spent": "2", "Experience earned": "2" });
  await expect(app.main).toContainText("Learned by Aelia");

  await app.press("Copy it");
  await app.fill({ "Recipient 1 magus": "Bertrand" });
  await start(app, "A copy for Bertrand");
  await app.press("Copy for a season");
  await expect(app.main).toContainText("Copies held by Aelia, Bertrand");

  await app.press("Reproduce it");
  await app.fill({ Magus: "Bertrand" });
  await expect(app.field("Learned lab text")).toHaveAttribute("aria-invalid", "true");
  await app.press("Plan to learn it");
  await start(app, "Bertrand studies");
  await app.press("Work the season");
  await expect(app.main).toContainText("Learned by Aelia, Bertrand");

  await app.press("Reproduce it");
  await app.fill({ Magus: "Bertrand", "Vis for the power": "Embers" });
  await expect(app.field("Level")).toHaveValue("25");
  await expect(app.field("Level")).not.toBeEditable();
  await app.expectFigures({ "Done in one season": "100.0%" });
  await start(app, "Bertrand's wand");
  await app.press("Work the season");
  await expect(app.main).toContainText("Dart of flame: Minor problem: It burns green");
  await app.open("#/campaign/stock");
  await expect(app.main).toContainText("1 pawn of Ignem");
});

test("a forecast follows the pawns, and opens from a short link", async ({ app, stranger }) => {
  await app.open("#/lab");
  await app.press("Use 3 pawns");
  const figures = { "Done in one season": "60.4%", "Done without restart": "63.8%", "Disaster each season": "13.1%" };
  await app.expectFigures(figures);
  const link = await app.share();
  expect(link.length).toBeLessThan(300);
  await stranger.open(link);
  await stranger.expectFigures(figures);

  await app.fill({ "Lab Total": 0, Level: 250 });
  await expect(app.main).toContainText("All but hopeless");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a disaster is undone, and the storyguide rules on the next result", async ({ app }) => {
    await app.createCampaign("Fengheld");
    await app.plan("#/lab", { "Lab Total": 32, Level: 25 });
    await start(app, "A ward");
    await app.record(0, 0);
    await expect(app.role("heading", "Roll 1: Disaster")).toBeVisible();
    await app.press("Undo");
    await app.record(4, 5);
    await app.press("+5 levels");
    await app.press("End the season");
    await expect(app.main).toContainText("Season 2, 7 of 30 points");
    await app.press("Roll for me");
    await app.expectFigures({ "Seasons spent": "2" });
  });
});

test("notes on two chart results are both kept, and neither holds up the season", async ({ app }) => {
  await app.plan("#/lab", { "Lab Total": 60, Level: 5, "Pawns of vis": 1 });
  await start(app, "A ward");
  await app.record(7, 7, 5, 5);
  await app.fill({ "Note on roll 1": "It burns green", "Note on roll 2": "It hums" });
  await app.press("End the season");
  await app.expectFigures({ "Seasons spent": "1" });
  await expect(app.main).toContainText(/It burns green.*It hums/);
});
