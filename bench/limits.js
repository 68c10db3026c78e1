// Each stated limit, natively, under a cap on memory and time.
import { run } from "./programs.js";

const MOST_KILOBYTES = 1_000_000;
const MOST_SECONDS = 60;

export function limits() {
  const built = run("cargo", "bench", "-q", "-p", "enchantry-campaign", "--bench", "limits", "--no-run", "--message-format=json");
  const { executable } = built.trim().split("\n").map((line) => JSON.parse(line)).findLast((message) => message.executable);
  const capped = `ulimit -v ${MOST_KILOBYTES} -t ${MOST_SECONDS}; exec "$0"`;
  console.log(`## Limits\n\n${run("bash", "-c", capped, executable)}`);
}
