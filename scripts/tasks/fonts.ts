// Cuts the two faces down to the letters and weights that the page uses, into web/fonts/.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const ASCII = Array.from({ length: 95 }, (_, place) => String.fromCharCode(32 + place)).join("");
/** Those of the page's languages. Any other letter comes from the system's face. */
const ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûü";
const LETTERS = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}ßœ¿¡«»„‘’“”–—…·−`;

const FACES = {
  outfit: [
    "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2",
    { wght: { min: 400, max: 600 } },
    `${LETTERS}‹›×ºª`,
  ],
  fraunces: ["@fontsource/fraunces/files/fraunces-latin-700-normal.woff2", undefined, LETTERS],
} as const;

mkdirSync("web/fonts", { recursive: true });
for (const [name, [source, variationAxes, letters]] of Object.entries(FACES)) {
  const whole = readFileSync(`node_modules/${source}`);
  const options = { targetFormat: "woff2" as const, variationAxes, keepFeatures: ["kern", "tnum"] };
  const cut = await subsetFont(whole, letters, options);
  writeFileSync(`web/fonts/${name}.woff2`, cut);
  console.log(`web/fonts/${name}.woff2 has ${cut.length} bytes.`);
}
