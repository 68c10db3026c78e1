// Statistics, seeded choices and Markdown.

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en-GB");

/** @param {number} time */
export const ms = (time) => `${whole(time)} ms`;

/** @param {number} bytes */
export const kB = (bytes) => `${whole(bytes / 1000)} kB`;

/** @param {number} value @param {number} limit */
export const verdict = (value, limit) => (value <= limit ? "Met" : `**Missed** by ${Math.ceil(100 * (value / limit - 1))}%`);

/** @param {string} title @param {string[]} columns @param {(string | number)[][]} rows */
export function table(title, columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`## ${title}\n\n${lines.join("\n")}\n`);
}

/** @type {string[][]} */
const targets = [];

/** Adds a row to the last table. @param {string} what @param {string} figure @param {string} target @param {string} result */
export const record = (what, figure, target, result) => void targets.push([what, figure, target, result]);

/** The same for a time. @param {string} what @param {number} time @param {number} limit */
export const recordTime = (what, time, limit) => record(what, ms(time), ms(limit), verdict(time, limit));

export const printTargets = () => targets.length > 0 && table("Against the targets", ["What", "Figure", "Target", "Result"], targets);

/** Gives a function that picks from a list, the same way in every run with the same SEED. */
export function picker() {
  let state = Number(process.env.SEED ?? 2027);
  /** @type {<T>(list: T[]) => T} */
  return (list) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}
