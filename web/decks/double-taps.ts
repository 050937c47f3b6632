/**
 * Makes a double tap on a button count once. Its second half would undo the first (✕, Swap the
 * sides), repeat it (a download), or press what has taken the button's place (the next answer).
 */
export function ignoreSecondTaps(): void {
  let beganOnButton = false;

  function ignore(event: MouseEvent): void {
    if (event.detail < 2 || !beganOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function pressed(event: MouseEvent): void {
    // Pages are turned by quick taps on one arrow.
    if (event.detail === 1)
      beganOnButton = !!(event.target as Element).closest(":not(.pager) > button");
    // Or the second press would take the focus from where the first put it.
    ignore(event);
  }

  addEventListener("mousedown", pressed, true);
  addEventListener("click", ignore, true);
}
