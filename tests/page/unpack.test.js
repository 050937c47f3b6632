import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import initSqlJs from "sql.js";
import { sheetsIn } from "../../web/decks/unpack/formats.ts";
import { filesOf, largePackage, MB, sample, zip } from "./zips.js";

const sqliteUrl = fileURLToPath(import.meta.resolve("sql.js/dist/sql-wasm.wasm"));
const open = (file, locale = "en-GB") => sheetsIn(file, { locale, sqliteUrl });
const textOf = async (file, locale) => (await open(file, locale))[0].content;
const refuses = (file, message) => assert.rejects(open(file), { message });

const lines = (...all) => `${all.join("\n")}\n`;
const table = (...rows) => rows.map((it) => (it ? it.split("|") : []));
const notes = (columns, ...rows) =>
  lines("#separator:tab", "#html:true", `#columns:${columns}`, ...rows);
const DAMAGED = /^This file is damaged/;
const TOO_FAR = /^This file unpacks to more than 100 MB/;

const [XLSX, ODS, DOCX, NEW_ANKI, OLD_ANKI] = await Promise.all(
  ["xlsxwriter.xlsx", "libreoffice.ods", "lesson.docx", "anki-new.apkg", "anki-legacy.apkg"].map(
    filesOf,
  ),
);

