// The wait for the first screen and the first figure, on a first visit and later.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST, serve } from "../e2e/support/server.js";
import { kB, median, ms, record, recordTime, table, verdict } from "./figures.js";
import { storeCampaign } from "./stored.js";
import { Tab } from "./tab.js";

/** @typedef {import("./tab.js").Browser} Browser */

const [HOME, ROUTE] = ["#/", "#/rapid"];
const RUNS = 5;
/** A first visit to Kirk McDonald's calculator under the same conditions, in milliseconds. */
const PEER = 3600;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} file */
function brotli(file) {
  const body = compressed.get(file) ?? brotliCompressSync(readFileSync(file));
  compressed.set(file, body);
  return body;
}

const weigh = () => readdirSync(DIST).reduce((sum, name) => sum + brotli(join(DIST, name)).length, 0);

export const size = () => table("Size", ["What", "Under brotli"], [["The whole site", kB(weigh())]]);

/** @param {Browser} browser @param {string} url @param {string} route */
async function cold(browser, url, route) {
  const tab = await Tab.create(browser, url);
  await tab.devtools.send("Network.enable");
  await tab.devtools.send("Network.emulateNetworkConditions", NETWORK);
  const timing = await tab.slowly(() => tab.load(route));
  await tab.close();
  return timing;
}

/** A tab whose service worker holds the site. @param {Browser} browser @param {string} url */
async function installed(browser, url) {
  const tab = await Tab.create(browser, url, "allow");
  await tab.load(ROUTE);
  await tab.page.evaluate(() => navigator.serviceWorker.register("sw.js"));
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return tab;
}

/**
 * Runs the loads in turn, so that a busy moment slows them all, and gives each one's medians.
 * @param {(() => Promise<{ figure: number, paint: number, shift: number, bytes: number }>)[]} loads
 */
async function race(loads) {
  /** @type {Awaited<ReturnType<typeof loads[0]>>[][]} */
  const timings = loads.map(() => []);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [at, timed] of loads.entries()) timings[at].push(await timed());
  }
  return timings.map((runs) => ({
    figure: median(runs.map((run) => run.figure)),
    paint: median(runs.map((run) => run.paint)),
    bytes: median(runs.map((run) => run.bytes)),
    shift: Math.max(...runs.map((run) => run.shift)),
  }));
}

/** @param {Browser} browser */
export async function load(browser) {
  // Compressing must not happen while the clock runs.
  weigh();
  const site = await serve(DIST, brotli);
  const [home, quote] = await race([HOME, ROUTE].map((route) => () => cold(browser, site.url, route)));

  const tabs = [];
  for (const scale of [0, 1, 10]) {
    const tab = await installed(browser, site.url);
    if (scale) await storeCampaign(tab, scale);
    tabs.push(tab);
  }
  site.stop();
  const [empty, usual, large] = await race(tabs.map((tab) => () => tab.slowly(() => tab.load(ROUTE))));
  await Promise.all(tabs.map((tab) => tab.close()));

  const starts = {
    "First visit, at the first screen": home,
    "First visit, at a calculator": quote,
    "Offline, no campaign": empty,
    "Offline, 50 entries": usual,
    "Offline, 500 entries": large,
  };
  const rows = Object.entries(starts).map(([name, it]) => [name, ms(it.paint), it.shift.toFixed(3), ms(it.figure)]);
  table("Loading", ["Start", "First paint", "Layout shift", "The app is drawn"], rows);

  const shift = Math.max(home.shift, quote.shift);
  recordTime("First screen, before the wasm", home.paint, 800);
  record("Layout shift while loading", shift.toFixed(3), "None", shift === 0 ? "Met" : "**Missed**");
  recordTime("First quote on a first visit", quote.figure, PEER);
  record("Download before the first figure", kB(quote.bytes), kB(550_000), verdict(quote.bytes, 550_000));
  recordTime("A later start, offline, with 500 entries", large.figure, 800);
}
