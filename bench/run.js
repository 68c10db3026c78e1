// Runs the benchmarks. Start it through `scripts/bench`.
import { printTargets } from "./figures.js";
import { page } from "./page.js";
import { rules } from "./rules.js";

const [side = "all", ...parts] = process.argv.slice(2);
if (!["all", "page", "rules"].includes(side)) {
  console.error("Usage: scripts/bench [rules | page [PART...]]");
  process.exit(1);
}
if (side !== "rules") await page(parts);
if (side !== "page") rules();
printTargets();
