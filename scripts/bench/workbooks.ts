// How long the page takes from choosing a workbook to showing its cards.
import { type Browser, chromium } from "@playwright/test";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { MOST_CARDS } from "../../web/api/limits.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { startLocalSite } from "../lib/local-site.ts";
import { CARDS, DICTIONARY } from "../lib/words.ts";
import { spread } from "./calls.ts";
import { median } from "./cpu.ts";
import { type Figure, ms, ratio } from "./figure.ts";

const MOST_MS = 2000;
const RUNS = 5;

export async function measureWorkbooks(): Promise<Figure[]> {
  ensureChromium();
  const [site, browser] = [await startLocalSite(), await chromium.launch(launchOptions())];
  try {
    const small = await timeToShow(browser, site.url, MOST_CARDS / 10);
    const large = await timeToShow(browser, site.url, MOST_CARDS);
    const target = { text: `under ${MOST_MS} ms`, met: large < MOST_MS };
    return [
      { name: "Showing a workbook of 10,000 rows", value: ms(large), target },
      ratio("10,000 rows over 1,000", large, small, 12),
    ];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

/** Each run is a first visit, so the time includes fetching the unpacker and the reader. */
async function timeToShow(browser: Browser, url: string, rows: number): Promise<number> {
  const file = { name: "words.xlsx", mimeType: "", buffer: await workbookOf(rows) };
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}/decks`);
    const picker = page.getByLabel("Choose a file");
    await picker.waitFor({ state: "attached" });
    const start = performance.now();
    await picker.setInputFiles(file);
    await page.waitForFunction(() => document.querySelector(".cards textarea"));
    times.push(performance.now() - start);
    await page
      .getByText(`${rows.toLocaleString("en")} cards`)
      .first()
      .waitFor();
    await page.close();
  }
  return median(times);
}

/** Three columns of shared strings, as Excel writes them. */
async function workbookOf(size: number): Promise<Buffer> {
  const cards = spread(DICTIONARY, size).map((word, at) => {
    return [word, `${CARDS[at % CARDS.length]?.[1]} (${at})`, `Unit ${Math.floor(at / 25)}`];
  });
  const table = [["Word", "Meaning", "Unit"], ...cards];
  const strings = table.flat().map((it) => `<si><t>${it.replace(/[&<]/g, " ")}</t></si>`);
  const rows = table.map((cells, row) => {
    const cell = (_: string, at: number) =>
      `<c r="${"ABC"[at]}${row + 1}" t="s"><v>${3 * row + at}</v></c>`;
    return `<row r="${row + 1}">${cells.map(cell).join("")}</row>`;
  });
  const links = (...all: [kind: string, target: string][]) =>
    `<Relationships>${all.map(([kind, to]) => `<Relationship Id="${kind}" Type="/${kind}" Target="${to}"/>`).join("")}</Relationships>`;
  const parts = {
    "_rels/.rels": links(["officeDocument", "xl/workbook.xml"]),
    "xl/_rels/workbook.xml.rels": links(["worksheet", "sheet.xml"], ["sharedStrings", "text.xml"]),
    "xl/workbook.xml": '<workbook><sheets><sheet name="Words" id="worksheet"/></sheets></workbook>',
    "xl/text.xml": `<sst>${strings.join("")}</sst>`,
    "xl/sheet.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  const zip = new ZipWriter(new Uint8ArrayWriter());
  for (const [name, xml] of Object.entries(parts)) await zip.add(name, new TextReader(xml));
  return Buffer.from(await zip.close());
}
