// What every project shares: dice, notes, the timeline and undo.
import { PHONE, expect, startSword, test } from "./support/app.js";

test.use(PHONE);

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

test("a deleted project comes back whole", async ({ app }) => {
  await startSword(app);
  await app.record(10);
  await app.press("Delete Sword");
  await expect(app.alert).toContainText("Sword is not finished");
  await app.press("Yes, go ahead");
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

test("tapped faces are totalled, can be taken back, and are drawn on the timeline", async ({ app }) => {
  await startSword(app);
  for (const name of ["Face 6", "Face 2", "Take back", "Face 5", "Record roll"]) await app.press(name);
  await expect(app.field("Dice total")).toHaveAttribute("aria-invalid", "true");
  await app.press("Face 5");
  await expect(app.field("Dice total")).toHaveValue("16");
  await app.press("Record roll");
  const step = app.role("list", "Timeline").getByRole("listitem");
  await expect(step).toContainText("Quirk");
  await expect(step.getByRole("img", { name: "Rolled 6, 5, 5: 16" })).toBeVisible();
  await expect(app.field("Dice total")).toHaveValue("");
});

test("the highlighted button records what was typed, and rolls only when nothing was", async ({ app, page }) => {
  await startSword(app);
  const highlighted = page.locator(".roll .primary");
  await expect(highlighted).toHaveText("Roll for me");
  await app.fill({ "Dice total": 17 });
  await highlighted.click();
  await expect(app.role("list", "Timeline").getByRole("img", { name: "Rolled 17" })).toBeVisible();
});

test("a d100 is tapped as tens and units", async ({ app }) => {
  await app.plan("#/rapid/powerstone", { Capacity: 5 });
  await app.press("Start project");
  await app.press("Settle it quickly");
  for (const face of ["Face 8", "Face 0"]) await app.role("button", face).last().click();
  await expect(app.field("d100")).toHaveValue("80");
});

test("a long timeline shows its latest steps, and earlier ones on request", async ({ app }) => {
  await app.plan("#/rapid", { Energy: 750, Interval: "Weekly" });
  await app.press("Start project");
  for (let week = 1; week <= 14; week += 1) {
    await app.field("Dice total").fill("10");
    await app.field("Dice total").press("Enter");
  }
  const steps = app.role("list", "Timeline").getByRole("listitem");
  await expect(steps).toHaveCount(12);
  await expect(steps.first()).toContainText("Week 14");
  await app.press("Show earlier steps (2)");
  await expect(steps).toHaveCount(14);
});

test("notes on two quirks are both kept when they merge", async ({ app, page }) => {
  await startSword(app);
  await app.record(16, 16);
  for (const [index, note] of ["Hums", "Glows"].entries()) {
    await app.press(`Quirk ${index + 1}`);
    await page.getByRole("textbox", { name: /note/i }).nth(index).fill(note);
  }
  await page.getByRole("button", { name: /^Merge/ }).first().click();
  await expect(app.role("button", "Quirk 2")).toHaveCount(0);
  await expect(app.main).toContainText(/Hums.*Glows|Glows.*Hums/);
});

test("a stopped project is listed under its own heading", async ({ app }) => {
  await startSword(app);
  await app.press("Stop work");
  await app.follow("Overview");
  await expect(app.role("heading", "Stopped").locator("..")).toContainText("Sword");
  await expect(app.role("heading", "Finished")).toHaveCount(0);
});
