import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { through } from "../../web/store/streams.ts";

test("text of any length passes whole, wherever its pieces divide a letter", async () => {
  for (const count of [0, 1, 8192, 50_000]) {
    const text = "é🐾".repeat(count);
    const packed = await through(new CompressionStream("gzip"), text).arrayBuffer();
    assert.equal(gunzipSync(packed).toString(), text);
    const stored = gzipSync(text, { level: 0 });
    assert.equal(await through(new DecompressionStream("gzip"), stored).text(), text);
  }
});
