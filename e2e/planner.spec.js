// The catalogue's picker, and the planner on a small phone.
import { audit } from "./support/audit.js";
import { expect, test } from "./support/app.js";

/** A text is a button or a link to tap, and an object is one field to fill. */
const ITEMS = [
  { name: "a flaming broadsword", actions: ["Broadsword", "Flaming Weapon"], energy: "750", book: "$19,750" },
  { name: "mail", actions: ["Mail shirt", "Fortify", "Deflect", "Lighten"], energy: "125", book: "$275" },
  { name: "a ring of invisibility", actions: ["Ring", "Invisibility"], energy: "1,200", book: "$30,100" },
  { name: "a wand of fireballs", actions: ["Wand", "Fireball"], energy: "800", book: "$20,530" },
  { name: "a bag that holds 20 lb", actions: ["Bag", "Hideaway", { "Enchantment 1 amount": 20 }], energy: "1,000", book: "$25,010" },
  { name: "a staff with a stone", actions: ["Quarterstaff", "Staff", "Dedicated Powerstone", { "Enchantment 2 amount": 5 }], energy: "130", book: "$590" },
];

test.describe("at 375 by 667", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  for (const { name, actions, energy, book } of ITEMS) {
    test(`${name} takes at most eight actions from the first screen`, async ({ app, page }) => {
      await app.open("#/");
      const all = [/^GURPS/, /^Plan an item/, "Start blank", ...actions];
      for (const action of all) {
        const name = /** @type {string | RegExp} */ (action);
        if (action.constructor === Object) await app.fill(action);
        else await page.getByRole("button", { name, exact: true }).or(app.main.getByRole("link", { name, exact: true })).click();
      }
      expect(all.length).toBeLessThanOrEqual(8);
      await app.expectFigures({ "Total energy": energy, "Book price": book });
    });
  }

  test("the price, Save, Share and Start stay in view", async ({ app, page }) => {
    await app.open("#/item");
    const buttons = ["Save to campaign", "Share", "Start project"].map((name) => app.role("button", name));
    await expect(app.figure("Book price")).toBeInViewport({ ratio: 1 });
    for (const top of [0, 700, 99_999]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      for (const part of [app.figure("Best price"), ...buttons]) await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test("the picker suits the object, works by keyboard and marks what is unconfirmed", async ({ app, page }) => {
  await app.plan("#/item", { "Object kind": "Missile weapon" });
  await app.press("Add enchantment");
  await page.keyboard.type("PUIS +2");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([/^Puissance \+2.*2,000 energy · M65/]);
  await page.keyboard.press("Enter");
  await expect(app.field("Enchantment 1 level")).toHaveValue("2");
  await expect(app.field("Enchantment 1")).toHaveAttribute("aria-expanded", "false");
  await app.expectFigures({ "Total energy": "2,000" });

  for (const [route, name] of [["#/rapid", "Spell"], ["#/focus/enchant", "Enchantment"]]) {
    await app.plan(route, { [name]: "slow f" });
    await page.keyboard.press("ArrowDown");
    await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toContainText("Slow Fire");
    await page.getByRole("option", { name: /^Slow Fall.*M144 unconfirmed/ }).click();
    await expect(app.field("Energy")).toHaveValue("1000");
    await expect(app.main).toContainText("The energy of Slow Fall is unconfirmed: check it against M144");
  }
});

test("the slider chooses a deadline", async ({ app }) => {
  await app.open("#/item");
  await app.role("slider", "Time against price").press("Home");
  await expect(app.field("Deadline")).toHaveValue("41");
  await app.expectFigures({ "Work days": "41" });
});

test("a phone has the stages and the slider beside the prices", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("#/item");
  await expect(app.role("button", "Stages")).toBeInViewport();
  await app.press("Stages");
  await app.role("slider", "Time against price").press("Home");
  await app.expectFigures({ "Work days": "41" });
  await expect(app.role("slider", "Time against price")).toBeFocused();
  await audit(page);
});

test.describe("at 320 px in the dark", () => {
  test.use({ viewport: { width: 320, height: 700 }, colorScheme: "dark" });

  test("our own enchanter makes a wand through our own focus", async ({ app, page, stranger }) => {
    await app.createCampaign("Yrth");
    await app.keep("roster", "Enchanter", { Name: "Mira", Wage: 0 });
    await app.keep("stock", "Focus", { Name: "Salamander heart", "Focus capacity": 900 });
    await app.plan("#/item");
    for (const name of ["Wand", "Fireball", "Made ourselves"]) await app.press(name);
    await app.expectFigures({ "Made ourselves": "$530", "Work days": "20" });
    await expect(app.role("region", "Our own plan")).toContainText("Through Salamander heart, by Mira");
    await stranger.open(await app.share());
    await stranger.expectFigures({ "Made ourselves": "$530" });
    await audit(page);

    await app.press("Start project");
    await app.record(10);
    await app.open("#/campaign/stock");
    await expect(app.role("link", "Salamander heart")).toHaveCount(0);
  });
});

test("the picker draws its first options at each key, and the rest on the way to them", async ({ app, page }) => {
  const options = page.getByRole("listbox").getByRole("option");
  await app.plan("#/rapid", { Spell: "s" });
  await expect(options).toHaveCount(8);
  await options.last().scrollIntoViewIfNeeded();
  await expect(options).toHaveCount(40);
  await page.keyboard.type("t");
  await expect(options).toHaveCount(8);
  await expect(options.first()).toBeInViewport();
  await app.fill({ Spell: "e" });
  await page.keyboard.press("ArrowUp");
  await expect(options.nth(39)).toHaveAttribute("aria-selected", "true");
  await expect(options.nth(39)).toBeInViewport();
});

test("a long hand plan is a line for each stage, and each opens to be changed", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await app.plan("#/item");
  await app.press("Add enchantment");
  await app.fill({ "Enchantment 1": "Haste", "Enchantment 1 level": 13 });
  await app.press("Plan by hand");
  for (let stages = 1; stages < 13; stages += 1) await app.role("button", "Add stage").press("Enter");
  await expect(app.role("button", "Haste 13 · Weekly")).toBeFocused();
  await expect(app.field("Stage 2 method")).toHaveCount(0);
  const price = await app.figure("Hand price").textContent();
  await app.press("Haste 2 · Weekly");
  await app.fill({ "Stage 2 method": "Monthly" });
  await expect(app.role("button", "Haste 2 · Monthly")).toBeVisible();
  await expect(app.field("Stage 2 method")).toHaveValue("Monthly");
  await expect(app.figure("Hand price")).not.toHaveText(price);
  await audit(page);
  await app.press("Move stage 2 down");
  await expect(app.role("button", "Haste 3 · Monthly")).toBeVisible();
  await expect(app.field("Stage 2 method")).toHaveCount(0);
});

test("a refused field hides the whole quote, and what was unfolded comes back unfolded", async ({ app, page }) => {
  await app.open("#/item");
  await app.press("The best plan, as a table");
  const table = app.role("region", "The best plan, as a table");
  await app.fill({ "Object price": "lots" });
  await expect(table).toBeHidden();
  await expect(page.locator("output")).toHaveCount(0);
  expect(await page.locator(".quote").innerText()).not.toContain("$");
  await app.fill({ "Object price": 70_000 });
  await expect(table).toContainText(await app.figure("Best price").textContent());
  await expect(table).toBeVisible();
});
