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
