// Each stated limit, natively, under a cap on memory and time.
import { execFileSync } from "node:child_process";

const MOST_KILOBYTES = 1_000_000;
const MOST_SECONDS = 60;

export function limits() {
  /** @type {import("node:child_process").ExecFileSyncOptionsWithStringEncoding} */
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const built = execFileSync("cargo", ["bench", "-q", "-p", "enchantry-campaign", "--bench", "limits", "--no-run", "--message-format=json"], options);
  const { executable } = built.trim().split("\n").map((line) => JSON.parse(line)).findLast((message) => message.executable);
  const capped = `ulimit -v ${MOST_KILOBYTES} -t ${MOST_SECONDS}; exec "$0"`;
  console.log(`## Limits\n\n${execFileSync("bash", ["-c", capped, executable], options)}`);
}
