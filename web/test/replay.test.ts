import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  chooseFile,
  click,
  dropFile,
  journey,
  PAGE,
  press,
  says,
  scratch,
  spelunk,
} from "./browser";

const MARKUP = "</script><img src=x>";

/** The record of a bot that steps north once, and then talks nonsense. */
function judgedFailure(name: string): string {
  const record = join(scratch, name);
  const bot = `read greeting; read sight; echo N; read sight; echo '${MARKUP}'; read end`;
  spelunk(["judge", "wumpus", "--count", "1", "--record", record, "--", "sh", "-c", bot]);
  return record;
}

journey("a judge's failure that is dropped on the page replays", async (page) => {
  await page.goto(`${PAGE}#advisor`);
  await dropFile(page, "failure.record", readFileSync(judgedFailure("dropped.record"), "utf8"));
  await says(page, /^WA$/);
  await says(page, MARKUP);
  await says(page, "Move 1: step north");
  await click(page, "Play");
  await says(page, "1 / 1");

  await chooseFile(page, "shopping.txt", "eggs\nmilk\n");
  await says(page, /shopping.txt cannot be opened: .*record/);
  await says(page, "1 / 1");
});

journey("replay --html writes a page that stands alone", async (page) => {
  const file = join(scratch, "replay.html");
  spelunk(["replay", judgedFailure("written.record"), "--html", file]);
  await page.goto(pathToFileURL(file).href);
  await says(page, MARKUP);
  await page.getByRole("img", { name: /the Wumpus/ }).waitFor();
  await press(page, "End");
  await says(page, "1 / 1");
  assert.equal(await page.locator("img").count(), 0);
});
