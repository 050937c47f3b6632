// What can be wrong with a screen's layout, at any size.

export const SIZES = {
  "small phone": { width: 320, height: 568 },
  "small phone on its side": { width: 568, height: 320 },
  "360 × 640 phone at 200% zoom": { width: 180, height: 320 },
  "desktop at 200% zoom": { width: 640, height: 400 },
  desktop: { width: 1280, height: 800 },
};

/** Runs in the page. A control may need scrolling up or down to, but never sideways. */
export function layoutFaults() {
  const root = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const nameOf = (element) =>
    `${element.localName} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;

  function faultOf(control) {
    control.scrollIntoView({ block: "center" });
    for (const box of [root, dialog ?? root]) box.scrollLeft = 0;
    // A link that wraps has a box on each line.
    const [{ left, right, top, bottom, width, height }] = control.getClientRects();
    const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
    const isCut = seen + 1 < Math.min(height, innerHeight / 2);
    if (left < -1 || right > root.clientWidth + 1 || isCut) return "is off the screen";

    const ignoresTaps = getComputedStyle(control).pointerEvents === "none";
    const shares = [0.2, 0.5, 0.8];
    const cover = shares
      .flatMap((x) =>
        shares.map((y) => document.elementFromPoint(left + x * width, top + y * height)),
      )
      .find(
        (found) => found && !control.contains(found) && !(ignoresTaps && found.contains(control)),
      );
    return cover && `is covered by ${nameOf(cover)}`;
  }

  const wide = [root, dialog].filter((box) => box && box.scrollWidth > box.clientWidth);
  const controls = [
    ...(dialog ?? root).querySelectorAll("a, button, input, select, textarea, summary"),
  ]
    // An input that is hidden from the eye is pressed through its label.
    .map((control) => (control.matches(".spoken") ? control.closest("label") : control))
    .filter((control) => control?.checkVisibility());
  const faults = controls.map((control) => [nameOf(control), faultOf(control)]);
  for (const box of [root, dialog ?? root]) box.scrollTop = 0;
  return [
    ...wide.map((box) => `${box.localName} scrolls sideways`),
    ...faults.filter(([, fault]) => fault).map((fault) => fault.join(" ")),
    ...(controls.length > 0 ? [] : ["it has no controls"]),
  ];
}
