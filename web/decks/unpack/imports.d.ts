// Imports that give a file's URL: see `heavyFiles` in scripts/site/bundle.ts.
declare module "*?worker" {
  const url: string;
  export default url;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}
