// Downtime on a phone: queues, advancing, the digest and the ledger.
import { PHONE, expect, test } from "./support/app.js";
import { audit } from "./support/audit.js";

test.use(PHONE);

const CALENDAR = "#/campaign/calendar";

/** Has every die that the app rolls show a 4, and keeps ids apart. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      fill(array);
      if (array.byteLength === 4) {
        const bits = new Uint32Array(array.buffer, array.byteOffset, 1);
        bits[0] = (bits[0] % 100_000_000) * 30 + 3;
      }
      return array;
    };
  }),
);

async function start(app, route, values) {
  await app.plan(route, values);
  await app.press("Start project");
  await expect(app.heading).toHaveText(values.Title);
}

async function advance(app, number, Unit) {
  await app.fill({ "Advance by": number, Unit });
  await app.press("Advance");
}

const lane = (app, name) => app.page.getByRole("img", { name: new RegExp(`^${name}:`) });

async function auditNarrowAndDark(page) {
  await page.setViewportSize({ width: 320, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await audit(page);
}

test("three enchanters make five items in three months", async ({ app, page, stranger }) => {
  test.slow();
  await app.createCampaign("Banestorm");
  for (const [Name, skill] of [["Mirelle", 15], ["Aldo", 16], ["Bex", 15]]) {
    await app.keep("roster", "Enchanter", { Name, "Enchant skill": skill });
  }
  await start(app, "#/rapid", { Enchanter: "Mirelle", Energy: 250, Title: "Sword" });
  await start(app, "#/rapid", { Enchanter: "Mirelle", Energy: 200, Title: "Ring" });
  await start(app, "#/rapid", { Enchanter: "Bex", Energy: 100, Title: "Cloak" });
  await app.plan("#/rapid", { Enchanter: "Aldo", Assistants: 1, Energy: 320, Title: "Staff" });
  await app.press("Names, wages and each assistant");
  await app.fill({ "Assistant 1 enchanter": "Bex" });
  await app.press("Start project");
  await expect(app.heading).toHaveText("Staff");
  await app.plan("#/rapid", { Enchanter: "Mirelle", Energy: 300, Title: "Shield" });
  await expect(app.main).toContainText("Mirelle is free from week 10, and would finish in week 15.");
  await app.press("Start project");
  await expect(app.main).toContainText("It waits in Mirelle's queue, behind Ring.");

  await app.open(CALENDAR);
  await expect(lane(app, "Aldo")).toHaveAccessibleName("Aldo: Staff, week 3 to week 6");
  await app.role("button", "Move Ring up").press("Enter");
  await expect(lane(app, "Mirelle")).toHaveAccessibleName(/^Mirelle: Ring, week 1 to week 4; Sword/);
  await expect(app.role("button", "Move Ring up")).toBeFocused();
  await app.fill({ "Advance by": 3, Unit: "Months" });
  await app.expectFigures({ "Projects finished": "4 of 5", "Money needed": "$3,540" });

  // The table rolls a quirk and an 18, and leaves the rest to the app.
  await app.fill({ "Use the table's dice": true });
  await app.press("Advance");
  await app.record(16, 10, 10, 18, 9);
  await expect(app.heading).toHaveText("Day 1 of week 3");
  await page.reload();
  await app.press("The item is lost");
  await app.press("Roll the rest for me");
  await expect(app.heading).toHaveText("Day 1 of week 13");
  await app.expectFigures({ "Money spent": "$3,540" });
  await expect(app.role("list", "Rolls for the GM")).toContainText("Quirk");
  await stranger.open(await app.shareWithPlayers());
  await expect(stranger.main).toContainText("Staff, week 6: Finished");
  await expect(stranger.main).not.toContainText("Quirk");

  await app.press("Player view");
  await expect(app.main).not.toContainText("Quirk");
  await expect(app.role("button", "Advance")).toHaveCount(0);
  await app.press("Leave player view");
  await app.open("#/campaign");
  await expect(app.role("list", "What happens next")).toHaveText("Week 15Shield finishes.");
  await app.follow("Open the calendar");
  await app.press("Undo");
  await expect(app.heading).toHaveText("Day 1 of week 1");
  await app.expectFigures({ "Money spent": "$0" });
  await app.press("Plan an item for this date");
  await app.press("Deadline and terms");
  await expect(app.field("Deadline")).toHaveValue("60");
  await page.goBack();
  await auditNarrowAndDark(page);
});

test("a covenant's year with three magi", async ({ app, page }) => {
  test.slow();
  await app.createCampaign("Fengheld");
  for (const Name of ["Aelia", "Bertrand", "Cassia"]) await app.keep("roster", "Magus", { Name, "Magic Theory": 10, Creo: 11 });
  await app.keep("stock", "Vis", { Name: "Embers", Count: 2, Art: "Ignem" });
  await start(app, "#/lab", { Magus: "Aelia", Level: 10, Title: "Lamp" });
  await start(app, "#/lab", { Magus: "Bertrand", Level: 14, Title: "Ward" });
  await start(app, "#/lab", { Activity: "Instil a power", Magus: "Cassia", Level: 10, "Vis for the power": "Embers", Title: "Wand" });

  await app.open("#/campaign/ledger");
  await app.press("Add an entry");
  await app.fill({ "What for": "=Hot spring", Pawns: 12, Pile: "Embers", "How often": "Every year" });
  await app.press("Enter it");
  await app.open(CALENDAR);
  await app.press("Block time");
  await app.fill({ Activity: "Tribunal", Cassia: true, Lasts: 2 });
  await app.press("Book it");
  await expect(lane(app, "Cassia")).toHaveAccessibleName("Cassia: Tribunal, spring of year 1 to summer of year 1; Wand, autumn of year 1");
  await expect(app.main).toContainText(/Ward\d+\.\d% chance/);

  await advance(app, 4, "Seasons");
  await expect(app.role("heading", "Roll 1: Moderate problem")).toBeVisible();
  await auditNarrowAndDark(page);
  await app.press("End the season");
  await expect(app.heading).toHaveText("Autumn of year 1");
  await app.press("End the season");
  await expect(app.heading).toHaveText("Spring of year 2");
  await app.expectFigures({ "Vis spent": "1 pawn" });
  await expect(app.main).toContainText("Bertrand earned 2 experience points.");

  await app.follow("Ledger");
  await app.expectFigures({ "Vis balance": "11 pawns" });
  expect(await app.download("Export CSV")).toContain("Winter of year 1,,,'=Hot spring (Embers),,,12");
  await auditNarrowAndDark(page);
  await app.open("#/campaign/stock");
  await expect(app.main).toContainText("13 pawns of Ignem");

  await app.open(CALENDAR);
  await app.press("Set the date");
  await app.fill({ Year: 1221 });
  await app.press("Set it");
  await expect(app.heading).toHaveText("Spring of year 1221");
  await expect(app.main).toContainText("Wand, autumn of year 1220");
});

test("an Orca mage's two jobs take four years", async ({ app }) => {
  const wand = { Mage: "Ysolde", Subject: "Fire", MF: 6, Target: "Others", Use: "Three a day" };
  await app.createCampaign("Morningstar");
  await app.keep("roster", "Rhand mage", { Name: "Ysolde", MGSL: 8, "Orca member": true, "Fire LP": 11 });
  await start(app, "#/rhand", { ...wand, Title: "Wand" });
  await app.plan("#/rhand", { ...wand, Title: "Rod" });
  await expect(app.main).toContainText("to month 4 of year 4");
  await app.press("Start project");
  await expect(app.heading).toHaveText("Rod");

  await app.open(CALENDAR);
  await expect(lane(app, "Ysolde")).toHaveAccessibleName(/Wand, month 1 of year 1 to month 4 of year 1; On duty/);
  await advance(app, 101, "Years");
  await expect(app.field("Advance by")).toHaveAttribute("aria-invalid", "true");
  await expect(app.alert).toContainText("The most is 100 years");
  await app.press("To the next finish");
  await expect(app.heading).toHaveText("Month 5 of year 2");
  await advance(app, 32, "Months");
  await expect(app.heading).toHaveText("Month 1 of year 5");
  await expect(app.main).toContainText("Rod, month 4 of year 4: Finished in 16 months.");
});
