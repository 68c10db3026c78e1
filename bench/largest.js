// The largest inputs that the forms allow, and the optimiser as the page runs it.
import { median, ms, percentile, picker, record, table, verdict, whole } from "./figures.js";
import { LONG_LOG, logFile } from "./stored.js";
import { nudge } from "./typing.js";

/** @typedef {import("./tab.js").Tab} Tab */

const LONGEST_TASK = 50;
const ONE_LEVEL = [
  "Accuracy", "Apportation", "Bane", "Defending Weapon", "Deflect", "Explosive Fireball", "Fireball", "Flaming Weapon",
  "Flight", "Fortify", "Haste", "Icy Weapon", "Lighten", "Lightning", "Password", "Penetrating Weapon", "Power",
  "Puissance", "Resist Enchantment", "Shatterproof", "Slow Fall", "Speed", "Staff",
];
const THREE_LEVELS = ["Accuracy", "Defending Weapon", "Deflect", "Fortify", "Penetrating Weapon", "Power", "Puissance", "Speed"];
const FIVE_LEVELS = [
  "Alertness", "Amulet", "Blur", "Deflect", "Fortify", "Freedom", "Haste", "Jump", "Keen Sense", "Magic Resistance",
  "Penetrating Weapon", "Resist Enchantment", "Strengthen Will",
  ...["Clumsiness", "Debility", "Frailty", "Grace", "Might", "Vigor"].map((name) => `${name} (always on)`),
];
const WITH_LEVELS = { 1: ONE_LEVEL, 3: THREE_LEVELS, 5: FIVE_LEVELS };

/** @param {Tab} tab @param {string} route @param {Record<string, string | number>} values */
async function plan(tab, route, values = {}) {
  await tab.open(route);
  await tab.press("Start blank");
  await tab.fill(values);
}

