// The share sheet and the clipboard, by stand-ins that succeed, refuse and are missing.
import { PHONE, expect, startSword, test } from "./support/app.js";
import { audit } from "./support/audit.js";

test.use(PHONE);

/** Has both note what they are given, until `window.refusal` names an error. */
function standIn() {
  const take = async (given) => {
    window.given = given;
    if (window.refusal) throw new DOMException("Refused", window.refusal);
  };
  Object.defineProperties(navigator, { share: { value: take }, clipboard: { value: { writeText: take } } });
}

test("a link is sent and copied, a cancel is no error, and a refusal shows another way", async ({ app, page }) => {
  const pressWith = async (refusal, name) => {
    await page.evaluate((error) => Object.assign(window, { refusal: error, given: undefined }), refusal);
    await app.press(name);
    return (await page.waitForFunction(() => window.given)).jsonValue();
  };
  await page.addInitScript(standIn);
  await app.plan("#/rapid", { Energy: 250, Title: "Sword" });
  const link = await app.share();

  expect(await pressWith("", "Send…")).toEqual({ title: "Sword", url: link });
  await pressWith("AbortError", "Send…");
  await expect(page.locator(".toast")).toBeEmpty();
  await pressWith("NotAllowedError", "Send…");
  await expect(app.main).toContainText("would not send this");

  const text = await pressWith("NotAllowedError", "Copy as text");
  expect(text).toContain(link);
  await expect(app.alert).toContainText("would not copy");
  await expect(app.field("Text to copy")).toHaveValue(text);
  await expect(app.main).not.toContainText("Copied.");
  await pressWith("", "Copy as text");
  await expect(app.main).toContainText("Copied.");
  await expect(app.alert).toHaveCount(0);
  expect(await pressWith("", "Copy link")).toBe(link);
});

test("with neither, there is no Send, and the text is shown ready to copy", async ({ app, page }) => {
  await page.addInitScript(() => ["share", "clipboard"].forEach((name) => delete Navigator.prototype[name]));
  await startSword(app);
  await app.press("Copy for chat");
  const text = app.field("Text to copy");
  await expect(text).toHaveValue(/^Enchantry: Sword/);
  await expect(text).toBeFocused();
  expect(await text.evaluate((it) => it.selectionEnd - it.selectionStart === it.value.length)).toBe(true);
  await audit(page);

  await app.press("Share with players");
  await expect(app.role("button", "Copy link")).toBeVisible();
  await expect(app.role("button", "Send…")).toHaveCount(0);
});
