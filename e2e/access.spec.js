// Every screen for everyone: axe, narrow phones, the keyboard and paper.
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./support/app.js";
import { audit } from "./support/audit.js";

const FROZEN = readFileSync("crates/campaign/tests/campaign/fixtures/format-1/export.json", "utf8");

/** The first of each kind. */
const oneOfEach = (all, kindOf) => [...new Map(all.toReversed().map((it) => [kindOf(it), it])).values()];

// A phone gets each kind of plan and holding. They share their wide layout, so one a system does for that.
for (const [width, colorScheme, depth] of [[320, "dark", 2], [1280, "light", 1]]) {
  const records = (all, kindOf, parent) =>
    oneOfEach(all, (it) => JSON.stringify(kindOf(it)).split(":", depth).join()).map((it) => `#/campaign/${parent}/${it.id}`);

  test.describe(`at ${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme });
    test.slow();

    test("the calculators pass axe and never scroll sideways", async ({ app, page }) => {
      await app.open("#/calculators");
      const all = await page.locator(".systems a").evaluateAll((links) => links.map((link) => link.hash));
      const routes = oneOfEach(all, (route) => route.split("/", depth + 1).join());
      const help = ["", "/rapid", "/focus", "/pattern", "/lab", "/rhand"].map((name) => `#/help${name}`);
      for (const route of ["#/", "#/calculators", ...routes, ...help, "#/open", "#/campaign", "#/nowhere"]) {
        await app.open(route);
        await audit(page);
      }
      await app.open("#/rapid");
      const link = await app.share();
      await audit(page);
      await app.fill({ Skill: 3 });
      await audit(page);
      await app.open(link);
      await audit(page);
      await app.plan("#/rapid");
      await app.press("Start project");
      await app.press("Share with players");
      await audit(page);
    });

    test("the campaign's screens pass axe and never scroll sideways", async ({ app, page }) => {
      await app.open("#/campaigns");
      await app.upload("Import campaign", "frozen.json", FROZEN);
      await expect(app.main).toContainText("Imported");
      const [{ projects, holdings, quotes }] = JSON.parse(FROZEN).campaigns;
      for (const route of [
        ...["s", "", "/roster", "/stock", "/rules", "/new/rapid/0", `/quote/${quotes[0].id}`].map((rest) => `#/campaign${rest}`),
        ...records(projects, (it) => it.proposal.plan, "project"),
        ...records(holdings, (it) => it.asset, "holding"),
      ]) {
        await app.open(route);
        await audit(page);
      }
    });
  });
}

test("a quote is planned, started, rolled and undone by keyboard alone", async ({ app, page }) => {
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses += 1) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press(key);
    }
  };
  await app.open("#/");
  await tabTo(app.role("button", "GURPS"));
  await page.keyboard.press("Enter");
  await tabTo(app.role("link", "Quote one enchantment"));
  await page.keyboard.press("Enter");
  await expect(app.heading).toBeFocused();
  await expect(page).toHaveTitle("Rapid enchantment · Enchantry");

  await tabTo(app.field("Energy"));
  await page.keyboard.type("1,000");
  await tabTo(app.role("radio", "Weekly"));
  await page.keyboard.press("ArrowRight");
  await app.expectFigures({ Rolls: "10" });
  await tabTo(app.role("button", "Start project"), "Shift+Tab");
  await page.keyboard.press("Enter");

  await tabTo(app.field("Dice total"));
  for (const done of ["100", "200"]) {
    await page.keyboard.type("11\n");
    await app.expectFigures({ "Energy done": done });
  }
  await tabTo(app.role("button", "Undo"), "Shift+Tab");
  await page.keyboard.press("Space");
  await app.expectFigures({ "Energy done": "100" });
});

test("a 50-row table prints whole on A4 and Letter", async ({ app, page }) => {
  await app.open("#/rapid/chart");
  for (const format of ["A4", "Letter"]) {
    const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
    const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })) }).promise;
    let text = "";
    for (let sheet = 1; sheet <= pdf.numPages; sheet += 1) {
      text += (await (await pdf.getPage(sheet)).getTextContent()).items.map((item) => item.str).join("");
    }
    const rows = await page.getByRole("table").last().getByRole("row").allTextContents();
    expect(rows.length).toBeGreaterThan(50);
    for (const row of rows.slice(1)) expect(text.replaceAll(/\s/g, "")).toContain(row.replaceAll(/\s/g, ""));
  }
});

test("focus stays on a tick that adds fields before itself", async ({ app }) => {
  await app.open("#/lab");
  const tick = app.field("Sum the total from its parts");
  await tick.press("Space");
  await expect(tick).toBeChecked();
  await expect(tick).toBeFocused();
});

test("focus follows a row as it is added, moved and removed", async ({ app }) => {
  await app.open("#/item");
  await app.press("Flaming +2/+2");
  await app.role("button", "Move stage 3 up").press("Enter");
  await expect(app.role("button", "Move stage 2 up")).toBeFocused();
  await app.page.keyboard.press("Enter");
  await expect(app.role("button", "Move stage 1 down")).toBeFocused();

  await app.plan("#/item");
  await app.role("button", "Add enchantment").press("Enter");
  await expect(app.field("Enchantment 1")).toBeFocused();
  await app.role("button", "Remove enchantment 1").press("Enter");
  await expect(app.role("button", "Add enchantment")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the price and the days are in view, and Share lands on its panel", async ({ app }) => {
    await app.open("#/rapid");
    await expect(app.figure("Guaranteed price")).toBeInViewport({ ratio: 1 });
    await expect(app.figure("Work days")).toBeInViewport({ ratio: 1 });

    await app.press("Share");
    await expect(app.role("img", "QR code of the link")).toBeInViewport({ ratio: 1 });
    await expect(app.field("Link")).toBeInViewport({ ratio: 1 });
  });

  test("the masthead, a long word and an axis stay legible at 200% text", async ({ app, page }) => {
    await app.plan("#/rapid", { Spell: "Pneumono".repeat(6) });
    await app.open(await app.share());
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    const label = await page.getByText("Spell", { exact: true }).boundingBox();
    expect(label.width).toBeGreaterThan(label.height);
    await expectApart(page.getByRole("banner").getByRole("link").or(page.getByText("GURPS rapid enchantment", { exact: true })));
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

    await app.plan("#/lab", { "Lab Total": 260, Level: 250 });
    const chart = page.getByRole("img", { name: /against/ }).first();
    await expect(chart).toBeVisible();
    await expectApart(chart.locator("text:visible"));
    const labels = await chart.locator(".up text").allTextContents();
    expect(new Set(labels).size).toBe(labels.length);
  });
});

/** No two of these overlap. */
async function expectApart(elements) {
  const overlaps = await elements.evaluateAll((all) =>
    all.flatMap((one, index) => {
      const a = one.getBoundingClientRect();
      const hits = (b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
      return all.slice(index + 1).filter((other) => hits(other.getBoundingClientRect())).map((other) => `${one.textContent} and ${other.textContent}`);
    }),
  );
  expect(overlaps).toEqual([]);
}
