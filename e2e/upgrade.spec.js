// Moving from one build to the next.
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/app.js";
import { DIST } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

/** A second build, with a mark on its page, sealed by the real build step. */
function buildB(folder) {
  cpSync(DIST, folder, { recursive: true });
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<body>", '<body data-build="B">'));
  appendFileSync(join(folder, "boot.js"), "\n// Build B\n");
  execFileSync("bash", ["scripts/lib/write-worker"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

async function installA({ app, page }) {
  await app.plan("#/rapid", { Energy: 250 });
  await app.save("Sword");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("an update keeps the data and a half-typed form, and works offline", async ({ app, page, site }, info) => {
  await installA({ app, page });
  site.folder = buildB(info.outputPath("b"));
  await page.reload();
  await app.fill({ Energy: "12x" });
  await expect(page.getByText("Update ready")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-build");
  await app.press("Update now");
  await expect(page.locator("body")).toHaveAttribute("data-build", "B");
  await expect(app.field("Energy")).toHaveValue("12x");

  site.stop();
  await page.reload();
  await app.open("#/campaign");
  await expect(app.role("link", "Sword")).toBeVisible();
  await expect(page.locator("body")).toHaveAttribute("data-build", "B");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a tab that slept through an update offers it once another tab has taken it", async ({ app, page, site }, info) => {
  await installA({ app, page });
  const sleeper = await page.context().newPage();
  await sleeper.addInitScript(() => (ServiceWorkerRegistration.prototype.addEventListener = () => (window.listening = true)));
  await sleeper.goto(site.url);
  await sleeper.waitForFunction(() => window.listening);
  site.folder = buildB(info.outputPath("b"));
  await page.reload();
  await app.press("Update now");
  await expect(page.locator("body")).toHaveAttribute("data-build", "B");
  await sleeper.getByRole("button", { name: "Update now" }).click();
  await expect(sleeper.locator("body")).toHaveAttribute("data-build", "B");
});

test("a half-deployed site leaves the old build running", async ({ app, page, site }, info) => {
  await installA({ app, page });
  site.folder = buildB(info.outputPath("b"));
  copyFileSync(join(DIST, "boot.js"), join(site.folder, "boot.js"));
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
    return installing?.state ?? "redundant";
  });
  expect(fate).toBe("redundant");

  site.stop();
  await page.reload();
  await app.expectFigures({ Rolls: "5" });
  await expect(page.getByText("Update ready")).toHaveCount(0);
  await expect(page.locator("body")).not.toHaveAttribute("data-build");
});

test("what 0.1.0 left in the tab is kept, and a store that it filled still takes a roll", async ({ app, page }) => {
  await app.open("#/");
  await page.evaluate(() => {
    const step = { event: "Success", dice: [4, 2, 6], work: 500, time: 5, cost: 15_000 };
    const project = { id: 1, title: "Long", proposal: { plan: { Rapid: { Job: { energy: 1_000_000 } } } }, log: Array(2000).fill(step) };
    localStorage.setItem("enchantry:campaign:1", JSON.stringify({ format: "enchantry", version: 1, campaigns: [{ name: "Old", projects: [project] }] }));
    for (let size = 1 << 22, key = 0; size >= 64; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    localStorage.setItem("filler0", localStorage.getItem("filler0").slice(100));
    sessionStorage.setItem("enchantry:#/rapid", '{"proposal":{"plan":{"Rapid":{"Job":{"energy":777}}}}}');
    sessionStorage.setItem("enchantry:#/rapid:Title", '[{"field":"Title","text":"Half done"}]');
    sessionStorage.setItem("enchantry:player-view", "on");
  });
  await page.reload();
  await app.open("#/campaign/project/1");
  await app.press("Leave player view");
  await app.record(10);
  await page.reload();
  await app.expectFigures({ "Energy done": "100,050" });

  await app.open("#/rapid");
  await page.reload();
  await expect(app.field("Energy")).toHaveValue("777");
  await expect(app.field("Title")).toHaveValue("Half done");
});
