import { expect, PHONE, test } from "./support/app.js";

test.use(PHONE);

const WAND = { Subject: "Fire", MF: 6, Target: "Others", Use: "Three a day" };

async function enrol(app) {
  await app.createCampaign("Morningstar");
  await app.keep("roster", "Rhand mage", { Name: "Ysolde", MGSL: 8, "Orca member": true, "Fire LP": 11 });
}

async function start(app, Title) {
  await app.fill({ Title });
  await app.press("Start project");
  await expect(app.heading).toHaveText(Title);
}

async function workMonths(app, ...points) {
  for (const done of points) {
    await app.press("Work a month");
    await app.expectFigures({ "Points done": String(done) });
  }
}

test("an Orca mage carries a wand across a year's end", async ({ app }) => {
  await enrol(app);
  await app.plan("#/rhand", { Mage: "Ysolde", ...WAND });
  await app.expectFigures({ "Cost points": "60", "Work months": "8", "Elapsed months": "16" });
  await start(app, "Wand of darts");

  await workMonths(app, 8, 16, 24, 32);
  await expect(app.role("button", "Work a month")).toHaveCount(0);
  await app.press("Wait for next year");
  await app.expectFigures({ "Elapsed months": "12", "Leave left": "4" });
  await app.press("Undo");
  await app.expectFigures({ "Elapsed months": "4", "Leave left": "0" });
  await app.press("Wait for next year");
  await app.page.reload();

  await workMonths(app, 40, 48, 56, 60);
  await app.expectFigures({ "Work months": "8", "Elapsed months": "16", "Spare points": "4" });
  await app.press("Use it");
  await expect(app.main).toContainText("2 uses left today");
  await app.press("New day");
  await expect(app.main).toContainText("3 uses left today");

  // The wand took all of this year's leave, so the next job waits for the year's end.
  await app.plan("#/rhand/augmentation", { Mage: "Ysolde", Subject: "Fire", Reduction: 2 });
  await app.expectFigures({ "Cost points": "20", "Work months": "3", "Elapsed months": "11" });
});

test("a broken rule is mended in one tap, and the quote travels", async ({ app, stranger }) => {
  await app.plan("#/rhand", { ...WAND, Use: "Always on" });
  await expect(app.field("Use")).toHaveAttribute("aria-invalid", "true");
  await expect(app.figure("Cost points")).toHaveCount(0);
  await app.press("Set Use to Three a day");
  await app.expectFigures({ "Cost points": "60" });

  const link = await app.share();
  expect(link.length).toBeLessThan(300);
  await stranger.open(link);
  await stranger.expectFigures({ "Cost points": "60", "Work months": "8" });
});

test("an order of a Sentry and a gate is played in one move", async ({ app }) => {
  await app.plan("#/rhand/special", { Ability: "Toughening", Weight: "2,000" });
  await app.expectFigures({ "Work months": "5,000" });
  await app.press("Add more in an order");
  await app.press("Add enchantment");
  await app.fill({ "Enchantment 2 kind": "Special" });
  await app.expectFigures({ "Cost points": "40,150", "Work months": "5,019" });
  await start(app, "The gatehouse");

  await app.press("Work to the end");
  await app.expectFigures({ "Elapsed months": "5,019" });
  await app.fill({ "Being to remember": "The porter" });
  await app.press("Remember");
  await expect(app.main).toContainText("It knows The porter.");
});

test("the months to spare lead to a plan that fits them", async ({ app }) => {
  await app.plan("#/rhand/months", { MGSL: 9, "Orca member": true, Months: 12 });
  await app.expectFigures({ "Cost points": "36" });
  await app.page.getByRole("row", { name: /Three a day, others/ }).getByRole("button").click();
  await expect(app.field("MF")).toHaveValue("3");
  await app.expectFigures({ "Cost points": "30", "Elapsed months": "4" });
});