/** Adds rows to a list, until it has so many more or is full. @param {Tab} tab @param {string} noun */
const addRows = (tab, noun, rows = Infinity) =>
  tab.page.evaluate(async ({ selector, most }) => {
    for (let row = 0; row < most && document.querySelector(selector); row += 1) {
      /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, { selector: `[aria-label="Add ${noun}"]`, most: rows });

/** @param {Tab} tab @param {string} route @param {string} noun */
async function fullList(tab, route, noun) {
  await tab.open(route);
  await addRows(tab, noun);
}

/**
 * Plans an item of enchantments drawn from the catalogue.
 * @param {Tab} tab @param {number} steps @param {keyof typeof WITH_LEVELS} levels The most for each enchantment.
 */
async function item(tab, steps, levels) {
  const pick = picker();
  let names = WITH_LEVELS[levels];
  await plan(tab, "#/item", { "Object price": 2400 });
  await addRows(tab, "enchantment", Math.ceil(steps / levels));
  for (let row = 1, left = steps; left > 0; row += 1, left -= levels) {
    const name = pick(names);
    names = names.filter((other) => other !== name);
    await tab.fill({ [`Enchantment ${row}`]: name, [`Enchantment ${row} level`]: Math.min(levels, left) });
  }
}

/** @param {Tab} tab */
async function hundredStages(tab) {
  await item(tab, 95, 5);
  await addRows(tab, "enchantment", 2);
  await tab.fill({ "Enchantment 20": "Accuracy", "Enchantment 20 level": 3, "Enchantment 21": "Lighten", "Enchantment 21 level": 2 });
  await tab.press("Plan by hand");
  await addRows(tab, "stage");
}

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
const LARGEST = {
  "Item of 16 steps": (tab) => item(tab, 16, 1),
  "Item of 24 stages by hand": async (tab) => {
    await item(tab, 24, 3);
    await tab.press("Plan by hand");
    await addRows(tab, "stage", 24 - THREE_LEVELS.length);
  },
  "Item of 100 stages by hand": hundredStages,
  "Rapid job of 1,000,000 energy": (tab) => plan(tab, "#/rapid", { Energy: 1_000_000 }),
  "Comparison at 1,000,000 energy": (tab) => plan(tab, "#/rapid/compare", { Energy: 1_000_000 }),
  "Powerstone of 1,000": (tab) => plan(tab, "#/rapid/powerstone", { Capacity: 1000 }),
  "Creature with 100 advantages": (tab) => fullList(tab, "#/focus", "advantage"),
  "Focus split 50 ways": (tab) => plan(tab, "#/focus/split", { "Focus capacity": 1_000_000, "Split into": 50 }),
  "Pattern of 12 parts": (tab) => fullList(tab, "#/pattern", "part"),
  "Refining planner, fullest hand": async (tab) => {
    await tab.open("#/pattern/planner");
    await tab.fill({ "Shard pieces": 2000, "Rough pieces": 500, "Smooth pieces": 200, "Number wanted": 100 });
  },
  "Lab level 250, total 240": (tab) => plan(tab, "#/lab", { "Lab Total": 240, Level: 250, "Pawns of vis": 3 }),
  "Lab text for 50 recipients": (tab) => fullList(tab, "#/lab/copy", "recipient"),
  "Rhand order of 20": (tab) => fullList(tab, "#/rhand/order", "enchantment"),
};

/** @param {import("./probe.js").Timing[]} timings */
const longestTask = (timings) => Math.max(...timings.map(({ longest }) => longest));

/** @param {number} time */
const task = (time) => (time ? ms(time) : "Under 50 ms");

/** @param {string} what @param {number} longest */
const recordTask = (what, longest) => record(`${what}: the longest task`, task(longest), ms(LONGEST_TASK), verdict(longest, LONGEST_TASK));

/** @param {Tab} tab */
export async function largest(tab) {
  const rows = [];
  for (const [name, setUp] of Object.entries(LARGEST)) {
    await setUp(tab);
    await tab.settle();
    const quoted = await tab.page.locator("output").count();
    const timings = await tab.slowly(() => nudge(tab, 10, picker()));
    const longest = longestTask(timings);
    const typical = median(timings.map(({ painted }) => painted));
    rows.push([quoted ? name : `${name} (refused)`, ms(typical), task(longest), verdict(longest, LONGEST_TASK)]);
    if (setUp === hundredStages) recordTask("100 stages by hand", longest);
  }
  table("Largest inputs", ["Input", "Keystroke, median", "Longest task", "Within 50 ms"], rows);
}

/** @param {Tab} tab */
export async function log(tab) {
  const rows = [];
  for (const steps of [20, 20_000]) {
    await tab.open("#/campaigns");
    await tab.importCampaign(logFile(steps));
    const timings = [];
    for (let run = 0; run < 5; run += 1) {
      await tab.open("#/campaign");
      await tab.page.getByRole("link", { name: LONG_LOG }).first().focus();
      timings.push(await tab.slowly(() => tab.key("Enter", "Timeline")));
    }
    const longest = median(timings.map((it) => it.longest));
    rows.push([whole(steps), ms(median(timings.map((it) => it.painted))), task(longest)]);
    if (steps > 20) recordTask("Opening a 20,000-step log", longest);
  }
  table("Opening a project", ["Steps", "Time", "Longest task"], rows);
}

/** @param {Tab} tab */
export async function optimiser(tab) {
  const rows = [];
  for (const steps of [6, 8, 12, 16]) {
    for (const levels of /** @type {const} */ ([3, 1])) {
      await item(tab, steps, levels);
      const timings = await tab.slowly(async () => {
        const typed = [];
        for (const digit of steps > 8 ? "12" : "1234567890") typed.push(await tab.retype("Object price", digit));
        return typed;
      });
      await tab.page.getByRole("status", { name: "Best price" }).waitFor();
      const times = timings.map(({ painted }) => painted);
      const wasm = await tab.page.evaluate(() => probe.memory?.buffer.byteLength ?? NaN);
      rows.push([steps, Math.ceil(steps / levels), ms(median(times)), ms(percentile(times, 0.95)), task(longestTask(timings)), `${(wasm / 1e6).toFixed(1)} MB`]);
    }
  }
  table("Optimiser", ["Steps", "Enchantments", "Whole search, median", "Slowest", "Longest task", "Wasm memory"], rows);
}
