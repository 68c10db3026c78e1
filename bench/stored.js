// Campaign files of a given size, made from the frozen campaign of every kind of entry.
import { readFileSync } from "node:fs";
import { picker } from "./figures.js";

const FROZEN = "crates/campaign/tests/campaign/fixtures/format-1/export.json";
const ROLLS = 100;

/** The first project, which has a long way to go. */
export const PROJECT = "#/campaign/project/1";

/** @param {number} energy */
const job = (energy) => ({ plan: { Rapid: { Job: { energy } } } });

/** A week's roll. @param {ReturnType<typeof picker>} pick */
const success = (pick) => ({ event: "Success", dice: [0, 1, 2].map(() => pick([1, 2, 3, 4, 5])), work: 500, time: 5, cost: 15_000 });

/**
 * For each unit of scale: 10 projects of 100 rolls, 20 quotes and 20 people and things.
 * @param {number} scale
 */
export function campaignFile(scale) {
  const file = JSON.parse(readFileSync(FROZEN, "utf8"));
  const [{ quotes, holdings }] = file.campaigns;
  const pick = picker();
  let id = 0;

  /** @param {number} count @param {() => object} make */
  const entries = (count, make) => Array.from({ length: count * scale }, () => ({ ...make(), id: (id += 1) }));
  const project = () => ({
    title: `Staff ${id + 1}`,
    proposal: job(pick([6000, 7500, 9000])),
    log: Array.from({ length: ROLLS }, () => success(pick)),
  });
  const campaign = {
    name: "Bench",
    projects: entries(10, project),
    quotes: entries(20, () => pick(quotes)),
    holdings: entries(20, () => pick(holdings)),
  };
  return JSON.stringify({ ...file, campaigns: [campaign] });
}

export const LONG_LOG = "The great work";

/** One project, whose next step is this one. @param {number} step */
export function logFile(step) {
  const pick = picker();
  const project = { id: 1, title: LONG_LOG, proposal: job(1_000_000), log: Array.from({ length: step - 1 }, () => success(pick)) };
  return JSON.stringify({ format: "enchantry", version: 1, campaigns: [{ name: `Bench ${step}`, projects: [project] }] });
}

/** Makes a campaign of this scale the tab's current one. @param {import("./tab.js").Tab} tab @param {number} scale */
export async function storeCampaign(tab, scale) {
  await tab.open("#/campaigns");
  await tab.importCampaign(campaignFile(scale));
}
