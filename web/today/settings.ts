import * as t from "#text/today.ts";
import { DETAILS } from "../games/details.ts";
import type { Here } from "../shell/here.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { segments, toggle } from "../ui/forms.ts";
import { syncStatus } from "../ui/sync-note.ts";

export function open({ view }: Here): void {
  const { scheme = "auto", contrast, muted } = settings();
  const own = Object.values(DETAILS).flatMap((game) => game.settings?.(view) ?? []);
  openDialog(
    t.settings,
    segments<typeof scheme>(
      t.appearance,
      [
        ["auto", t.automatic],
        ["light", t.light],
        ["dark", t.dark],
      ],
      scheme,
      (scheme) => changeSettings({ scheme }),
    ),
    ...own.map(([name, label, note, usual]) =>
      toggle(label, note, !!(settings()[name] ?? usual), (on) => changeSettings({ [name]: on })),
    ),
    toggle(t.highContrast, t.orangeAndBlueMarks, !!contrast, (contrast) =>
      changeSettings({ contrast }),
    ),
    toggle(t.sound, t.aShortTuneWhen, !muted, (on) => changeSettings({ muted: !on })),
    syncStatus() ?? h("p", { class: "quiet" }, t.noAccountNoCookies),
  );
}
