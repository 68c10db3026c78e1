import { PHONE, expect, test } from "./support/app.js";

async function enchant(app, ...wanted) {
  for (const [index, [name, level = 1]] of wanted.entries()) {
    await app.press("Add enchantment");
    await app.fill({ [`Enchantment ${index + 1}`]: name, [`Enchantment ${index + 1} level`]: level });
  }
}

const stages = (app) => app.role("region", "The hand plan").locator("li .name");

test("a plan is reordered by keyboard, bettered and shared", async ({ app, stranger }) => {
  await app.open("#/item");
  await app.press("Flaming +2/+2");
  await app.expectFigures({ "Hand price": "$36,839", Formula: "×3.52 + $28,383" });
  await app.role("button", "Move stage 2 up").press("Enter");
  await expect(stages(app).first()).toHaveText("Accuracy 1");
  await app.fill({ "Stage 2 method": "Quick and Dirty" });
  await expect(app.field("Stage 2 method")).toHaveAttribute("aria-invalid", "true");
  await app.press("Roll weekly");

  await app.fill({ Title: "Ember" });
  await app.press("Take this plan");
  await app.expectFigures({ "Hand price": "$36,425", "Best price": "$36,425" });
  await expect(app.field("Title")).toHaveValue("Ember");
  const link = await app.share();
  expect(link.length).toBeLessThan(300);
  await stranger.open(link);
  await stranger.expectFigures({ "Hand price": "$36,425", "Best price": "$36,425" });
});

test("a deadline is refused with the shortest time, or chosen from the frontier", async ({ app }) => {
  await app.open("#/item");
  await app.fill({ Deadline: 10 });
  await expect(app.main).toContainText("The shortest takes 41 work days");
  await app.press("Allow 41 work days");
  await app.expectFigures({ "Work days": "41" });
  await app.page.getByRole("button", { name: "on the frontier" }).click();
  await app.press("50 days");
  await expect(app.field("Deadline")).toHaveValue("50");
  await app.expectFigures({ "Work days": "50", Disaster: "15.0%" });
});

test("16 steps are searched, and 17 are planned by hand", async ({ app, stranger }) => {
  await app.plan("#/item", { "Object price": 3000, Skill: 18 });
  await enchant(app, ["Fortify", 4], ["Deflect", 4], ["Power", 4], ["Speed", 4]);
  await expect(app.role("region", "The best plan")).toBeVisible();
  await expect(app.page.getByRole("button", { name: "on the frontier" })).toBeVisible();
  const price = await app.figure("Best price").innerText();
  await stranger.open(await app.share());
  await stranger.expectFigures({ "Best price": price });

  await app.fill({ "Enchantment 1 level": 5 });
  await expect(app.main).toContainText("The search takes 16 steps at most");
  await expect(app.figure("Best price")).toHaveCount(0);
  await app.press("Plan by hand");
  await expect(stages(app)).toHaveText(["Fortify 5", "Deflect 4", "Power 4", "Speed 4"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Makes the same sword with the rolls given, and gives the players' link. */
  async function forge(app, rolls) {
    await app.plan("#/item", { "Object price": 2400, Title: "Dawn" });
    await enchant(app, ["Shatterproof"], ["Accuracy"], ["Puissance"]);
    await app.press("Plan by hand");
    await app.fill({ "Stage 1 method": "Monthly", "Stage 2 crew": "Circle", "Stage 3 method": "Focus" });
    await app.press("Start project");
    await app.record(...rolls);
    await expect(app.main).toContainText("Finished in 94 work days");
    return app.shareWithPlayers();
  }

  test("a three-stage sword hides its quirk until the GM reveals it", async ({ app, stranger }) => {
    const clean = await forge(app, [10, 10, 10, 10, 10, 10, 10]);
    const cursed = await forge(app, [10, 16, 10, 3, 17, 10, 10]);
    expect(cursed).toBe(clean);
    expect(cursed.length).toBeLessThan(300);

    await app.press("Quirk 1");
    await app.fill({ Note: "It hums near orcs." });
    await app.press("Reveal quirk 1");
    await stranger.open(await app.shareWithPlayers());
    await stranger.expectFigures({ "Energy done": "900 of 900" });
    await expect(stranger.main).toContainText("Quirk: It hums near orcs.");
    await expect(stranger.main).not.toContainText("Curse");

    await app.press("Player view");
    await expect(app.main).not.toContainText("Curse");
  });
});

test("each stage's menu follows the levels as they come and go", async ({ app }) => {
  await app.plan("#/item", { "Object price": 100 });
  for (const [row, name] of [[1, "Accuracy"], [2, "Puissance"], [3, "Bane"]]) {
    await app.press("Add enchantment");
    await app.fill({ [`Enchantment ${row}`]: name });
  }
  await app.press("Plan by hand");
  const options = app.field("Stage 2").locator("option");
  await app.fill({ "Enchantment 1 level": 3 });
  await expect(options).toHaveText(["Accuracy 1", "Accuracy 2", "Accuracy 3", "Puissance 1", "Bane"]);
  await app.fill({ "Enchantment 1 level": 2 });
  await expect(options).toHaveText(["Accuracy 1", "Accuracy 2", "Puissance 1", "Bane"]);
  await expect(app.field("Stage 2")).toHaveValue("Puissance 1");
});

test("focus goes to the quote when the button that was pressed goes away", async ({ app, page }) => {
  await app.open("#/item");
  await app.role("button", "Take this plan").press("Enter");
  await expect(app.role("button", "Take this plan")).toHaveCount(0);
  await expect(page.locator(".lead-figure")).toBeFocused();
});
