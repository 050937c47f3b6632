// Which of the operations in the OpenAPI document the run has seen succeed.
import { readFileSync } from "node:fs";
import type { Call } from "../lib/client.ts";

const { paths }: { paths: Record<string, object> } = JSON.parse(
  readFileSync("generated/openapi.json", "utf8"),
);

const DOCUMENTED = Object.entries(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);

export class Operations {
  readonly total = DOCUMENTED.length;
  /** Each by its method and path, with a pattern that its calls fit. */
  readonly #unseen = new Map(
    DOCUMENTED.map((name) => [name, new RegExp(`^${name.replace(/{\w+}/g, "[^/]+")}$`)]),
  );

  get unseen(): string[] {
    return [...this.#unseen.keys()];
  }

  note({ path, body, method = body === undefined ? "GET" : "POST" }: Call): void {
    const called = `${method} ${path.split("?")[0]}`;
    for (const [name, pattern] of this.#unseen) if (pattern.test(called)) this.#unseen.delete(name);
  }
}
