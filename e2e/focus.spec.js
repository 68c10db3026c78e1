// Focus enchantment: from a carcass to an item, and creatures from character sheets.
import { PHONE, expect, test } from "./support/app.js";

const wyvern = JSON.stringify({
  version: 5,
  profile: { name: "Marsh wyvern" },
  attributes: Object.entries({ iq: 6, ht: 12, hp: 22 }).map(([id, value]) => ({ attr_id: id, calc: { value } })),
  traits: [
    { name: "Flight", tags: ["Exotic"], base_points: 40, modifiers: [{ cost_adj: "-25%" }] },
    { name: "Fangs", tags: ["Exotic"], base_points: 2 },
  ],
  calc: {},
});

async function confirm(app, name) {
  await app.press(name);
  await app.press("Yes, go ahead");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cloaker is harvested, its organ split, and a Slow Fall item finished", async ({ app }) => {
    await app.createCampaign("The Underdeep");
    await app.open("#/focus");
    await app.press("Cloaker");
    await app.press("Start project");
    await app.record(3);
    await app.fill({ Organ: "Lift sac", Advantage: "Flight" });
    await app.press("Put in stock");
    await expect(app.main).toContainText("Harvested: 1 focus");

    await app.press("Split the focus");
    await app.fill({ "Split into": "50%" });
    await confirm(app, "Split");
    await app.open("#/campaign/stock");
    await expect(app.role("link", "Lift sac, piece 2")).toBeVisible();
    await expect(app.role("link", "Lift sac")).toHaveCount(0);

    await app.plan("#/focus/enchant", { Enchantment: "Slow Fall", Title: "Cloak of drifting" });
    await app.press("Use the smallest fit");
    await app.expectFigures({ "Attempt cost": "$2,000", "Work days": "25", Waste: "100" });
    await app.press("Start project");
    await app.press("Log sitting");
    await app.expectFigures({ "Energy done": "40" });
    await app.page.reload();
    await app.fill({ "Energy this sitting": 360, "Days taken": 9 });
    await app.press("Log sitting");
    await app.expectFigures({ "Energy done": "400" });
    await app.press("Put in all the rest");
    await app.record(11);
    await app.expectFigures({ "Energy done": "1,000", "Days worked": "25", "Money spent": "$2,000" });
    await expect(app.main).toContainText(/Slow Fall\s*1,000 energy.*bound to Lift sac, piece 1.*Power 15/);

    await app.press("Prise apart");
    await app.press("Prise out the focus");
    await expect(app.main).toContainText("This ruins Cloak of drifting");
    await app.press("Yes, go ahead");
    await expect(app.main).toContainText("Ruined: Its magic is gone.");
  });

  test("a perverted spell gives the same player link until it is revealed", async ({ app, stranger }) => {
    await app.createCampaign("The Underdeep");
    await app.plan("#/focus/enchant", { Title: "Charm" });
    await app.press("Start project");
    await app.press("Put in all the rest");
    await app.record(10);
    const clean = await app.shareWithPlayers();
    await app.press("Undo");
    await app.record(16);
    await expect(app.main).toContainText("The spell is perverted");
    expect(await app.shareWithPlayers()).toBe(clean);

    await app.press("Perverted spell 1");
    await app.fill({ Note: "It works backwards" });
    await app.press("Reveal perverted spell 1");
    await stranger.open(await app.shareWithPlayers());
    await expect(stranger.main).toContainText("Perverted spell: It works backwards");
  });
});

test("a sheet is imported by the picker, and mundane advantages are unticked", async ({ app }) => {
  await app.open("#/focus");
  await app.upload("Import creature", "wyvern.gcs", `\uFEFF${wyvern}`);
  await expect(app.field("Title")).toHaveValue("Marsh wyvern");
  await app.fill({ "Magical beast": true, "Advantage 2 special": false });
  await app.expectFigures({ Capacity: "1,320", "Advantage 1 capacity": "1,720" });
  await expect(app.figure("Advantage 2 capacity")).toHaveCount(0);
});

test("a sheet is imported by a drop", async ({ app }) => {
  await app.open("#/focus");
  await app.drop("wyvern.gcs", wyvern);
  await app.expectFigures({ Capacity: "132" });
});

test("a bad file is refused with its cause, and the form stays as it was", async ({ app }) => {
  await app.plan("#/focus", { IQ: 4, HT: 13, HP: 13 });
  for (const [text, cause] of [
    [wyvern.slice(0, 90), "cut off"],
    ['<?xml version="1.0"?><character version="4"></character>', "too old"],
    ["IQ,HT,HP", "not a GURPS Character Sheet"],
  ]) {
    await app.upload("Import creature", "wyvern.gcs", text);
    await expect(app.alert).toContainText(cause);
    await expect(app.field("IQ")).toHaveValue("4");
    await app.expectFigures({ Capacity: "52" });
  }
  await app.drop("wyvern.gcs", wyvern, 20_000_001);
  await expect(app.alert).toContainText("too large");
  await app.expectFigures({ Capacity: "52" });
});

test("a material and a split are shared as short links", async ({ app, stranger }) => {
  for (const [route, values, figures] of [
    ["#/focus/material", { Material: "Ruby", Price: "$6,399" }, { Capacity: "799" }],
    ["#/focus/split", { "Focus name": "Grizzly pelt", "Split into": "1/3" }, { "Piece 1 capacity": "17" }],
  ]) {
    await app.plan(route, values);
    const link = await app.share();
    expect(link.length).toBeLessThan(300);
    await stranger.open(link);
    await stranger.expectFigures(figures);
  }
});

test("a template's choice of size is offered, and changes the creature", async ({ app }) => {
  const size = (name, amount) => ({ name, features: [{ type: "attribute_bonus", attribute: "st", amount }] });
  const template_picker = { type: "count", qualifier: { compare: "is", qualifier: 1 } };
  const traits = [{ name: "Size", template_picker, children: [size("Large", 5), size("Huge", 18)] }];
  await app.open("#/focus");
  await app.upload("Import creature", "giant.gct", JSON.stringify({ version: 5, type: "template", traits }));
  await expect(app.field("HP")).toHaveValue("15");
  await app.fill({ Size: "Huge" });
  await expect(app.field("HP")).toHaveValue("28");
});

test("the arrow keys pass through two foci that read alike", async ({ app }) => {
  for (const Name of ["Heart", "Tooth"]) await app.keep("stock", "Focus", { Name, "Focus capacity": 900 });
  await app.follow("Tooth");
  await app.press("Edit");
  await app.fill({ Name: "Heart" });
  await app.press("Save changes");
  await app.plan("#/focus/enchant", { "Focus source": "Owned focus" });
  const menu = app.field("Focus from stock");
  for (const [key, place] of [["ArrowDown", 1], ["ArrowDown", 2], ["ArrowUp", 1], ["ArrowUp", 0]]) {
    await menu.press(key);
    await expect(menu).toHaveJSProperty("selectedIndex", place);
  }
});
