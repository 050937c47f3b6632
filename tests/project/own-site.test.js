// What the build makes of the host's settings.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import sharp from "sharp";
import { settingsIn, USUAL_SETTINGS } from "../../scripts/lib/settings.ts";
import { siteFiles } from "../../scripts/lib/site.ts";
import { identityOf } from "../../scripts/site/identity.ts";
import { loadLanguage } from "../../scripts/site/language.ts";
import { previews } from "../../scripts/site/previews.ts";

const folder = mkdtempSync(join(tmpdir(), "daydeck-icon-"));
after(() => rmSync(folder, { recursive: true }));

function fileOf(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test("missing or empty settings are the usual ones, and others are tidied", () => {
  assert.deepEqual(settingsIn({}), USUAL_SETTINGS);
  assert.deepEqual(settingsIn({ SITE_NAME: " ", CREATING: "" }), USUAL_SETTINGS);
  const EMBED_ORIGINS = "https://Blog.example.com/, https://*.example.org\nhttp://localhost:4000";
  assert.deepEqual(settingsIn({ EMBED_ORIGINS }).embedOrigins, [
    "https://blog.example.com",
    "https://*.example.org",
    "http://localhost:4000",
  ]);
  for (const HOME_THEME of ["animals", "mixed", "a".repeat(32)])
    assert.equal(settingsIn({ HOME_THEME }).homeTheme, HOME_THEME);
});

test("a bad setting is named, with what it must be", () => {
  const BAD = {
    SITE_NAME: [/at most 30/, "n".repeat(31), "two\nlines", "<b>"],
    SITE_ICON: [/file that exists/, "missing.png", "LICENSE"],
    HOME_THEME: [/deck's id.*animals/, "Animals", "a".repeat(31), "https://example.com/deck?id=1"],
    EMBED_ORIGINS: [
      /origins with no path/,
      "*",
      "blog.example.com",
      "https://example.com/blog",
      "https://example.com;script-src",
      "'self'",
    ],
    CREATING: [/"open" or "host"/, "closed", "Host"],
  };
  for (const [name, [rule, ...values]] of Object.entries(BAD)) {
    const message = new RegExp(`^${name} in wrangler.toml must be .*${rule.source}`);
    for (const value of values) assert.throws(() => settingsIn({ [name]: value }), { message });
    assert.throws(() => settingsIn({ [name]: true }), /text in quotes/);
  }
});

test("a renamed site has the usual name only in its licences", async () => {
  const files = await siteFiles([await loadLanguage()], settingsIn({ SITE_NAME: 'Q & "A" $&' }));
  const named = [...files].filter(([, content]) => content.includes("Daydeck"));
  assert.deepEqual(
    named.map(([path]) => path),
    ["/notices.txt"],
  );
  assert.equal(JSON.parse(files.get("/manifest.webmanifest")).name, 'Q & "A" $&');
  assert.ok(
    files.get("/quiz.html").includes('"og:title" content="Q &#38; &#34;A&#34; $&#38; Quiz"'),
  );
  const usual = await identityOf(USUAL_SETTINGS);
  assert.notDeepEqual(files.get("/social.png"), usual.files.get("/social.png"));
  assert.deepEqual(
    new Set(files.get("/_headers").match(/frame-ancestors .*/g)),
    new Set(["frame-ancestors 'none'"]),
  );
});

test("the host's picture becomes every icon and the link preview, whatever its shape", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4"><path d="M0 0h6v4H0z" fill="#f00"/></svg>`;
  const jpeg = await sharp(Buffer.from(svg)).resize(900).jpeg({ quality: 100 }).toBuffer();
  for (const SITE_ICON of [fileOf("icon.svg", svg), fileOf("icon.JPG", jpeg)]) {
    const { files } = await identityOf(settingsIn({ SITE_ICON }));
    const { icons } = JSON.parse(files.get("/manifest.webmanifest"));
    for (const { src, sizes } of icons) {
      const { data, info } = await sharp(files.get(src))
        .raw()
        .toBuffer({ resolveWithObject: true });
      assert.equal(`${info.width}x${info.height}`, sizes);
      const middle = ((info.height + 1) * info.width * info.channels) / 2;
      assert.ok(data[middle] > 240 && data[middle + 1] < 15, `${src} is red in the middle`);
    }
    const settings = settingsIn({ SITE_ICON });
    const drawn = await previews([await loadLanguage(settings)], settings);
    const { data, info } = await sharp(drawn.get("/social.png"))
      .raw()
      .toBuffer({ resolveWithObject: true });
    assert.deepEqual([info.width, info.height], [1200, 630]);
    const isRed = (value, at) => at % info.channels === 0 && value > 240 && data[at + 1] < 15;
    assert.ok(data.some(isRed), "the preview has the picture");
  }
  const SITE_ICON = fileOf("text.png", "not a picture");
  await assert.rejects(identityOf(settingsIn({ SITE_ICON })), /SITE_ICON .* can be read/);
});
