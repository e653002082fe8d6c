/** Times the page's advice against `spelunk advise`, and checks that they agree. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { loadEngine, POSITIONS } from "../test/engine";

const TRIES = 3;

/** The least of a few tries, in milliseconds, and what the last gave. */
function time<Result>(work: () => Result): [number, Result] {
  let least = Infinity;
  for (let tries = 1; ; tries++) {
    const start = performance.now();
    const result = work();
    least = Math.min(least, performance.now() - start);
    if (tries === TRIES) return [least, result];
  }
}

const spelunk = (...args: string[]) => execFileSync("build/spelunk", args, { encoding: "utf8" });

async function main(): Promise<void> {
  const engine = await loadEngine();
  // Starting a process is no part of the advice, and would flatter the page.
  const [startUp] = time(() => spelunk("--version"));
  const groups = new Map<string, { positions: number; native: number; wasm: number }>();
  for (const position of POSITIONS) {
    const { path, level } = position;
    const [native, printed] = time(() =>
      spelunk("advise", "wumpus", path, "--level", level, "--json"),
    );
    const [wasm, answer] = time(() => engine("advisor.advise", position) as { report: unknown });
    assert.deepEqual(answer.report, JSON.parse(printed), path);
    for (const name of ["all", path.replace(/.*\/|-(easy|hard|pro).*/g, "")]) {
      const sum = groups.get(name) ?? { positions: 0, native: 0, wasm: 0 };
      groups.set(name, {
        positions: sum.positions + 1,
        native: sum.native + native - startUp,
        wasm: sum.wasm + wasm,
      });
    }
  }
  const rounded = (value: number) => Number(value.toFixed(2));
  const rows = [...groups].map(([group, { positions, native, wasm }]) => ({
    group,
    positions,
    "native, mean ms": rounded(native / positions),
    "WebAssembly, mean ms": rounded(wasm / positions),
    ratio: rounded(wasm / native),
  }));
  console.table(rows);
}

void main();
