// Prints the size of dist/ under brotli, and fails past a limit.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../e2e/support/server.js";

/** Somewhat above the site's size, so that it catches only accidents. */
const LIMIT = 1_250_000;

let total = 0;
for (const name of readdirSync(DIST).filter((entry) => !entry.startsWith("."))) {
  const size = brotliCompressSync(readFileSync(join(DIST, name))).length;
  total += size;
  console.log(`${String(size).padStart(8)}  ${name}`);
}
console.log(`${String(total).padStart(8)}  bytes under brotli; the limit is ${LIMIT}`);
process.exitCode = total > LIMIT ? 1 : 0;
