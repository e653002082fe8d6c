/** Replays of what the real judge found, for Dawdler and tiles. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { chooseFile, journey, PAGE, scratch, spelunk } from "./browser";

const dungeon = join(scratch, "sample-dungeon.txt");
writeFileSync(dungeon, "4 7\n#######\n#b.SAB#\n#####a#\n#######\n");
const maze = join(scratch, "two-tiles.txt");
writeFileSync(maze, "o---o---o\n| S   G |\no---o---o\n");

/** Judges a shell script on one world, and gives the path of its record or records. */
function recordOf(name: string, game: string, world: string, script: string): string {
  const file = join(scratch, `${name}.record`);
  spelunk(["judge", game, world, "--record", file, "--", "sh", "-c", script]);
  return file;
}

async function open(page: Page, file: string): Promise<void> {
  await page.goto(`${PAGE}#replay`);
  await chooseFile(page, "game.record", readFileSync(file, "utf8"));
}

journey("a walk into a wall is marked on the dungeon", async (page) => {
  await open(page, recordOf("wall", "dawdler", dungeon, "echo W S"));
  await page.getByRole("heading", { name: "The move into a wall" }).waitFor();
  await page.getByRole("slider").press("End");
  await page.locator(".caption").getByText("walked south into a wall").waitFor();
  await page.locator(".stage .faulty").waitFor();
});

journey("a wrong map is shown beside the right one, in a page without the engine", async (page) => {
  const answer = "echo E done 4 7 '#######' '#b.SA.#' '#####a#' '#######'";
  const html = join(scratch, "wrong-map.html");
  spelunk(["replay", recordOf("map", "dawdler", dungeon, answer), "--html", html]);
  await page.goto(pathToFileURL(html).href);
  const name = "The given map: a fault is marked in row 2, column 6";
  await page.getByRole("img", { name }).waitFor();
  await page.keyboard.press("End");
  await page.getByText("these steps had not settled the map.").waitFor();
});

journey("a program's wrong word is marked, and stays text", async (page) => {
  const folder = recordOf("word", "tiles", maze, "echo 'You can <img/src=x> travel:'");
  await open(page, join(folder, readdirSync(folder)[0] ?? ""));
  await page.getByText("The first word that differs").waitFor();
  assert.deepEqual(await page.locator("mark").allTextContents(), ["travel:", "<img/src=x>"]);
});
