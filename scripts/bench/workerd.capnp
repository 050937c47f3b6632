# The Workers that are measured, each run alone. workerd.ts supplies the addresses and variables.
using Workerd = import "/workerd/workerd.capnp";

const daydeckBindings :List(Workerd.Worker.Binding) = [
  (name = "PUZZLE_SECRET", text = "a-secret-for-benchmarks-and-nothing-else"),
  (name = "DECK_STORAGE_MB", text = "1000000"),
  (name = "ROWS_PER_VISITOR", text = "100000000"),
  (name = "RESULTS_PER_VISITOR", text = "100000000"),
  (name = "GROUP_ROWS_PER_VISITOR", text = "100000000"),
  (name = "HOST_KEY", fromEnvironment = "HOST_KEY"),
  (name = "REPORT_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "FIRST_DAY", fromEnvironment = "FIRST_DAY"),
  (name = "EDITION_2", fromEnvironment = "FIRST_DAY"),
  (name = "EDITION_3", fromEnvironment = "FIRST_DAY"),
  (name = "DECK_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "EDIT_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "RESULT_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "GROUP_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "MISS_LIMITER", wrapped = (moduleName = "bench:limiter")),
  (name = "CLUBS", durableObjectNamespace = "Club"),
  (name = "ROOMS", durableObjectNamespace = "Room"),
  (name = "DB", wrapped = (
    moduleName = "cloudflare-internal:d1-api",
    innerBindings = [(name = "fetcher", service = "database")],
  )),
];

const daydeck :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "objects", disk = (writable = true)),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      durableObjectNamespaces = [
        (className = "Club", uniqueKey = "clubs", enableSql = true),
        (className = "Room", uniqueKey = "rooms", enableSql = true),
      ],
      durableObjectStorage = (localDisk = "objects"),
      modules = [
        (name = "index.js", esModule = embed "/build/index.js"),
        (name = "index_bg.wasm", wasm = embed "/build/index_bg.wasm"),
      ],
      bindings = .daydeckBindings,
    )),
  ],
  extensions = [(modules = [(name = "bench:limiter", internal = true, esModule = embed "limiter.js")])],
);

const watched :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "objects", disk = (writable = true)),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      durableObjectNamespaces = [
        (className = "Club", uniqueKey = "clubs", enableSql = true),
        (className = "Room", uniqueKey = "rooms", enableSql = true),
      ],
      durableObjectStorage = (localDisk = "objects"),
      modules = [
        (name = "scripts/bench/watched.js", esModule = embed "watched.js"),
        (name = "scripts/bench/spy.js", esModule = embed "spy.js"),
        (name = "scripts/lib/watched-club.js", esModule = embed "/scripts/lib/watched-club.js"),
        (name = "build/index.js", esModule = embed "/build/index.js"),
        (name = "build/index_bg.wasm", wasm = embed "/build/index_bg.wasm"),
      ],
      bindings = .daydeckBindings,
    )),
  ],
  extensions = [(modules = [(name = "bench:limiter", internal = true, esModule = embed "limiter.js")])],
);

const echo :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "objects", disk = (writable = true)),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      modules = [(name = "echo.js", esModule = embed "echo.js")],
    )),
  ],
);

const broadcast :Workerd.Config = (
  sockets = [(name = "http", service = "main")],
  services = [
    (name = "database", external = (http = ())),
    (name = "objects", disk = (writable = true)),
    (name = "main", worker = (
      compatibilityDate = "2026-09-01",
      durableObjectNamespaces = [(className = "Room", uniqueKey = "rooms", enableSql = true)],
      durableObjectStorage = (localDisk = "objects"),
      modules = [(name = "broadcast.js", esModule = embed "broadcast.js")],
      bindings = [(name = "ROOMS", durableObjectNamespace = "Room")],
    )),
  ],
);
