import { openDialog } from "../lib/dialog.ts";
import { h } from "../lib/dom.ts";
import { segments, toggle } from "../lib/forms.ts";
import type { Here } from "../shell/here.ts";
import { changeSettings, settings } from "../store/settings.ts";

export function open({ view }: Here): void {
  const { scheme = "auto", contrast, muted, hard } = settings();
  const isFixed = view?.game === "word" && view.status === "playing" && view.rows.length > 0;
  const hardNote = isFixed
    ? `This game began with it ${view.hard ? "on" : "off"}. A change applies from the next one.`
    : "In the word game, each guess must use every letter found so far.";
  openDialog(
    "Settings",
    segments<typeof scheme>(
      "Appearance",
      [
        ["auto", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      scheme,
      (scheme) => changeSettings({ scheme }),
    ),
    toggle("Hard mode", hardNote, !!hard, (hard) => changeSettings({ hard })),
    toggle("High contrast", "Orange and blue marks, and stronger lines.", !!contrast, (contrast) =>
      changeSettings({ contrast }),
    ),
    toggle("Sound", "A short tune when a game ends.", !muted, (on) =>
      changeSettings({ muted: !on }),
    ),
    h(
      "p",
      { class: "quiet" },
      "No account, no cookies. Your games and settings stay in this browser.",
    ),
  );
}