const SHEET = "xl/worksheets/sheet1.xml";
const xlsx = (rows, { after = "", ...parts } = {}) =>
  zip({
    ...XLSX,
    [SHEET]: `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    ...parts,
  });
const cell = (place) => `<c r="${place}"><v>1</v></c>`;

const ods = (rows, styles = "") =>
  zip({
    ...ODS,
    "content.xml": `<a>${styles}<body><t:table t:name="Big">${rows}</t:table></body></a>`,
  });
const odsRow = (text, down = 1, across = 1) =>
  `<t:table-row t:number-rows-repeated="${down}"><t:table-cell t:number-columns-repeated="${across}">` +
  `<p>${text}</p></t:table-cell></t:table-row>`;

const docx = (body, parts) =>
  zip({ ...DOCX, "word/document.xml": `<document><body>${body}</body></document>`, ...parts });
const run = (text, format = "") => `<r><rPr>${format}</rPr><t>${text}</t></r>`;
const paragraph = (runs, format = "") => `<p><pPr>${format}</pPr>${runs}</p>`;
const plain = (text, format) => paragraph(run(text), format);
const markdown = (...all) => lines("<!-- markdown -->", ...all);

async function oldAnkiAfter(sql) {
  const database = new (await initSqlJs()).Database(Buffer.from(OLD_ANKI["collection.anki21"]));
  return zip({ "collection.anki2": database.run(sql).export() });
}

for (const name of ["xlsxwriter.xlsx", "libreoffice.xlsx", "libreoffice.ods"]) {
  test(`${name} gives each visible sheet that has text, as the sheet shows it`, async () => {
    // LibreOffice leaves the tab out of its .xlsx.
    const tabbed = name === "libreoffice.xlsx" ? "unodos" : "uno\tdos";
    assert.deepEqual(await open(sample(name)), [
      {
        name: "Words",
        content: table(
          "",
          "Spanish for the spring term",
          "Topic|Word|Meaning",
          "Animals|el gato|the cat",
          "Animals|el pájaro|the bird 🐦",
          'Talk|"hola"|say "hello"',
          `Talk|${tabbed}|one\ntwo`,
          "Talk|a <b> & c|x < y",
        ),
      },
      {
        name: "Figures & dates",
        content: table(
          ...["date|20 July 1969", "time|14:05", "share|12.5%", "price|£1,234.50", "agent|007"],
          ...["half|1/2", "year|1066", "tenths|0.3", "truth|TRUE", "sum|42", "joined|dates"],
        ),
      },
      { name: "Typed", content: table("sol - sun", "luna - moon", "mar - sea") },
    ]);
  });
}

test("an .xlsx may have inline strings, readings, escapes and cells without a place", async () => {
  const file = xlsx(`
    <x:row><x:c t="inlineStr"><x:is><x:t>猫</x:t><x:rPh><x:t>ネコ</x:t></x:rPh></x:is></x:c>
      <x:c t="str"><x:v>a_x000A_b &#128049; _x005F_x000A_</x:v></x:c></x:row>
    <row r="3"><c><v>9781234567897</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
    <row><c><v>1</v></c><c><f>A1</f></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>`);
  const rows = table("猫|a\nb 🐱 _x000A_", "", "9781234567897|#DIV/0!", "1");
  assert.deepEqual(await textOf(file), rows);
});

test("raised, lowered and Symbol text keeps what it says, in a workbook or a document", async () => {
  const [up, down] = ["superscript", "subscript"].map((it) => `<vertAlign val="${it}"/>`);
  const rich = (runs) => `<c t="inlineStr"><is>${runs}</is></c>`;
  const cells = [run("10") + run("3", up), run("H") + run("2", down) + run("O")];
  const meant = table("10<sup>3</sup>|H<sub>2</sub>O|μm");
  const micro = run("m", '<rFont val="Symbol"/>') + run("m");
  assert.deepEqual(await textOf(xlsx(`<row>${[...cells, micro].map(rich).join("")}</row>`)), meant);

  const style = (name, position) =>
    `<t:style t:name="${name}"><t:text-properties t:text-position="${position}"/></t:style>`;
  const styles = `<automatic-styles>${style("u", "33% 58%")}${style("d", "sub 58%")}</automatic-styles>`;
  const spans = ['10<span t:style-name="u">3</span>', 'H<span t:style-name="d">2</span>O', "μm"];
  const row = spans.map((it) => `<t:table-cell><p>${it}</p></t:table-cell>`).join("");
  assert.deepEqual(await textOf(ods(`<t:table-row>${row}</t:table-row>`, styles)), meant);

  const symbol = `<r><sym font="Symbol" char="F06D"/></r>${run("m")}`;
  const typed = run("W", '<rFonts ascii="Symbol"/>');
  assert.equal(
    await textOf(docx([...cells, symbol, typed].map((it) => paragraph(it)).join(""))),
    markdown("10<sup>3</sup>\nH<sub>2</sub>O\nμm\nΩ"),
  );
});

test("a Word equation becomes one line that says the same", async () => {
  const tag = (name, ...inside) => `<${name}>${inside.join("")}</${name}>`;
  const part = (name, text) => tag(name, tag("r", tag("t", text)));
  const equations = [
    tag("f", part("num", "1"), part("den", "2")),
    tag("rad", tag("deg"), part("e", "9")),
    tag("f", part("num", "a+b"), tag("den", tag("sSup", part("e", "x"), part("sup", "2")))),
  ];
  assert.equal(
    await textOf(docx(equations.map((it) => paragraph(tag("oMath", it))).join(""))),
    markdown("1/2\n√9\n(a+b)/(x<sup>2</sup>)"),
  );
});

test("hidden rows and columns are left out and counted, and the rest keep their places", async () => {
  const rows = [1, 2, 3].map((at) => {
    const cells = ["word", "private", "meaning"].map((it) => `<c t="str"><v>${it}${at}</v></c>`);
    return `<row hidden="${Number(at === 2)}">${cells.join("")}</row>`;
  });
  const after =
    '<cols><col min="2" max="2" hidden="1"/><col min="9" max="16384" hidden="1"/></cols>';
  const [{ content, hidden }] = await open(xlsx(rows.join(""), { after }));
  assert.deepEqual(content, table("word1||meaning1", "", "word3||meaning3"));
  assert.deepEqual(hidden, { rows: 1, columns: 1 });

  const columns = '<t:table-column/><t:table-column t:visibility="collapse"/>';
  const filtered = odsRow("b", 2, 3).replace("<t:table-row", '$& t:visibility="filter"');
  assert.deepEqual(await open(ods(columns + odsRow("a", 1, 3) + filtered + odsRow("c", 1, 3))), [
    { name: "Big", content: table("a||a", "", "", "c||c"), hidden: { rows: 2, columns: 1 } },
  ]);
});

test("Excel's short date follows the browser's language, from either epoch", async () => {
  const styles = '<s><cellXfs><xf/><xf numFmtId="14"/></cellXfs></s>';
  const row = '<row><c s="1"><v>46381</v></c><c s="1" t="d"><v>2026-12-25T00:00:00</v></c></row>';
  const file = xlsx(row, { "xl/styles.xml": styles });
  for (const [locale, date] of [
    ["en-GB", "25/12/2026"],
    ["en-US", "12/25/2026"],
    ["de", "25.12.2026"],
    ["ja", "2026/12/25"],
  ]) {
    assert.deepEqual(await textOf(file, locale), [[date, date]]);
  }
  const workbook = `${Buffer.from(XLSX["xl/workbook.xml"])}`.replace(
    "<workbookPr",
    '$& date1904="1"',
  );
  const mac = xlsx(row, { "xl/styles.xml": styles, "xl/workbook.xml": workbook });
  assert.deepEqual(await textOf(mac), table("26/12/2030|25/12/2026"));
});

test("a million empty rows, or a merge over them, cost nothing at a sheet's end", async () => {
  assert.deepEqual(
    await textOf(ods(odsRow("a", 2, 2) + odsRow("", 1e9, 1e9))),
    table("a|a", "a|a"),
  );
  const after = '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>';
  const file = xlsx(`<row>${["A1", "B1", "C1"].map(cell).join("")}</row>`, { after });
  assert.deepEqual(await textOf(file), table("1|1|"));
});

test("a sheet that reaches too far is refused", async () => {
  await refuses(ods(odsRow("", 1e6) + odsRow("a")), /“Big” has text beyond row 100,000/);
  await refuses(ods(odsRow("a", 1e12)), /beyond row 100,000/);
  await refuses(ods(odsRow("a", 1, 1e9)), /beyond column 1,000/);
  await refuses(ods(odsRow("a".repeat(1e4), 1e5, 1e3)), /more than 30,000,000 characters/);
  await refuses(xlsx(`<row>${cell("A99999999999")}</row>`), /“Words” has text beyond row/);
  await refuses(xlsx(`<row>${cell("ZZZZZZZZ1")}</row>`), /beyond column/);
  await refuses(xlsx("<c/>".repeat(2e6)), /more than 2,000,000 cells and formats/);
});

test("a Word document gives its headings, tables and lists, with its changes accepted", async () => {
  assert.equal(
    await textOf(sample("lesson.docx")),
    markdown(
      "## Animals\nLearn all of these words before the test on Friday.\n",
      "|Word|Meaning|\n|-|-|\n|el gato|the cat a pet|\n|el \\| la|\\*the\\* \\<b\\>|\n",
      "## Cities\n\n|||\n|-|-|\n|Londres|London|\n|Roma|Rome|\n",
      "## Food\n- **el pan** – the fresh bread\n  - Bought every morning.",
      "- la leche – the milk\n- el queso – the cheese",
    ),
  );
});

test("Word's styles, breaks, fields, text boxes and hidden text are understood", async () => {
  const styles = `<styles>
    <style styleId="berschrift1"><name val="heading 1"/></style>
    <style styleId="Mine"><name val="Mine"/><basedOn val="berschrift1"/></style>
    <style styleId="Toc"><name val="toc 1"/></style>
    <style styleId="Dots"><basedOn val="Dots"/><pPr><numPr><numId val="1"/></numPr></pPr></style>
  </styles>`;
  const box = `<txbxContent>${plain("boxed")}</txbxContent>`;
  const body = [
    plain("Tiere 1", '<pStyle val="Toc"/>'),
    plain("Tiere", '<pStyle val="Mine"/>'),
    plain("deep", '<numPr><ilvl val="3"/><numId val="2"/></numPr>'),
    paragraph(`${run("one")}<r><br/></r>${run("- two")}`, '<pStyle val="Dots"/>'),
    plain("3. Oktober", '<pStyle val="Dots"/><numPr><numId val="0"/></numPr>'),
    paragraph(
      `${run("a")}<r><tab/><tab/></r>${run("b")}${run("c", "<vanish/>")}`,
      "<tabs><tab/></tabs>",
    ),
    paragraph(
      `<r><instrText>PAGE</instrText></r><moveFrom>${run("x")}</moveFrom>${run("run")}`,
      "<rPr><del/></rPr>",
    ),
    paragraph(`${run("on ")}<r><sym char="F0E0"/></r><hyperlink>${run(" link")}</hyperlink>`),
    paragraph(`<r><Choice>${box}</Choice><Fallback>${box}</Fallback></r>`),
  ];
  assert.equal(
    await textOf(docx(body.join(""), { "word/styles.xml": styles })),
    markdown("## Tiere\n- deep\n- one\n  \\- two\n\n3\\. Oktober\na\tb\nrunon → link\n\nboxed"),
  );
});

test("Word's tables may be merged downwards, nested and have deleted rows", async () => {
  const box = (text, format = "") => `<tc><tcPr>${format}</tcPr>${plain(text)}</tc>`;
  const inner = `<tbl>
    <tr>${box("pets", '<vMerge val="restart"/>')}${box("cat")}</tr>
    <tr><trPr><del/></trPr>${box("gone")}${box("gone")}</tr>
    <tr>${box("", "<vMerge/>")}<sdt>${box("dog")}</sdt></tr></tbl>`;
  assert.equal(
    await textOf(docx(`<tbl><tr><tc>${inner}</tc>${box("beside")}</tr></tbl>`)),
    markdown("|pets|cat|\n|-|-|\n|pets|dog|\n\nbeside"),
  );
});

const BASIC = ['<b>el gato</b>\t"the ""cat""<br>a pet"', "el perro\tthe&nbsp;dog"];
const CLOZE = "{{c1::Madrid}} is in {{c2::Spain}}\t";
const DECKS = [
  {
    name: "Asia › Japanese",
    content: notes(
      "Front (Kanji)\tBack (English)\tRemark\tRank\tAudio",
      "猫[ねこ]\tcat\tcommon\t1\t[sound:neko.mp3]",
      "犬[いぬ]\tdog\t\t2\t",
    ),
  },
  {
    name: "Spanish",
    content: notes(
      "Front\tBack\tgroup",
      ...BASIC.map((row) => `${row}\tUnit 2`),
      `${CLOZE}\tUnit 10`,
    ),
  },
  { name: "Spanish › Unit 2", content: notes("Front\tBack", ...BASIC) },
  { name: "Spanish › Unit 10", content: notes("Front (Text)\tBack (Back Extra)", CLOZE) },
];

test("an Anki package of any age gives its decks, with the sides that its cards show", async () => {
  assert.deepEqual(await open(sample("anki-new.apkg")), DECKS);
  assert.deepEqual(await open(sample("anki-legacy.apkg")), DECKS);
  assert.deepEqual(await open(zip({ "collection.anki2": OLD_ANKI["collection.anki21"] })), DECKS);
  assert.deepEqual(await open(await oldAnkiAfter("UPDATE cards SET odid = did, did = 1")), DECKS);
});

test("a label that an Anki card shows above its answer is not the back", async () => {
  for (const label of ["<small>{{Remark}}</small>", "{{#Remark}}({{Remark}}){{/Remark}}"]) {
    const sql = `UPDATE col SET models = replace(models, '{{English}}<br>{{Remark}}', '${label}{{English}}')`;
    const untyped = "UPDATE col SET models = replace(models, '{{type:English}}', '')";
    assert.match(
      await textOf(await oldAnkiAfter(`${sql}; ${untyped}`)),
      /Back \(English\)\tRemark/,
    );
  }
});

test("a deck too large for the reader with all its fields keeps its two sides", async () => {
  const file = await oldAnkiAfter(`UPDATE notes SET flds = flds || '${"猫".repeat(MB / 2)}'`);
  assert.equal(
    await textOf(file),
    notes("Front (Kanji)\tBack (English)", "猫[ねこ]\tcat", "犬[いぬ]\tdog"),
  );
});

test("Anki's placeholder is never taken for the deck", async () => {
  await refuses(zip({ "collection.anki2": NEW_ANKI["collection.anki2"] }), DAMAGED);
});

test("of a 200 MB package, under 1 MB is read", async () => {
  const file = await largePackage();
  let read = 0;
  const count = (blob) => {
    read += blob.size;
    return blob;
  };
  const watched = (blob) => ({
    size: blob.size,
    slice: (start, end) => watched(blob.slice(start, end)),
    arrayBuffer: () => count(blob).arrayBuffer(),
    stream: () => count(blob).stream(),
  });
  assert.deepEqual(await open(watched(file)), DECKS);
  assert.ok(file.size > 200 * MB && read > 0 && read < MB, `${read} of ${file.size} bytes`);
});

test("a zip or zstd bomb is refused, whatever size it claims", async () => {
  const content = Buffer.alloc(101 * MB, " ");
  await refuses(zip({ ...XLSX, [SHEET]: content }), TOO_FAR);
  await refuses(zip({ ...XLSX, [SHEET]: { content, size: 1000 } }), DAMAGED);
  await refuses(zip({ "collection.anki2": { content: "", size: 4e9 } }), TOO_FAR);

  const packed = (bytes) => zip({ "collection.anki21b": bytes });
  for (const declared of [0, 1]) {
    const params = { [constants.ZSTD_c_contentSizeFlag]: declared };
    await refuses(packed(zstdCompressSync(content, { params })), TOO_FAR);
  }
  const hugeWindow = Buffer.from("28b52ffd00a0010000", "hex");
  await refuses(packed(hugeWindow), TOO_FAR);
  await refuses(packed(Buffer.concat([NEW_ANKI["collection.anki21b"], hugeWindow])), DAMAGED);
  await refuses(packed(Buffer.from(`28b52ffd0068${"0a000000".repeat(2e4)}010000`, "hex")), TOO_FAR);

  const names = Array.from({ length: 300 }, (_, at) => [String(at).padEnd(60_000, "x"), ""]);
  await refuses(zip(Object.fromEntries(names)), /list of contents is over 16 MB/);
});

test("a database without end is refused", async () => {
  const counting = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)";
  const view = `DROP TABLE notes; CREATE VIEW notes AS ${counting} SELECT id, 1 mid, '' flds FROM n WHERE id < 0`;
  await refuses(await oldAnkiAfter(view), DAMAGED);
  const many = `CREATE TABLE many AS ${counting} SELECT id, (SELECT mid FROM notes) mid, 'a' flds FROM n LIMIT 100001;
    DROP TABLE notes; ALTER TABLE many RENAME TO notes`;
  await refuses(await oldAnkiAfter(many), /more than 100,000 notes/);
});

test("a damaged, locked, empty or foreign file is refused with its cause", async () => {
  for (const name of ["xlsxwriter.xlsx", "libreoffice.ods", "lesson.docx", "anki-new.apkg"]) {
    await refuses(sample(name).slice(0, 3000), DAMAGED);
  }
  const stored = zip({ ...XLSX, [SHEET]: { content: XLSX[SHEET], stored: true } });
  const flipped = Buffer.from(await stored.arrayBuffer());
  flipped[flipped.indexOf("</v>") - 1] ^= 1;
  await refuses(new Blob([flipped]), DAMAGED);
  await refuses(xlsx("<row>"), DAMAGED);
  await refuses(xlsx('<row><c t="s"><v>999</v></c></row>'), DAMAGED);
  await refuses(docx(`${"<p>".repeat(1e4)}${"</p>".repeat(1e4)}`), DAMAGED);
  await refuses(
    zip({ ...ODS, "content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>' }),
    DAMAGED,
  );
  const collection = NEW_ANKI["collection.anki21b"];
  await refuses(zip({ "collection.anki21b": collection.subarray(0, 500) }), DAMAGED);
  await refuses(
    zip({ "collection.anki2": zstdDecompressSync(collection).subarray(0, 9000) }),
    DAMAGED,
  );

  await refuses(zip({ ...XLSX, [SHEET]: { content: "?", locked: true } }), /has a password/);
  await refuses(zip({ ...ODS, "META-INF/manifest.xml": "<a><encryption-data/></a>" }), /password/);
  await refuses(docx("<p/>"), /has no text/);
  await refuses(
    await oldAnkiAfter("UPDATE notes SET flds = '{{c1::image-occlusion:rect}}'"),
    /has no text/,
  );
  await refuses(zip({ "words.csv": "a,b" }), /^This isn't a workbook/);
});
