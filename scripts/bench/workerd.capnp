# The two Workers that are measured, each run alone. workerd.ts supplies the addresses and variables.
using Workerd = import "/workerd/workerd.capnp";

const daydeck :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      modules = [
        (name = "index.js", esModule = embed "/build/index.js"),
        (name = "index_bg.wasm", wasm = embed "/build/index_bg.wasm"),
      ],
      bindings = [
        (name = "PUZZLE_SECRET", text = "a-secret-for-benchmarks-and-nothing-else"),
        (name = "FIRST_DAY", fromEnvironment = "FIRST_DAY"),
        (name = "EDITION_2", fromEnvironment = "FIRST_DAY"),
        (name = "DECK_LIMITER", wrapped = (moduleName = "bench:limiter")),
        (name = "EDIT_LIMITER", wrapped = (moduleName = "bench:limiter")),
        (name = "RESULT_LIMITER", wrapped = (moduleName = "bench:limiter")),
        (name = "DB", wrapped = (
          moduleName = "cloudflare-internal:d1-api",
          innerBindings = [(name = "fetcher", service = "database")],
        )),
      ],
    )),
  ],
  extensions = [(modules = [(name = "bench:limiter", internal = true, esModule = embed "limiter.js")])],
);

const echo :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      modules = [(name = "echo.js", esModule = embed "echo.js")],
    )),
  ],
);
