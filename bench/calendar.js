// Advancing a year, with every enchanter's queue full.
import { median, ms, table, verdict } from "./figures.js";
import { Tab } from "./tab.js";

const RUNS = 5;
const GROWTH = 10;
const TARGET = 200;

/** For each unit of scale: 10 enchanters, each with 5 jobs of 9 weeks. @param {number} scale */
function workshop(scale) {
  const people = 10 * scale;
  const holdings = Array.from({ length: people }, (_, at) => ({
    id: at + 1,
    name: `Enchanter ${at + 1}`,
    count: 1,
    asset: { Rapid: { Enchanter: {} } },
  }));
  const projects = Array.from({ length: 5 * people }, (_, at) => {
    const { id, name } = holdings[at % people];
    const job = { energy: 450, crew: { master: { name, link: id } } };
    return { id: 10_000 * (at + 1), title: `Staff ${at + 1}`, proposal: { plan: { Rapid: { Job: job } } } };
  });
  return JSON.stringify({ format: "enchantry", version: 1, campaigns: [{ name: "Bench", holdings, projects }] });
}

/** @param {Tab} tab @param {number} scale */
async function advance(tab, scale) {
  // Every die shows a 4, since an 18 would stop the year half-way.
  await tab.page.addInitScript(() => {
    crypto.getRandomValues = (array) => {
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(0).fill(3, 0, 1);
      return array;
    };
  });
  await tab.open("#/campaigns");
  await tab.importCampaign(workshop(scale));
  await tab.open("#/campaign/calendar");
  await tab.fill({ "Advance by": 48 });
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    times.push((await tab.slowly(() => tab.press("Advance"))).painted);
    await tab.page.getByRole("heading", { name: "Day 1 of week 49" }).waitFor();
    await tab.press("Undo");
  }
  await tab.close();
  return median(times);
}

/** @param {import("./tab.js").Browser} browser @param {string} url */
export async function calendar(browser, url) {
  const usual = await advance(await Tab.create(browser, url), 1);
  const large = await advance(await Tab.create(browser, url), GROWTH);
  table("Advancing a year", ["Size", "Time", "Target", "Verdict"], [
    ["10 people, 50 projects", ms(usual), ms(TARGET), verdict(usual, TARGET)],
    ["Ten times that", ms(large), "Ten times the above", verdict(large / usual, GROWTH)],
  ]);
}
