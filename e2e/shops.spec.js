// The magic shop, from an empty campaign to the players' hands.
import { PHONE, expect, test } from "./support/app.js";
import { audit } from "./support/audit.js";

const NAME = "The Gilded Newt";
const articles = (app) => app.page.locator(".price-list").getByRole("listitem");

/** Gives the page the same dice in every run. */
function seedDice(page) {
  return page.addInitScript(() => {
    let state = 2027;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (const at of bytes.keys()) bytes[at] = (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) >>> 24;
      return array;
    };
  });
}

async function openShop(app) {
  await app.follow("Shops");
  await app.fill({ "Shop name": NAME });
  await app.press("Create shop");
}

/** Every form of the list that players can be given. */
async function handOuts(app) {
  await app.press("Share with players");
  const link = await app.field("Player link").inputValue();
  await app.press("Text for chat");
  const chat = await app.page.locator(".verbatim").textContent();
  await app.press("Close");
  return { link, chat, csv: await app.download("Export CSV"), eqp: await app.download("Export to GCS") };
}

test("five actions share a list of 20, and a curse bought from it is on the GM's card alone", async ({ app, page, stranger }) => {
  await seedDice(page);
  await app.createCampaign("Tredroy");
  await app.open("#/campaign");
  await openShop(app);
  await app.press("Stock it for me");
  const link = await app.shareWithPlayers();
  expect(link.length).toBeLessThan(2000);
  await stranger.open(link);
  await expect(stranger.heading).toHaveText(NAME);
  await expect(articles(stranger)).toHaveCount(20);

  const cursed = articles(app).filter({ hasText: "Secret · Curse", has: page.getByText("1 in stock") }).first();
  await expect(async () => {
    if (!(await cursed.count())) await app.press("Stock it for me");
    await app.role("button", "Export CSV").waitFor();
    expect(await cursed.count()).toBe(1);
  }).toPass({ intervals: [0] });
  const [, curse] = (await cursed.locator(".secret").textContent()).match(/Curse: (.*)/);
  const [name, magic] = await cursed.locator(".name").allTextContents();
  const price = await cursed.locator(".cost").textContent();

  const seen = await handOuts(app);
  await stranger.open(seen.link);
  await page.emulateMedia({ media: "print" });
  const paper = await app.main.innerText();
  await page.emulateMedia({ media: "screen" });
  await app.press("Player view");
  await expect(app.role("button", "Stock it for me")).toHaveCount(0);
  expect(await handOuts(app)).toEqual(seen);
  for (const text of [seen.chat, seen.csv, seen.eqp, paper, await app.main.innerHTML(), await stranger.main.innerHTML()]) {
    expect(text).toContain(name);
    expect(text).not.toContain(curse);
    expect(text).not.toMatch(/Curse|Secret ·|markup/);
  }
  await app.press("Leave player view");

  await cursed.getByRole("button", { name: /^Buy/ }).dblclick();
  await app.follow("Ledger");
  await app.expectFigures({ "Money spent": price });
  await app.follow("Stock");
  await app.follow(`${name} (${magic})`);
  await expect(app.main).toContainText(curse);
  await stranger.open(await app.shareWithPlayers());
  await expect(stranger.main).toContainText(NAME);
  await expect(stranger.main).not.toContainText(curse);
  expect(await app.download("Export to GCS")).not.toContain(curse);
  await app.press("Undo");
  await expect(app.heading).toHaveText("Not in this campaign");
  await app.follow("Shops");
  expect(await handOuts(app)).toEqual(seen);
});

test("a list of 200 lines can be bought from at its far end, is found again by Back, and prints whole", async ({ app, page }) => {
  await seedDice(page);
  await app.open("#/campaign");
  await openShop(app);
  await app.press("Shop settings");
  await app.fill({ "Lines to stock": 200 });
  await app.press("Save settings");
  await app.press("Stock it for me");
  await expect(page.locator(".price-list li")).toHaveCount(200, { timeout: 20_000 });
  const last = page.locator(".price-list li").last();
  const price = await last.locator(".cost").textContent();
  await last.getByRole("button", { name: /^(Buy|Order) / }).click();
  await expect(page.locator(".toast")).toContainText(`for ${price}.`);
  await page.emulateMedia({ media: "print" });
  expect((await page.locator(".price-list").innerText()).match(/in stock|To order/g).length).toBeGreaterThanOrEqual(199);
  await page.emulateMedia({ media: "screen" });

  const line = page.locator(".price-list li").nth(120);
  await expect(app.role("button", "Share with players")).toBeVisible({ timeout: 20_000 });
  await line.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => history.state === scrollY);
  await app.open("#/help");
  await page.goBack();
  await expect(line).toBeInViewport({ timeout: 20_000 });
});

test.describe("on a small phone, in the dark", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 740 }, colorScheme: "dark" });

  test("lines come from a ladder, the planner and a quote, and an order arrives on its date", async ({ app, page }) => {
    await app.plan("#/rapid", { Energy: 400 });
    await app.save("Lantern");
    await app.open("#/campaign");
    await openShop(app);
    await app.press("Add lines");
    await app.fill({ Ladder: "Accuracy 1 to 4" });
    await app.press("Add ladder");
    await expect(app.alert).toHaveText("Accuracy has levels 1 to 3.");
    await app.fill({ Ladder: "accuracy +1 to +3" });
    await app.press("Add ladder");
    await app.press("Add Lantern");
    await app.follow("Plan an item for it");
    await app.press(`Add to ${NAME}`);
    await app.follow("Go to the shops");
    await expect(articles(app)).toHaveCount(5);

    const [first, second] = [1, 2].map((level) => articles(app).filter({ has: app.role("button", `Edit Broadsword (Accuracy +${level})`) }));
    await app.press("Edit Broadsword (Accuracy +2)");
    await app.fill({ Price: "7,500" });
    await app.press("Save line");
    await app.press("Shop settings");
    await app.fill({ Size: "Hedge wizard", Markup: 0 });
    await app.press("Save settings");
    await expect(first).toContainText("$1,455");
    await expect(second).toContainText("$7,500");

    await app.press("Stock it for me");
    await expect(articles(app)).toHaveCount(20);
    await app.press("Order Broadsword (Accuracy +1)");
    await app.open(await app.shareWithPlayers());
    await audit(page);
    await app.open("#/campaign/calendar");
    await expect(app.role("list", `Queue of ${NAME}`)).toContainText("Week 1 to week 5");
    await app.press("To the next finish");
    await expect(app.main).toContainText(`${NAME} delivered Broadsword (Accuracy +1) in week 5.`);
    await app.follow("Stock");
    await expect(app.role("link", "Broadsword (Accuracy +1)")).toBeVisible();

    await app.follow("Shops");
    await app.press("Undo");
    await page.reload();
    await expect(second).toContainText("$7,500");
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await audit(page);
  });
});
