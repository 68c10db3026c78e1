// Measures the built site in Chromium. Run it through `scripts/bench page`.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { DIST, serve } from "../e2e/support/server.js";
import config from "../playwright.config.js";
import { calendar } from "./calendar.js";
import { campaign, memory } from "./campaign.js";
import { largest, optimiser } from "./largest.js";
import { load, size } from "./load.js";
import { SLOWDOWN, Tab } from "./tab.js";
import { typing } from "./typing.js";

/** @param {(tab: Tab) => Promise<void>} measure */
const inTab = (measure) => async () => {
  const tab = await Tab.create(browser, site.url);
  await measure(tab);
  await tab.close();
};

/** @type {Record<string, () => unknown>} */
const PARTS = {
  size,
  load: () => load(browser),
  typing: inTab(typing),
  largest: inTab(largest),
  optimiser: inTab(optimiser),
  campaign: () => campaign(browser, site.url),
  calendar: () => calendar(browser, site.url),
  memory: inTab(memory),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const browser = await chromium.launch(config.use?.launchOptions);
const site = await serve(DIST);
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}, slowed ${SLOWDOWN} times.\n`);
  for (const part of asked) await PARTS[part]();
} finally {
  site.stop();
  await browser.close();
}
