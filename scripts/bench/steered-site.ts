// The tests' site, for figures that need its clock or its count of real D1's rows.

export interface Counters {
  requests: number;
  rowsRead: number;
  rowsWritten: number;
  bytesRead: number;
  syncs: number;
  syncRows: number;
}

export interface SteeredSite {
  url: string;
  hostKey: string;
  db: { prepare(sql: string): { run(): Promise<unknown> } };
  bindings(): Promise<{ CLUBS: { getByName(id: string): { fetch: typeof fetch } } }>;
  setEdition(edition: number): Promise<void>;
  setClock(moment: string): Promise<void>;
  setVars(vars: Record<string, string | null>): Promise<void>;
  counters(): Promise<Counters>;
  runSchedule(): Promise<unknown>;
  close(): Promise<void>;
}

/** Tests have no types, so their module is loaded by address, out of the checker's sight. */
export async function startSteeredSite(): Promise<SteeredSite> {
  const { startSite, HOST_KEY } = await import(import.meta.resolve("../../tests/support/site.js"));
  return Object.assign(await startSite(), { hostKey: HOST_KEY });
}
