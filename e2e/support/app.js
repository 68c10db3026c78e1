// Drives the app by accessible names, as a screen reader would.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DIST, serve } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  role(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  field(name) {
    const roles = ["combobox", "checkbox", "radiogroup"];
    return roles.reduce((found, role) => found.or(this.role(role, name)), this.role("textbox", name));
  }

  figure(name) {
    return this.role("status", name);
  }

  get main() {
    return this.page.getByRole("main");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  /** Opens a route such as "#/rapid", or a whole link. */
  async open(route) {
    await this.page.goto(route.startsWith("#") ? this.url + route : route);
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    await this.heading.waitFor();
  }

  /** Opens a calculator with its defaults, and fills it in. */
  async plan(route, values = {}) {
    await this.open(route);
    await this.press("Start blank");
    await this.fill(values);
  }

  press(name) {
    return this.role("button", name).first().click();
  }

  follow(name) {
    return this.role("link", name).first().click();
  }

  /** Sets fields by name. An option is chosen by the start of its label. */
  async fill(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      await this.unfold(name);
      const tag = await field.evaluate((element) => element.tagName);
      if (typeof value === "boolean") await field.setChecked(value);
      else if (tag === "INPUT" || tag === "TEXTAREA") await field.fill(String(value));
      else if (tag === "DIV") await field.getByRole("radio", { name: value, exact: true }).check();
      else {
        const labels = await field.locator("option").allTextContents();
        const label = labels.find((it) => it === value) ?? labels.find((it) => it.startsWith(value)) ?? value;
        await field.selectOption({ label });
      }
    }
  }

  /** Opens the fold that holds a field on a phone, if there is one. */
  async unfold(name) {
    const fold = this.page.locator(".phone-only.closed").filter({ has: this.page.getByLabel(name, { exact: true }) });
    for (const toggle of await fold.locator("> .fold-toggle:visible").all()) await toggle.click();
  }

  async expectFigures(figures) {
    for (const [name, text] of Object.entries(figures)) await expect(this.figure(name)).toHaveText(text);
  }

  /** Types rolls into a project or a card, one after another. */
  async record(...rolls) {
    for (const roll of rolls) {
      await this.fill({ "Dice total": roll });
      await this.press("Record roll");
    }
  }

  /** Adds a kind of holding, such as "Enchanter", to the "roster" or the "stock". */
  async keep(shelf, kind, values) {
    await this.open(`#/campaign/${shelf}`);
    if (!(await this.role("link", kind).count())) await this.press("Other systems");
    await this.role("link", kind).last().click();
    await this.fill(values);
    await this.press("Add to campaign");
    await expect(this.role("link", values.Name)).toBeVisible();
  }

  async createCampaign(name) {
    await this.open("#/campaigns");
    await this.fill({ "Campaign name": name });
    await this.press("Create campaign");
    await expect(this.role("button", `Open ${name}`)).toBeVisible();
  }

  async save(title) {
    await this.fill({ Title: title });
    await this.press("Save to campaign");
  }

  async share() {
    await this.press("Share");
    return this.field("Link").inputValue();
  }

  async shareWithPlayers() {
    await this.press("Share with players");
    const link = await this.field("Player link").inputValue();
    await this.press("Close");
    return link;
  }

  /** The text of the file that a button or a link downloads. */
  async download(name) {
    const pressing = this.role("button", name).or(this.role("link", name)).first().click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), pressing]);
    return readFileSync(await download.path(), "utf8");
  }

  upload(label, name, text) {
    return this.page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  }

  /** Drops a file on the page. Any padding is added there, since sending megabytes to it is slow. */
  async drop(name, text, size = 0) {
    const dataTransfer = await this.page.evaluateHandle((file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.padEnd(file.size)], file.name));
      return transfer;
    }, { name, text, size });
    await this.main.dispatchEvent("drop", { dataTransfer });
  }

  /** Fills localStorage, but for some characters. */
  fillStorage(spare = 0) {
    return this.page.evaluate((length) => {
      localStorage.setItem("spare", "x".repeat(length));
      for (let size = 1 << 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
      localStorage.removeItem("spare");
    }, spare);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(DIST);
    await use(site);
    site.stop();
  },

  /** The app. A test fails if it throws, breaks its security policy or calls another origin. */
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy|panicked/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()));
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },

  /** The app in someone else's browser. */
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    await use(new App(await context.newPage(), site.url));
    await context.close();
  },
});

/** Starts a project of five weekly rolls. */
export async function startSword(app) {
  await app.plan("#/rapid", { Energy: 250, Interval: "Weekly", Title: "Sword" });
  await app.press("Start project");
  await app.expectFigures({ "Energy done": "0" });
}
