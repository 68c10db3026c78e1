// Keystroke to updated quote on usual inputs, with a campaign of the usual size stored.
import { median, ms, percentile, picker, table, verdict } from "./figures.js";
import { PROJECT, storeCampaign } from "./stored.js";
import { FRAME } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

const KEYSTROKES = 40;

/** The number fields on show that hold something. @param {Tab} tab */
const numbers = (tab) =>
  tab.page.evaluate(() => {
    const inputs = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".inputs-card :is([inputmode=numeric], [inputmode=decimal])")]);
    return inputs.filter((input) => input.value).map(({ name, value }) => ({ name, value }));
  });

/**
 * Raises a number by one and puts it back, in fields picked at random.
 * @param {Tab} tab @param {number} keystrokes @param {ReturnType<typeof picker>} pick
 */
export async function nudge(tab, keystrokes, pick) {
  const timings = [];
  while (timings.length < keystrokes) {
    const { name, value } = pick(await numbers(tab));
    timings.push(await tab.type(name, Math.floor(Number(value.replaceAll(",", ""))) + 1), await tab.type(name, value));
  }
  return timings;
}

/** Shares the keystrokes among a calculator's examples. @param {Tab} tab @param {ReturnType<typeof picker>} pick */
async function onExamples(tab, pick) {
  const examples = (await tab.page.locator(".examples button").allTextContents()).filter((name) => name !== "Start blank");
  const timings = [];
  for (const example of examples) {
    await tab.press(example);
    timings.push(...(await nudge(tab, KEYSTROKES / examples.length, pick)));
  }
  return timings;
}

/** @param {Tab} tab */
export async function typing(tab) {
  const pick = picker();
  /** @type {string[][]} */
  const rows = [];
  /** @param {string} screen @param {import("./probe.js").Timing[]} timings */
  const report = (screen, timings) => {
    const times = timings.map((timing) => timing.done);
    const slow = percentile(times, 0.95);
    rows.push([screen, ms(median(times)), ms(slow), ms(Math.max(...times)), verdict(slow, FRAME)]);
  };

  await storeCampaign(tab, 1);
  // The import leaves the browser compiling and collecting, which is no part of typing.
  await tab.load(PROJECT);
  await tab.page.waitForTimeout(2000);
  for (const route of await tab.calculators()) {
    await tab.open(route);
    report(`\`${route}\``, await tab.slowly(() => onExamples(tab, pick)));
  }
  for (const [screen, route, field, texts] of /** @type {[string, string, string, string[]][]} */ ([
    ["A project of 100 rolls", PROJECT, "Dice total", ["9", "10", "11", "12"]],
    ["Searching the campaign", "#/campaign", "Search", ["s", "st", "sta", "w"]],
  ])) {
    await tab.open(route);
    const timings = await tab.slowly(async () => {
      const typed = [];
      for (let key = 0; key < KEYSTROKES; key += 1) typed.push(await tab.type(field, texts[key % texts.length]));
      return typed;
    });
    report(screen, timings);
  }
  table("Keystroke to updated quote", ["Screen", "Median", "95th percentile", "Slowest", "Within a frame"], rows);
}
