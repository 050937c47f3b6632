// Holds an exchange with the Worker to the OpenAPI document.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";
import openapi from "../../generated/openapi.json" with { type: "json" };

export { openapi };

/** What every API reply carries, whatever its route or status. */
export const API_HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

const ajv = new Ajv({ strictTypes: false, formats: { date: true, binary: true } });
ajv.addVocabulary(Object.keys(openapi)).addSchema(closed(openapi), "openapi");

/** The document lets a reply gain fields. Here, one that it doesn't describe is a fault. */
function closed(document) {
  const copy = JSON.parse(JSON.stringify(document), (_, node) =>
    node?.type === "object" && node.properties ? { additionalProperties: false, ...node } : node,
  );
  for (const [name, schema] of Object.entries(copy.components.schemas)) {
    if (name.endsWith("Request")) delete schema.additionalProperties;
  }
  return copy;
}

/** Throws unless the reply is as documented, and so is any JSON that the Worker accepted. */
export function checkExchange(path, { method = "GET", body } = {}, reply) {
  const where = `${method} ${path} (${reply.status})`;
  for (const [name, value] of Object.entries({ ...API_HEADERS, "set-cookie": null })) {
    assert.equal(reply.headers.get(name), value, `${where}: ${name}`);
  }

  const route = findRoute(path);
  const operation = ["paths", route, method === "HEAD" ? "get" : method.toLowerCase()];
  const response = findResponse(route, operation, reply.status);
  assert.ok(at(response), `${where} is not documented: ${reply.text}`);
  for (const name of Object.keys(at(response).headers ?? {})) {
    assert.ok(reply.headers.has(name), `${where} lacks ${name}`);
  }
  if (method === "HEAD" || !at(response).content) return assert.equal(reply.text, "", where);

  const type = reply.headers.get("content-type").split(";")[0];
  checkValue([...response, "content", type, "schema"], reply.body ?? reply.text, where);

  const request = [...operation, "requestBody", "content", "application/json", "schema"];
  if (reply.status < 300 && at(request) && typeof body === "string") {
    checkValue(request, JSON.parse(body), `The request of ${where}`);
  }
}

function findRoute(path) {
  const bare = path.split("?")[0];
  const fits = (route) => new RegExp(`^${route.replace(/{\w+}/g, "[^/]*")}$`).test(bare);
  return bare in openapi.paths ? bare : Object.keys(openapi.paths).find(fits);
}

function findResponse(route, operation, status) {
  if (!route) return ["components", "responses", "404"];
  if (!at(operation)) return ["components", "responses", "405"];
  const response = [...operation, "responses", String(status)];
  return at(response)?.$ref?.split("/").slice(1) ?? response;
}

function checkValue(keys, value, where) {
  assert.ok(at(keys), `${where}: the document has no ${keys.join(" > ")}`);
  const pointer = keys.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/");
  const validate = ajv.getSchema(`openapi#/${pointer}`);
  if (validate(value)) return;
  assert.fail(`${where}: ${ajv.errorsText(validate.errors)}\n${JSON.stringify(value)}`);
}

function at(keys) {
  return keys.reduce((node, key) => node?.[key], openapi);
}

/** Throws unless a message from a room's socket is as documented. */
export function checkRoomNews(news) {
  checkValue(["components", "schemas", "RoomNews"], news, "A room's message");
}
