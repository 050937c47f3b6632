import * as t from "#text/ui.ts";
import { fill, h } from "./dom.ts";

/** Offers the share sheet, or else copies. `status` is told what happened. */
export async function share(text: string, status: HTMLElement): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(text, status);
  }
}

/** Copies, or else shows the text selected in `status`. */
export async function copy(source: string | Promise<string>, status: HTMLElement): Promise<void> {
  try {
    // Safari copies only within the tap itself, so it is handed the promise of what isn't ready.
    if (typeof source !== "string" && "ClipboardItem" in window) {
      const blob = source.then((text) => new Blob([text], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } else await navigator.clipboard.writeText(typeof source === "string" ? source : await source);
    fill(status, t.copied).scrollIntoView({ block: "nearest" });
  } catch {
    const text = await source;
    const box = h("textarea", { readonly: true, rows: text.split("\n").length + 1 }, text);
    fill(status, h("label", {}, t.selectAndCopyThis, box));
    box.focus();
    box.select();
  }
}
