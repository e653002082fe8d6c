import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, journey, PAGE } from "./browser";

test("the page is under 2 MB", () => {
  assert.ok(statSync("build/web/index.html").size < 2_000_000);
});

journey("a file that is no record is refused by name", async (page) => {
  await page.goto(`${PAGE}#replay`);
  await chooseFile(page, "shopping.txt", "eggs\nmilk\n");
  await page
    .getByRole("alert")
    .getByText(/shopping.txt cannot be opened: .*record/)
    .waitFor();
});
