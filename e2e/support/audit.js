import AxeBuilder from "@axe-core/playwright";
import { expect } from "./app.js";

/** Opens every fold, and holds the screen to axe, its width and one `h1`. */
export async function audit(page) {
  const closed = page.locator('[aria-expanded="false"]');
  for (let depth = 0; depth < 2; depth += 1) await closed.evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules: { "target-size": { enabled: true } } }).analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), page.url()).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, page.url()).toBeLessThanOrEqual(0);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
}
