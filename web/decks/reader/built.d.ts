// What scripts/lib/reader.ts builds from crates/reader-wasm, declared so that tsc needs no build.
declare module "#built/reader.js" {
  export default function init(from: { module_or_path: string }): Promise<unknown>;
  export function read(bytes: Uint8Array, overrides: string[]): string;
  export function read_table(rows: string, overrides: string[]): string;
  export function tidy_wrong(options: string, back: string): string;
  export function to_csv(cells: string[]): Uint8Array<ArrayBuffer>;
  export function tidy_side(text: string): string | undefined;
  export function tidy_group(text: string): string;
}
