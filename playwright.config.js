import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "line",
  timeout: 60_000,
  projects: [
    { name: "chromium" },
    { name: "firefox", use: { browserName: "firefox" }, testMatch: "engines.spec.js" },
    { name: "webkit", use: { browserName: "webkit" }, testMatch: "engines.spec.js" },
  ],
  use: {
    actionTimeout: 5000,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM || undefined,
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
});
