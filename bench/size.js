// Prints the size of dist/ under brotli, and fails if it is over budget.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../e2e/support/server.js";

/** The goal for the whole site. */
const BUDGET = 300_000;

let total = 0;
for (const name of readdirSync(DIST).filter((entry) => !entry.startsWith("."))) {
  const size = brotliCompressSync(readFileSync(join(DIST, name))).length;
  total += size;
  console.log(`${String(size).padStart(8)}  ${name}`);
}
console.log(`${String(total).padStart(8)}  bytes under brotli, of ${BUDGET}`);
process.exitCode = total > BUDGET ? 1 : 0;
