// Long work in short pieces, so that a tap or a key need not wait for all of it.

/** Lets waiting input be handled. A timer would do, but a hidden tab holds those back. */
export function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export async function inSlices<T>(
  items: T[],
  size: number,
  each: (item: T) => unknown,
): Promise<void> {
  for (let from = 0; from < items.length; from += size) {
    if (from > 0) await giveWay();
    for (const item of items.slice(from, from + size)) each(item);
  }
}
