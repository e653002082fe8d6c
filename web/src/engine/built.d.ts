// What build.js makes before it bundles the page.

declare module "built/engine.wasm.gz" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "built/worker.txt" {
  const source: string;
  export default source;
}
