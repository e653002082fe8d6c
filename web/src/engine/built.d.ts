// Files that esbuild imports as data. build.js makes those under built/.

declare module "built/engine.wasm.gz" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
