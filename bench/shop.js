// Stocking a shop, and pricing it again under other terms.
import { median, ms, recordTime, table } from "./figures.js";
import { Tab } from "./tab.js";

const RUNS = 5;
const USUAL_LINES = 20;
const MOST_LINES = 200;
const TARGET = 300;

/** @typedef {import("./probe.js").Timing} Timing */

/** @param {Tab} tab @param {number} lines */
async function measure(tab, lines) {
  await tab.open("#/campaign/shops");
  await tab.fill({ "Shop name": "Bench" });
  await tab.press("Create shop");
  await tab.press("Shop settings");
  await tab.press("Who may do the work");
  await tab.fill({ "Lines to stock": lines });
  await tab.press("Save settings");
  /** @type {Record<string, Timing[]>} */
  const timings = { Stocking: [], Pricing: [] };
  for (let run = 0; run < RUNS; run += 1) {
    timings.Stocking.push(await tab.slowly(() => tab.press("Stock it for me")));
    await tab.page.locator(".article").nth(lines - 1).waitFor();
    await tab.fill({ Skill: 17 + run });
    timings.Pricing.push(await tab.slowly(() => tab.press("Save settings")));
  }
  await tab.close();
  return Object.entries(timings).map(([what, runs]) => {
    const [time, longest] = [median(runs.map((it) => it.painted)), median(runs.map((it) => it.longest))];
    if (lines === USUAL_LINES) recordTime(`${what} a shop of ${lines} lines`, time, TARGET);
    return [`${what} ${lines} lines`, ms(time), longest ? ms(longest) : "Under 50 ms"];
  });
}

/** @param {import("./tab.js").Browser} browser @param {string} url */
export async function shop(browser, url) {
  const usual = await measure(await Tab.create(browser, url), USUAL_LINES);
  const most = await measure(await Tab.create(browser, url), MOST_LINES);
  table("A shop", ["What", "Time", "Longest task"], [...usual, ...most]);
}
