import axe from "axe-core";
import { expect } from "./app.js";

/** Opens every fold, and holds the screen to axe, its width and one `h1`. */
export async function audit(page) {
  const closed = page.locator('[aria-expanded="false"]');
  for (let depth = 0; depth < 2; depth += 1) await closed.evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  // Loading axe takes longer than running it, and a change of route keeps the document.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect.soft(violations, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, page.url()).toBeLessThanOrEqual(0);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
}
