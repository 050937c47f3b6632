import { clampChroma, formatHex, oklch } from "culori";

const USUAL = "#123f66";
/** The lightest that white text, and its softer shade, can be read on. */
const LIGHTEST = { light: 0.47, dark: 0.34 };

/** The band in a host's color, darkened as far as its text needs. */
export function bandOf(color: string): { light: string; dark: string } {
  const own = oklch(color || USUAL) ?? { mode: "oklch", l: 0, c: 0 };
  const shade = (most: number) =>
    formatHex(clampChroma({ ...own, l: Math.min(own.l, most) }, "oklch"));
  return { light: shade(LIGHTEST.light), dark: shade(LIGHTEST.dark) };
}
