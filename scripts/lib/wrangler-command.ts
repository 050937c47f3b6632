// How wrangler is run: by Node itself, so on any system, in the site's folder and on its whole configuration.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, type TomlTable } from "smol-toml";
import { IS_PACKAGE, inSite, PAGES_FOLDER } from "./places.ts";

/** Beside the host's own file, since wrangler looks there for .dev.vars and keeps its state there. */
const GENERATED = ".wrangler.json";
/** These belong to the code, so an upgrade brings them even to a file that was copied from a checkout. */
const THE_PACKAGES = ["compatibility_date", "assets", "durable_objects", "migrations", "triggers"];

let config: string | undefined;

export function wranglerCommand(args: string[]): [command: string, args: string[]] {
  const script = fileURLToPath(
    new URL("bin/wrangler.js", import.meta.resolve("wrangler/package.json")),
  );
  return [process.execPath, [script, ...args, ...(IS_PACKAGE ? ["--config", configFile()] : [])]];
}

/** A checkout's wrangler.toml is whole. A package's site has only what the host has set, over the package's. */
export function configFile(): string {
  if (!IS_PACKAGE) return "wrangler.toml";
  config ??= writeConfig();
  return config;
}

function writeConfig(): string {
  const [usual = {}, own = {}] = ["wrangler.toml", inSite("wrangler.toml")].map((path) =>
    parse(readFileSync(path, "utf8")),
  );
  const tables = (file: TomlTable, name: string) => (file[name] ?? []) as TomlTable[];
  const worker = own.name ?? usual.name;
  const [database] = tables(own, "d1_databases");
  const merged = {
    ...usual,
    ...own,
    ...Object.fromEntries(THE_PACKAGES.map((name) => [name, usual[name]])),
    main: resolve(`${usual.main}`),
    assets: { ...(usual.assets as TomlTable), directory: PAGES_FOLDER },
    vars: { ...(usual.vars as TomlTable), ...(own.vars as TomlTable) },
    ratelimits: limiters(`${worker}`, tables(usual, "ratelimits"), tables(own, "ratelimits")),
    d1_databases: [
      {
        binding: "DB",
        database_name: worker,
        ...database,
        migrations_dir: resolve("migrations"),
      },
    ],
  };
  writeFileSync(inSite(GENERATED), JSON.stringify(merged, null, 2));
  return inSite(GENERATED);
}

/** An account's Workers share the counts of a namespace, so a site's follow from its name. */
function limiters(worker: string, usual: TomlTable[], own: TomlTable[]): TomlTable[] {
  const byName = new Map<unknown, TomlTable>();
  for (const limiter of usual) {
    const hash = createHash("sha256").update(`${worker} ${limiter.name}`).digest();
    byName.set(limiter.name, { ...limiter, namespace_id: `${(hash.readUInt32BE() >>> 2) + 1}` });
  }
  for (const limiter of own) byName.set(limiter.name, { ...byName.get(limiter.name), ...limiter });
  return [...byName.values()];
}
