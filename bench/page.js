// Measures the built site in Chromium, and the rules natively. Run it through `scripts/bench`.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { DIST, serve } from "../e2e/support/server.js";
import config from "../playwright.config.js";
import { calendar } from "./calendar.js";
import { campaign, memory } from "./campaign.js";
import { printTargets } from "./figures.js";
import { largest, log, optimiser } from "./largest.js";
import { load } from "./load.js";
import { rules } from "./rules.js";
import { shop } from "./shop.js";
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
  load: () => load(browser),
  typing: inTab(typing),
  largest: inTab(largest),
  log: inTab(log),
  optimiser: inTab(optimiser),
  campaign: () => campaign(browser, site.url),
  calendar: () => calendar(browser, site.url),
  shop: () => shop(browser, site.url),
  memory: inTab(memory),
  rules,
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
  printTargets();
} finally {
  site.stop();
  await browser.close();
}
