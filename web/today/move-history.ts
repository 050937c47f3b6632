// The part of the statistics panel that exports and imports the history.
import * as t from "#text/today.ts";
import { SITE_NAME } from "../api/site.ts";
import { today } from "../i18n/dates.ts";
import { newPlayer } from "../store/arrivals.ts";
import { choosePlayer } from "../store/players.ts";
import { asPlayer, pagePlayer } from "../store/storage.ts";
import { exportCode, exportFile, holdsKeys, mergeHistory, readHistory } from "../store/transfer.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { download, errorLine, field, filePicker, statusLine } from "../ui/forms.ts";
import { whoIsThis } from "../ui/players.ts";
import { copy } from "../ui/share.ts";

export function moveHistory(imported: () => void): HTMLElement {
  const [exportStatus, importStatus] = [statusLine(), statusLine()];
  const code = h("textarea", { rows: 2, spellcheck: "false" });

  async function bringIn(text: string | Promise<string>): Promise<void> {
    try {
      const file = await readHistory(await text);
      const chosen = await whoIsThis(file.clubs ?? []);
      if (!chosen) return;
      const player = chosen === "new" ? newPlayer() : chosen;
      const { added, corrected } = asPlayer(player, () => mergeHistory(file));
      const [studied, clubs] = [Object.keys(file.study ?? {}).length, file.clubs?.length ?? 0];
      const keys = (file.decks?.length ?? 0) + (file.owned_clubs?.length ?? 0);
      const lines = [
        added ? t.addedGames(added) : t.allOfThoseGames,
        corrected > 0 && t.gamesEndedThereFirst(corrected),
        studied > 0 && t.yourProgressOnDecks(studied),
        clubs > 0 && t.youAreInClubs(clubs),
        keys > 0 && t.youCanManageYourDecks,
      ].map((line) => line && h("p", {}, line));
      if (player === pagePlayer()) {
        // The figures above grow, so they are drawn first.
        imported();
        fill(importStatus, ...lines).scrollIntoView({ block: "nearest" });
        return;
      }
      choosePlayer(player);
      closeDialog(code);
      const dialog = openDialog(
        t.imported,
        ...lines,
        button(t.play, () => closeDialog(dialog), "button primary"),
      );
      dialog.closest("dialog")?.addEventListener("close", () => location.reload());
    } catch (error) {
      fill(importStatus, errorLine(error)).scrollIntoView({ block: "nearest" });
    }
  }

  const save = () =>
    download(
      `${SITE_NAME.toLowerCase()}-${today()}.json`,
      new Blob([exportFile()], { type: "application/json" }),
    );
  return h(
    "details",
    {},
    h("summary", {}, t.exportOrImport),
    h(
      "div",
      { class: "stack" },
      h("p", {}, t.exportHereThenImport),
      holdsKeys() && h("p", { class: "warning" }, t.keepTheFileOrCode),
      h(
        "div",
        { class: "fields" },
        button(t.saveAFile, save),
        button(t.copyACode, () => copy(exportCode(), exportStatus)),
      ),
      exportStatus,
      field(t.pasteACode, code),
      h(
        "div",
        { class: "fields" },
        button(t.importTheCode, () => bringIn(code.value)),
        filePicker(t.importAFile, (file) => bringIn(file.text())),
      ),
      importStatus,
    ),
  );
}
