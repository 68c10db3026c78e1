// A campaign goes from the laptop to the phone and back, and stays one campaign.
import { readFileSync } from "node:fs";
import { App, expect, startSword, test } from "./support/app.js";
import { audit } from "./support/audit.js";

const FROZEN = readFileSync("crates/campaign/tests/campaign/fixtures/format-1/export.json", "utf8");

async function send(app) {
  await app.open("#/campaigns");
  await app.press("Send to another device");
  await expect(app.page.getByRole("dialog")).toContainText("the GM's secrets");
  const link = await app.field("Hand-over link").inputValue();
  await app.press("Close");
  return link;
}

async function take(app, link, button = "Take this campaign") {
  await app.open(link);
  await app.press(button);
  await expect(app.role("link", "Switch or back up")).toBeVisible();
}

async function save(app, title) {
  await app.plan("#/rapid", { Energy: 100 });
  await app.save(title);
}

async function expectCampaigns(app, names) {
  await app.open("#/campaigns");
  await expect(app.page.locator(".entry:has(.buttons) .name")).toHaveText(names);
}

const everythingStored = (app) => app.page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);

test("there and back with changes on one side, pasted and offline", async ({ app: laptop, stranger: phone }) => {
  await laptop.createCampaign("Yrth");
  await startSword(laptop);
  await laptop.record(16);
  const first = await send(laptop);
  await expect(laptop.main).toContainText(/Last played: .* Last sent: .*, no change since/);

  await phone.open(first);
  await expect(phone.heading).toHaveText("Yrth");
  await expect(phone.main).toContainText(/Sword\s*A project\. Week 2 of 5/);
  await expect(phone.main).not.toContainText(/quirk/i);
  expect(phone.page.url()).toBe(`${phone.url}#/hand-over/`);
  expect(await everythingStored(phone)).toEqual([{}, {}]);
  await phone.press("Take this campaign");
  await phone.follow("Sword");
  await phone.record(10);
  const second = await send(phone);

  await laptop.page.context().setOffline(true);
  await laptop.follow("Paste a link");
  const before = await everythingStored(laptop);
  await laptop.fill({ "Paste a link": `Here it is: ${second}.` });
  await laptop.press("Open link");
  await expect(laptop.main).toContainText("This copy is newer");
  expect(await everythingStored(laptop)).toEqual(before);
  await laptop.press("Take this campaign");
  await laptop.follow("Sword");
  await laptop.expectFigures({ "Energy done": "100" });
  await expectCampaigns(laptop, ["Yrth"]);
  await expect(laptop.main).toContainText(", changed since");

  const stored = await laptop.stored();
  for (const [link, verdict] of [[second, "the same as Yrth"], [first.slice(0, -40), "cannot be opened"], [first, "older than Yrth"]]) {
    await laptop.open(link);
    await expect(laptop.main).toContainText(verdict);
  }
  expect(await laptop.stored()).toEqual(stored);
  await laptop.press("Go back to this copy");
  await laptop.follow("Sword");
  await laptop.expectFigures({ "Energy done": "50" });
});

test("with changes on both sides, it shows them and asks", async ({ app: laptop, stranger: phone }) => {
  await laptop.createCampaign("Yrth");
  await take(phone, await send(laptop));
  await save(laptop, "Sword");
  await save(phone, "Shield");
  const link = await send(phone);

  await laptop.page.setViewportSize({ width: 320, height: 640 });
  await laptop.open(link);
  await expect(laptop.page.locator(".sides .card")).toHaveText([/Only in mine.*Sword\s*A quote/, /Only in theirs.*Shield\s*A quote/]);
  await audit(laptop.page);
  await laptop.press("Take theirs");
  await expect(laptop.role("link", "Shield")).toBeVisible();
  await laptop.page.reload();
  await laptop.press("Undo");
  await expect(laptop.page.getByRole("link", { name: /^S(word|hield)$/ })).toHaveText(["Sword"]);

  await take(laptop, link, "Keep both");
  await expectCampaigns(laptop, ["Yrth (other copy)", "Yrth"]);
  await laptop.press("Open Yrth");
  await save(phone, "Spear");
  await take(laptop, await send(phone), "Keep mine");
  await take(phone, await send(laptop));
  await expect(phone.page.getByRole("link", { name: /^S(word|hield|pear)$/ })).toHaveText(["Sword"]);

  await phone.press("Player view");
  await phone.open(link);
  await expect(phone.main.getByRole("button")).toHaveText(["Leave player view"]);
});

