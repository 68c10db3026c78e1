// The rules crate, natively: its own times, and its lead over icepool and over brute force.
import { record, table, whole } from "./figures.js";
import { run } from "./programs.js";

/** @param {string[]} args */
const cargoBench = (...args) => run("cargo", "bench", "-q", "-p", "enchantry-rules", "--bench", ...args);

/**
 * Prints a benchmark's tables, and records the lowest ratio: the last column of the first of them.
 * @param {string} title @param {string} tables @param {number} target
 */
function lead(title, tables, target) {
  console.log(`## ${title}\n\n${tables}`);
  const rows = tables.split("\n\n")[0].trim().split("\n").slice(2);
  const lowest = Math.min(...rows.map((row) => Number(row.split("|").at(-2)?.replaceAll(",", ""))));
  const result = lowest >= target ? "Met" : `**Missed** by ${Math.ceil(100 * (1 - lowest / target))}%`;
  record(`${title}, at worst`, `${whole(lowest)} times`, `${whole(target)} times`, result);
}

export function rules() {
  const cases = cargoBench("speed", "--", "--output-format", "bencher").matchAll(/^test (.+) \.\.\. bench: +([\d,]+)/gm);
  const rows = [...cases].map(([, name, time]) => [name, `${(Number(time.replaceAll(",", "")) / 1000).toFixed(1)} µs`]);
  table("Rules crate", ["Case", "Time"], rows);
  lead("Exact odds against icepool", run("bench/icepool"), 2500);
  lead("The optimiser against brute force", cargoBench("optimiser"), 100_000);
}
