// Size, and the wait for the first figure beside that of a bare Leptos page.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST, serve } from "../e2e/support/server.js";
import { kB, median, ms, table, verdict } from "./figures.js";
import { storeCampaign } from "./stored.js";
import { Tab } from "./tab.js";

/** @typedef {import("./tab.js").Browser} Browser */

const BARE = "target/bare";
const ROUTE = "#/rapid";
const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} file */
function brotli(file) {
  const body = compressed.get(file) ?? brotliCompressSync(readFileSync(file));
  compressed.set(file, body);
  return body;
}

/** @param {string} folder */
const weigh = (folder) => readdirSync(folder).reduce((sum, name) => sum + brotli(join(folder, name)).length, 0);

export function size() {
  table("Size", ["What", "Under brotli"], [["The whole site", kB(weigh(DIST))]]);
}

/** @param {Browser} browser @param {string} url */
async function cold(browser, url) {
  const tab = await Tab.create(browser, url);
  await tab.devtools.send("Network.enable");
  await tab.devtools.send("Network.emulateNetworkConditions", NETWORK);
  const timing = await tab.slowly(() => tab.load(ROUTE));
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
 * @param {(() => Promise<{ figure: number, paint: number, shift: number }>)[]} loads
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
    shift: Math.max(...runs.map((run) => run.shift)),
  }));
}

/** @param {Browser} browser */
export async function load(browser) {
  // Weighing compresses every file, which must not happen while the clock runs.
  const weights = [DIST, BARE].map(weigh).map(kB);
  const sites = [await serve(DIST, brotli), await serve(BARE, brotli)];
  const [app, bare] = await race(sites.map(({ url }) => () => cold(browser, url)));

  const tabs = [await installed(browser, sites[1].url)];
  for (const scale of [0, 1, 10]) {
    const tab = await installed(browser, sites[0].url);
    if (scale) await storeCampaign(tab, scale);
    tabs.push(tab);
  }
  sites.forEach((site) => site.stop());
  const [cached, empty, usual, large] = await race(tabs.map((tab) => () => tab.slowly(() => tab.load(ROUTE))));
  await Promise.all(tabs.map((tab) => tab.close()));

  /** @param {string} name @param {typeof app} ours @param {typeof app} theirs @param {number} [limit] */
  const row = (name, ours, theirs, limit) => {
    const ratio = ours.figure / theirs.figure;
    const judged = limit ? [limit, verdict(ratio, limit)] : ["", ""];
    return [name, ms(ours.paint), ours.shift.toFixed(3), ms(ours.figure), ms(theirs.figure), ratio.toFixed(2), ...judged];
  };
  table("Loading", ["Start", "First paint", "Layout shift", "First figure", "Bare page", "Ratio", "Target", "Result"], [
    row(`Cold, ${weights.join(" against ")}`, app, bare, 2.7),
    row("Offline, no campaign", empty, cached),
    row("Offline, 50 entries", usual, cached),
    row("Offline, 500 entries", large, cached, 2),
    row("The same, against the bare page's cold load", large, bare),
  ]);
}