test("a large campaign goes as a file, and with no room for Undo the old copy is offered first", async ({ app: laptop, stranger: phone }) => {
  const file = JSON.parse(FROZEN);
  const [campaign] = file.campaigns;
  campaign.quotes = Array.from({ length: 500 }, (_, id) => ({ ...campaign.quotes[0], id, title: crypto.randomUUID() + crypto.randomUUID() + crypto.randomUUID() }));
  Object.assign(campaign, { projects: [], holdings: [] });
  const sendFile = async () => {
    await laptop.open("#/campaigns");
    await laptop.press("Send to another device");
    await expect(laptop.page.getByRole("dialog")).toContainText("too large for a link");
    const text = await laptop.download("Download as a file");
    await laptop.press("Close");
    await phone.open("#/campaigns");
    await phone.upload("Import campaign", "sent.json", text);
  };
  await laptop.open("#/campaigns");
  await laptop.upload("Import campaign", "old.json", JSON.stringify(file));
  await expect(laptop.main).toContainText("Imported Everything");
  await sendFile();
  await expect(phone.main).toContainText("Imported Everything: 500 quotes");

  await save(laptop, "Sword");
  await sendFile();
  await expect(phone.main).toContainText("Updated Everything to the newer copy in the file: 501 quotes");
  await phone.press("Undo");
  await expect(phone.main).toContainText("500 quotes");

  await phone.fillStorage(5000);
  await sendFile();
  await phone.press("Take this campaign");
  await expect(phone.alert).toContainText("no room");
  expect(await phone.download("Download the copy that is here")).not.toContain('"title":"Sword"');
  await phone.press("I have the file, so replace it");
  await phone.page.reload();
  await expect(phone.main).toContainText("501 quotes");
  await expectCampaigns(phone, ["Everything"]);
});

test("each of its screens passes axe at 320 px, in the dark, at 200% text", async ({ app: laptop, stranger: phone }) => {
  const auditSmall = async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await audit(page);
  };
  await save(laptop, "Ring");
  await phone.open(await send(laptop));
  await auditSmall(phone);
  await phone.press("Take this campaign");
  await save(phone, "Wand");
  await save(laptop, "Staff");
  await phone.open(await send(laptop));
  await expect(phone.role("button", "Keep mine")).toBeVisible();
  await auditSmall(phone);
  await auditSmall(laptop);
  await laptop.press("Send to another device");
  await auditSmall(laptop);
});

test("two tabs that save at the same moments keep every save once", async ({ app, page, context }) => {
  await app.createCampaign("Shared");
  const other = new App(await context.newPage(), app.url);
  const tabs = [app, other];
  for (const tab of tabs) await tab.plan("#/rapid", { Energy: 250 });
  const titles = [];
  for (let round = 0; round < 6; round += 1) {
    for (const [index, tab] of tabs.entries()) {
      titles.push(`Race ${round}${index}`);
      await tab.fill({ Title: titles.at(-1) });
    }
    const moment = Date.now() + 200;
    const pressAt = (button, time) => {
      while (Date.now() < time);
      button.click();
    };
    await Promise.all(tabs.map((tab) => tab.role("button", "Save to campaign").evaluate(pressAt, moment)));
  }
  const saved = async (tab) => Object.values(await tab.stored()).join().match(/(?<="title":")Race \d+/g).toSorted();
  for (const tab of tabs) await expect.poll(() => saved(tab)).toEqual(titles);

  // The race is not certain to be lost, so one save is overtaken by hand too.
  const before = await app.stored();
  await app.save("Race 99");
  await expect.poll(() => saved(other)).toContain("Race 99");
  await other.page.evaluate((texts) => Object.assign(localStorage, texts) && null, before);
  await expect.poll(() => saved(other)).toEqual([...titles, "Race 99"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
