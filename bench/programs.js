import { execFileSync } from "node:child_process";

/** Gives what a program prints. @param {string} program @param {string[]} args */
export const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
