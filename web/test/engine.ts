/** The engine without a browser, and the positions on which it is compared with the command. */
import { readFileSync } from "node:fs";
import { instantiate } from "../src/engine/instance";

export async function loadEngine(): Promise<(call: string, args: object) => unknown> {
  const answer = await instantiate(
    await WebAssembly.compile(readFileSync("build/wasm/engine.wasm")),
  );
  return (call, args) => {
    const reply = answer(call, args);
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  };
}

const FOLDER = "tests/fixtures/wumpus";

export const POSITIONS = readFileSync(`${FOLDER}/answers.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const { file, level } = JSON.parse(line) as { file: string; level: string };
    const path = `${FOLDER}/${file}`;
    return { path, level, rules: "pure", notes: readFileSync(path, "utf8") };
  });
