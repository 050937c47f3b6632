/** Passes on the physical keys that are meant for the game. */
export function listenForKeys(game: HTMLElement, press: (key: string) => void): void {
  addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as Element;
    // AltGr and Option type letters such as ł and ß.
    const isShortcut = event.metaKey || (event.altKey ? !/[À-ɏґҐ]/.test(key) : event.ctrlKey);
    // Safari sends the Enter that ends a composition after the end, marked only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (isShortcut || target.closest("textarea") || document.querySelector("dialog[open]")) return;
    if (
      key === "Enter" ? target.closest("a,button,input") : key !== "Backspace" && !/^\S$/u.test(key)
    )
      return;
    // Firefox would open Quick Find over the game.
    event.preventDefault();
    if (event.repeat && key !== "Backspace") return;
    // Typing takes the focus from the last button used, or Enter would press that again.
    if (!target.closest(".result")) game.focus({ preventScroll: true });
    press(key);
  });
}
