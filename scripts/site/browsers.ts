// The browsers that the page supports. The build holds its syntax to them, and lint all the rest.
import type { CommonOptions } from "esbuild";

/** The oldest version of each, by its name in MDN's data. */
export const OLDEST = {
  safari: "16.4",
  safari_ios: "16.4",
  chrome: "111",
  chrome_android: "111",
  firefox: "113",
  firefox_android: "113",
  samsunginternet_android: "22.0",
};

/** esbuild rewrites newer syntax, or fails. Samsung Internet 22 is Chrome 111. */
export const SYNTAX: CommonOptions = {
  target: [
    `safari${OLDEST.safari}`,
    `ios${OLDEST.safari_ios}`,
    `chrome${OLDEST.chrome}`,
    `firefox${OLDEST.firefox}`,
  ],
  // esbuild doubts `\p{…}` wherever a browser's tables are not of the newest Unicode.
  supported: { "regexp-unicode-property-escapes": true },
  // Otherwise these are left to fail in the browser.
  logOverride: { "unsupported-regexp": "error", "unsupported-css-nesting": "error" },
};

/**
 * A script for any browser, which gives an older one a plain message. Safari gained compression
 * streams in 16.4, and the others OKLCH in their oldest versions above. `<plaintext>` has no end
 * tag, so the rest of the page is neither shown nor run.
 */
export const tooOld = (message: string) =>
  'self.CompressionStream&&CSS.supports("color:oklch(0 0 0)")||' +
  `document.write(${JSON.stringify(`${message}<plaintext hidden>`)})`;
