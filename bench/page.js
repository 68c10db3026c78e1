// Measures the built site in Chromium.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { DIST, serve } from "../e2e/support/server.js";
import config from "../playwright.config.js";
import { calendar } from "./calendar.js";
import { campaign, memory } from "./campaign.js";
import { largest, log, optimiser } from "./largest.js";
import { load, size } from "./load.js";
import { shop } from "./shop.js";
import { SLOWDOWN, Tab } from "./tab.js";
import { typing } from "./typing.js";

/** @typedef {(browser: import("./tab.js").Browser, url: string) => unknown} Part */

/** @param {(tab: Tab) => Promise<void>} measure @returns {Part} */
const inTab = (measure) => async (browser, url) => {
  const tab = await Tab.create(browser, url);
  await measure(tab);
  await tab.close();
};

/** @type {Record<string, Part>} */
const PARTS = {
  size,
  load,
  typing: inTab(typing),
  largest: inTab(largest),
  log: inTab(log),
  optimiser: inTab(optimiser),
  campaign,
  calendar,
  shop,
  memory: inTab(memory),
};

/** @param {string[]} asked All parts, if it is empty. */
export async function page(asked) {
  if (!asked.every((part) => Object.hasOwn(PARTS, part))) {
    console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
    process.exit(1);
  }
  const browser = await chromium.launch(config.use?.launchOptions);
  const site = await serve(DIST);
  try {
    console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}, slowed ${SLOWDOWN} times.\n`);
    for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part](browser, site.url);
  } finally {
    site.stop();
    await browser.close();
  }
}
