// The document against the page's types and the docs. Each reply in the other files is held to
// it too, and requests.test.js tries its every route and method.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pageFiles } from "../../scripts/lib/api-types.ts";
import { API_HEADERS, checkExchange, openapi } from "../support/contract.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

const documentedCodes = Object.values(openapi.components.responses)
  .map(({ content }) => content["application/problem+json"].schema.properties)
  .flatMap(({ status, code }) => code.enum.map((name) => `${name} ${status.const}`))
  .sort();

test("the page's types and limits are generated from it", async () => {
  for (const [path, text] of Object.entries(await pageFiles(openapi))) {
    assert.ok(read(path) === text, `${path} is out of date: run npm run generate`);
  }
});

test("the API page lists the same operations and error codes", () => {
  const page = read("docs/api.md");
  const operations = Object.entries(openapi.paths).flatMap(([route, item]) =>
    Object.keys(item)
      .filter((key) => key !== "parameters")
      .map((method) => `${method.toUpperCase()} ${route}`),
  );
  const listed = captures(page, /^\| `([A-Z]+ \/api\/\S+)`/gm).flat();
  assert.deepEqual(listed.sort(), operations.sort());
  const codes = captures(page, /^\| `(\w+)` \| (\d{3}) \|/gm).map((row) => row.join(" "));
  assert.deepEqual(codes.sort(), documentedCodes);
});

test("a reply that strays from it fails the test that got it", () => {
  const check = (status, body, changes) => () => {
    const headers = new Headers({ ...API_HEADERS, "content-type": "application/json", ...changes });
    checkExchange("/api/results", {}, { status, headers, body, text: "" });
  };
  const results = { played: 1, distribution: { lost: 1 } };
  assert.doesNotThrow(check(200, results));
  assert.throws(check(200, { ...results, answer: "otter" }), /additional properties/);
  assert.throws(check(200, { played: 1 }), /distribution/);
  assert.throws(check(201, results), /not documented/);
  assert.throws(check(200, results, { "cache-control": "public" }), /cache-control/);
});
