import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { click, journey, PAGE, PHONE, says } from "./browser";

test("the page is under 2 MB", () => {
  assert.ok(statSync("build/web/index.html").size < 2_000_000);
});

journey("a link to nowhere says so, over the rules", async (page) => {
  await page.goto(`${PAGE}#%E0%A4%A`);
  await says(page, "it names no part of this page");
  await says(page, "Blood means Wumpus");
});

journey("the theme switches, and is remembered", async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto(PAGE);
  const light = await background();
  await click(page, "Switch between light and dark");
  await page.reload();
  assert.notEqual(await background(), light);
});

journey(
  "each tab fits a phone, and names all its controls",
  async (page) => {
    await page.goto(PAGE);
    for (const tab of await page.getByRole("navigation").getByRole("link").all()) {
      await tab.tap();
      await tab.and(page.locator("[aria-current]")).waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
      assert.doesNotMatch(
        await page.locator("main").ariaSnapshot(),
        /- (button|link|radio|slider|switch|textbox|combobox)(:| \[|$)/m,
      );
    }
  },
  PHONE,
);
