// A keystroke until the whole screen is painted, on usual inputs, with a campaign of the usual size stored.
import { median, ms, percentile, picker, recordTime, table, verdict } from "./figures.js";
import { PROJECT, storeCampaign } from "./stored.js";

/** @typedef {import("./tab.js").Tab} Tab */

const KEYSTROKES = 40;
const TARGET = 50;

/** The number fields on show that end in a digit. @param {Tab} tab */
const numbers = (tab) =>
  tab.page.evaluate(() => {
    const inputs = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".inputs-card :is([inputmode=numeric], [inputmode=decimal])")]);
    return inputs.filter((input) => /\d$/.test(input.value) && input.checkVisibility()).map(({ name, value }) => ({ name, digit: Number(value.at(-1)) }));
  });

/**
 * Changes a number's last digit by one and puts it back, in fields picked at random.
 * @param {Tab} tab @param {number} keystrokes @param {ReturnType<typeof picker>} pick
 */
export async function nudge(tab, keystrokes, pick) {
  const timings = [];
  while (timings.length < keystrokes) {
    const { name, digit } = pick(await numbers(tab));
    for (const key of [digit === 9 ? 8 : digit + 1, digit]) timings.push(await tab.retype(name, String(key)));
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

/** Types words into an empty field, and rubs each out again. @param {Tab} tab @param {string} field @param {string[]} words */
async function spell(tab, field, words) {
  await tab.field(field).fill("");
  const timings = [];
  for (const word of words) {
    for (const key of [...word, ...Array(word.length).fill("Backspace")]) timings.push(await tab.key(key));
  }
  return timings;
}

/** Screens, other than calculators, that answer as one types. @type {[string, string, string, string[]][]} */
const SEARCHES = [
  ["The catalogue's search", "#/item", "Enchantment 1", ["puis", "fire", "resist", "weapon"]],
  ["Searching the campaign", "#/campaign", "Search", ["staff", "wand", "sword", "magus1"]],
  ["Dice, in a project of 100 rolls", PROJECT, "Dice total", ["10", "11", "12", "13", "14", "15", "16", "17", "18", "10"]],
  ["The calendar's forecast", "#/campaign/calendar", "Advance by", ["10", "12", "16", "20", "24", "30", "36", "40", "48", "52"]],
];

/** @param {Tab} tab */
export async function typing(tab) {
  const pick = picker();
  /** @type {{ screen: string, times: number[], slow: number }[]} */
  const screens = [];
  /** @param {string} screen @param {string} route @param {() => Promise<import("./probe.js").Timing[]>} type */
  const measure = async (screen, route, type) => {
    if (!screen.includes(process.env.SCREEN ?? "")) return;
    await tab.open(route);
    const times = (await tab.slowly(type)).map((timing) => timing.painted);
    screens.push({ screen, times, slow: percentile(times, 0.95) });
  };

  await storeCampaign(tab, 1);
  // The import leaves the browser compiling and collecting, which is no part of typing.
  await tab.load(PROJECT);
  await tab.page.waitForTimeout(2000);
  for (const route of await tab.calculators()) await measure(`\`${route}\``, route, () => onExamples(tab, pick));
  for (const [screen, route, field, words] of SEARCHES) await measure(screen, route, () => spell(tab, field, words));

  const rows = screens.map(({ screen, times, slow }) => [screen, ms(median(times)), ms(slow), ms(Math.max(...times)), verdict(slow, TARGET)]);
  table("Keystroke to painted screen", ["Screen", "Median", "95th percentile", "Slowest", "Within 50 ms"], rows);
  const slows = screens.map(({ slow }) => slow);
  const within = slows.filter((slow) => slow <= TARGET).length;
  recordTime(`A keystroke, 95th percentile, on the slowest screen (${within} of ${screens.length} are within the target)`, Math.max(...slows), TARGET);
}
