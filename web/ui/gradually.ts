/**
 * Draws the first of many things at once, and the rest `size` to a frame, so that the page shows and
 * answers meanwhile. It stops if `place` is not on the page by then.
 */
export async function gradually<T>(
  place: Element,
  items: T[],
  size: number,
  draw: (some: T[]) => void,
): Promise<void> {
  draw(items.slice(0, size));
  for (let from = size; from < items.length; from += size) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    if (!place.isConnected) return;
    draw(items.slice(from, from + size));
  }
}
