// Stands in for a page's script, and gives the test what the editor imports.
globalThis.unpacker = import("../../web/decks/unpack/mod.ts");
