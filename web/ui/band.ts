/** Dark oranges and yellows are browns, so those hues go to brick red and to green. */
export function colorBand(hue: number, element: HTMLElement = document.documentElement): void {
  const clear = hue > 25 && hue < 150 ? (hue < 90 ? 20 + hue / 5 : 120 + hue / 5) : hue;
  element.style.setProperty("--hue", `${clear}`);
}
