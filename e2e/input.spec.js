// Nothing typed is lost, and nothing else counts as typed.
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

test("typing keeps the caret, and leaves the rest of the form untouched", async ({ app, page }) => {
  await app.plan("#/rapid", { Energy: 250 });
  await app.field("Energy").press("Home");
  await app.field("Energy").evaluate(({ form }) => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => (window.changes += changes.length)).observe(form, everything);
  });
  await page.keyboard.type("12");
  await expect(app.field("Energy")).toHaveValue("12250");
  await app.expectFigures({ Rolls: "245" });
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("the Enter that confirms composed text does not submit", async ({ app, page, context }) => {
  await app.open("#/campaigns");
  await app.field("Campaign name").focus();
  const keyboard = await context.newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "まほう", selectionStart: 3, selectionEnd: 3 });
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await keyboard.send("Input.insertText", { text: "魔法" });
  expect(await app.stored()).toEqual({});
  await page.keyboard.press("Enter");
  await expect(app.role("button", "Open 魔法")).toBeVisible();
});

test("a translated page goes on working", async ({ app, page }) => {
  // A browser's translation puts elements of its own in place of the text nodes.
  const translate = () =>
    page.evaluate(() => {
      const texts = [...document.querySelectorAll("main :not(option, svg *)")].flatMap((element) => [...element.childNodes]);
      for (const text of texts.filter((node) => node instanceof Text && node.data)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await app.plan("#/item", { "Object price": 100 });
  await translate();
  await app.press("Add enchantment");
  await translate();
  await app.fill({ "Enchantment 1": "Accuracy" });
  await translate();
  await app.fill({ "Enchantment 1 level": 2 });
  await expect(app.role("region", "The best plan")).toContainText("Accuracy 2");
  const translated = await app.main.innerText();
  await page.reload();
  await expect.poll(() => app.main.innerText()).toBe(translated);
});

test("a double tap on Remove removes one row, and it can be put back", async ({ app }) => {
  await app.plan("#/focus");
  for (const row of [1, 2, 3]) {
    await app.press("Add advantage");
    await app.fill({ [`Advantage ${row} points`]: row * 10 });
  }
  await app.role("button", "Remove advantage 1").dblclick();
  await expect(app.field("Advantage 1 points")).toHaveValue("20");
  await expect(app.field("Advantage 2 points")).toHaveValue("30");
  await app.press("Put back");
  await expect(app.field("Advantage 1 points")).toHaveValue("10");
  await expect(app.role("button", "Put back")).toHaveCount(0);
});

test("each plan that was replaced can be put back, the latest first", async ({ app }) => {
  await app.plan("#/item", { "Object price": 777, Title: "Mine" });
  await app.press("Add enchantment");
  await app.fill({ "Enchantment 1": "Accuracy" });
  await app.press("Take this plan");
  await app.press("Flaming +2/+2");
  await app.press("Start blank");
  await app.press("Put back");
  await expect(app.field("Title")).toHaveValue("Mine");
  await expect(app.field("Stage 1 method")).toBeVisible();
  await app.press("Put back");
  await expect(app.field("Object price")).toHaveValue("777");
  await expect(app.field("Stage 1 method")).toHaveCount(0);
});

test("an assistant dropped by a lower count can be put back", async ({ app }) => {
  await app.plan("#/rapid", { Skill: 20, Assistants: 2 });
  await app.page.getByRole("button", { name: /assistant/i, expanded: false }).evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  await app.fill({ "Assistant 2 skill": 19 });
  await app.press("Lower Assistants");
  await app.press("Put back");
  await expect(app.field("Assistant 2 skill")).toHaveValue("19");
});

test("a creature that an import replaced can be put back", async ({ app }) => {
  await app.plan("#/focus", { IQ: 4 });
  const attributes = Object.entries({ iq: 6, ht: 12, hp: 22 }).map(([id, value]) => ({ attr_id: id, calc: { value } }));
  await app.upload("Import creature", "wyvern.gcs", JSON.stringify({ version: 5, profile: { name: "Wyvern" }, attributes, calc: {} }));
  await expect(app.field("IQ")).toHaveValue("6");
  await app.press("Put back");
  await expect(app.field("IQ")).toHaveValue("4");
});

test("house rules ticked on a calculator outlast Start blank and the examples", async ({ app }) => {
  await app.open("#/rapid");
  await app.press("House rules");
  await app.fill({ "Half rate": true });
  for (const start of ["Start blank", "Fireball staff"]) {
    await app.press(start);
    await expect(app.field("Half rate")).toBeChecked();
  }
});

test("a holding is edited behind a button, and cancelled edits can be put back", async ({ app }) => {
  await app.keep("roster", "Enchanter", { Name: "Maud" });
  await app.follow("Maud");
  await expect(app.field("Name")).toHaveCount(0);
  await app.press("Edit");
  await app.fill({ Name: "Maude" });
  for (const button of ["Cancel", "Edit", "Put back", "Save changes"]) await app.press(button);
  await expect(app.heading).toHaveText("Maude");
});
