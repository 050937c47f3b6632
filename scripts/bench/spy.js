// Keeps each start of the Wasm. It must be imported before the Worker.

/** @type {any[]} */
const starts = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Class, [module, imports]) => starts[starts.push(new Class(module, imports)) - 1],
});

/** Raises the flag that the runtime raises after a CPU kill. */
export function kill() {
  const { memory, __instance_terminated: flag } = starts.at(-1).exports;
  new Int32Array(memory.buffer)[flag.value / 4] = 1;
}
