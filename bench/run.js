// Runs the benchmarks. Start it through `scripts/bench`.
import { printTargets } from "./figures.js";
import { limits } from "./limits.js";
import { page } from "./page.js";
import { rules } from "./rules.js";

const [side = "all", ...parts] = process.argv.slice(2);
if (!["all", "page", "rules", "limits"].includes(side)) {
  console.error("Usage: scripts/bench [rules | limits | page [PART...]]");
  process.exit(1);
}
if (["all", "page"].includes(side)) await page(parts);
if (["all", "rules"].includes(side)) rules();
if (["all", "limits"].includes(side)) limits();
printTargets();
