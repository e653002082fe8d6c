// Packs the engine, the worker, the views and their styles into one file. scripts/web runs this.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const parts = "../build/wasm/built";
const page = "../build/web/index.html";

function bundle(entry, output, ...options) {
  const common = ["--bundle", "--minify", "--target=es2022", "--log-level=warning"];
  execFileSync("esbuild", [entry, `--outfile=${parts}/${output}`, ...common, ...options], {
    stdio: "inherit",
    env: { ...process.env, NODE_PATH: `${parts}/..` },
  });
}

mkdirSync(parts, { recursive: true });
mkdirSync("../build/web", { recursive: true });
writeFileSync(`${parts}/engine.wasm.gz`, gzipSync(readFileSync("../build/wasm/engine.wasm")));
bundle("src/engine/worker.ts", "worker.txt");
bundle("src/main.ts", "main.js", "--loader:.gz=binary", "--loader:.woff2=dataurl");

// esbuild escapes what would end these elements early.
const inside = (tag, part) => () => `<${tag}>${readFileSync(`${parts}/${part}`)}</${tag}>`;
const html = readFileSync("index.html", "utf8")
  .replace("<script></script>", inside("script", "main.js"))
  .replace("<style></style>", inside("style", "main.css"));
writeFileSync(page, html);
console.error(`Built build/web/index.html: ${Math.round(Buffer.byteLength(html) / 1000)} kB`);
