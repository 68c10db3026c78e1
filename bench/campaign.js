// What a campaign costs as it grows, and whether screens give their memory back.
import { kB, median, ms, recordTime, table, verdict, whole } from "./figures.js";
import { PROJECT, campaignFile, storeCampaign } from "./stored.js";
import { Tab } from "./tab.js";

const RUNS = 5;
const GROWTH = 10;
const SAFARI_QUOTA = 2_600_000;

/** @param {Tab} tab @param {number} scale */
async function operate(tab, scale) {
  /** @type {Record<string, number[]>} */
  const times = { Import: [], Open: [], Save: [], Roll: [], Undo: [], Export: [] };
  /** @param {string} operation @param {() => Promise<{ painted: number }>} act */
  const time = async (operation, act) => times[operation].push((await tab.slowly(act)).painted);
  const file = campaignFile(scale);
  for (let run = 0; run < RUNS; run += 1) {
    await tab.open("#/campaigns");
    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.reload();
    await time("Import", () => tab.importCampaign(file));
    await time("Open", async () => ({ painted: (await tab.load(PROJECT)).figure }));
  }
  for (let run = 0; run < RUNS; run += 1) {
    await tab.open(PROJECT);
    await tab.fill({ "Dice total": 10 });
    await time("Roll", () => tab.press("Record roll"));
    await tab.page.getByText("Nothing to undo.").waitFor({ state: "detached" });
    await time("Undo", () => tab.press("Undo"));
  }
  await tab.open("#/rapid");
  for (let run = 0; run < RUNS; run += 1) await time("Save", () => tab.press("Save to campaign"));
  await tab.open("#/campaigns");
  for (let run = 0; run < RUNS; run += 1) await time("Export", () => tab.press("Export campaign"));
  const units = await tab.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  await tab.close();
  return { times, units };
}

/** @param {import("./tab.js").Browser} browser @param {string} url */
export async function campaign(browser, url) {
  const usual = await operate(await Tab.create(browser, url), 1);
  const large = await operate(await Tab.create(browser, url), GROWTH);
  const rows = Object.keys(usual.times).map((operation) => {
    const [small, big] = [usual, large].map(({ times }) => median(times[operation]));
    return [operation, ms(small), ms(big), (big / small).toFixed(1), verdict(big / small, GROWTH)];
  });
  const stored = [usual, large].map(({ units }) => `${whole(units)} (${whole((100 * units) / SAFARI_QUOTA)}%)`);
  rows.push(["Units stored, and share of Safari's quota", ...stored, (large.units / usual.units).toFixed(1), ""]);
  for (const operation of ["Roll", "Undo"]) recordTime(`${operation}, in ten times the usual campaign`, median(large.times[operation]), 100);
  table("Campaigns", ["Operation", "50 entries, 1,000 rolls", "Ten times that", "Ratio", "Linear or better"], rows);
}

/** @param {Tab} tab */
export async function memory(tab) {
  await storeCampaign(tab, 1);
  const routes = [...(await tab.calculators()), "#/campaign", "#/campaign/roster", "#/campaign/stock", PROJECT, "#/campaigns", "#/help"];
  await tab.devtools.send("Performance.enable");
  const rows = [];
  let changes = 0;
  // The first reading waits until every screen has been seen, and its code compiled.
  for (const stop of [100, 600, 1100]) {
    const tour = Array.from({ length: stop - changes }, (_, at) => routes[at % routes.length]);
    changes = stop;
    await tab.page.evaluate(async (hashes) => {
      for (const hash of hashes) {
        location.hash = hash;
        await new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
      }
    }, tour);
    await tab.open("#/");
    await tab.devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    const { JSHeapUsedSize, Nodes, JSEventListeners } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    const wasm = await tab.page.evaluate(() => probe.memory?.buffer.byteLength ?? NaN);
    rows.push([whole(changes), kB(wasm), kB(JSHeapUsedSize), whole(Nodes), whole(JSEventListeners)]);
  }
  table("Memory", ["Screen changes", "Wasm memory", "JavaScript heap", "Nodes", "Listeners"], rows);
}
