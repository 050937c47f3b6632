// The page's types and limits, made from the OpenAPI document.
import { execFileSync } from "node:child_process";
import { compile, type JSONSchema } from "json-schema-to-typescript";

export const OPENAPI_FILE = "generated/openapi.json";
const BANNER = `// Generated from ${OPENAPI_FILE} by \`npm run generate\`. Don't edit it.\n\n`;

interface OpenApi {
  info: {
    "x-limits": Record<string, number | string>;
    "x-games": object;
    "x-messages": Record<string, string>;
    "x-scores": string[];
  };
  components: { schemas: Record<string, JSONSchema> };
}

/** Each generated file's text, by its path. */
export async function pageFiles(document: OpenApi): Promise<Record<string, string>> {
  const limits = Object.entries(document.info["x-limits"]);
  // A result card needs only the scores, which are a small part of them all.
  const catalog = (ofScores: boolean) => {
    const { "x-messages": all, "x-scores": scores } = document.info;
    const own = Object.entries(all).filter(([reason]) => scores.includes(reason) === ofScores);
    return `export default ${JSON.stringify(Object.fromEntries(own), null, 1)};`;
  };
  const files = {
    "web/api/types.ts": await types(document.components.schemas),
    "web/api/limits.ts": limits
      .map(([name, n]) => `export const ${name} = ${JSON.stringify(n)};\n`)
      .join(""),
    "web/api/games.ts": `export const RULES = ${JSON.stringify(document.info["x-games"])} as const;`,
    "web/i18n/en/reasons.ts": catalog(false),
    "web/i18n/en/scores.ts": catalog(true),
  };
  const formatted = Object.entries(files).map(([path, text]) => {
    const options = { input: BANNER + text, encoding: "utf8" } as const;
    return [path, execFileSync("biome", ["format", `--stdin-file-path=${path}`], options)];
  });
  return Object.fromEntries(formatted);
}

async function types(schemas: Record<string, JSONSchema>): Promise<string> {
  // A reference with a description beside it would become a copy under a numbered name.
  const $defs = JSON.parse(JSON.stringify(schemas), (_, node) =>
    node?.$ref
      ? { tsType: renamed(node.$ref.split("/").at(-1)), description: node.description }
      : node,
  );
  const options = {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: "",
    format: false,
  };
  const each = Object.keys(schemas).map((name) => compile($defs[name], renamed(name), options));
  return (await Promise.all(each)).join("\n");
}

/** `Date` would hide the language's own. */
function renamed(name: string): string {
  return name === "Date" ? "IsoDate" : name;
}
