/**
 * Draws the first of many things at once, and the rest `size` to a frame, so that the page shows and
 * answers meanwhile. Printing draws all that is left. It stops if `place` is not on the page by then.
 */
export async function gradually<T>(
  place: Element,
  items: T[],
  size: number,
  draw: (some: T[]) => void,
): Promise<void> {
  const left = [...items];
  const drawSome = () => draw(left.splice(0, size));
  function drawAll(): void {
    while (left.length > 0) drawSome();
  }
  addEventListener("beforeprint", drawAll);
  do {
    drawSome();
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  } while (left.length > 0 && place.isConnected);
  removeEventListener("beforeprint", drawAll);
}
