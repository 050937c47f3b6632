// The part of the statistics panel that exports and imports the history.
import {
  exportCode,
  exportFile,
  holdsKeys,
  mergeHistory,
  readHistory,
} from "../history/transfer.ts";
import { today } from "../lib/dates.ts";
import { closeDialog, openDialog } from "../lib/dialog.ts";
import { button, fill, h } from "../lib/dom.ts";
import { download, errorLine, field, filePicker, statusLine } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import { whoIsThis } from "../lib/players.ts";
import { copy } from "../lib/share.ts";
import { SITE_NAME } from "../lib/site.ts";
import { newPlayer } from "../store/arrivals.ts";
import { choosePlayer } from "../store/players.ts";
import { asPlayer, pagePlayer } from "../store/storage.ts";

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
        added ? `Added ${count(added, "game")}.` : "All of those games were here already.",
        corrected > 0 && `${count(corrected, "game")} ended there first, and that ending counts.`,
        studied > 0 && `Your progress on ${count(studied, "deck")} came too.`,
        clubs > 0 && `You are in ${count(clubs, "club")} here now.`,
        keys > 0 && "You can manage your decks and clubs here now.",
      ].map((line) => line && h("p", {}, line));
      if (player === pagePlayer()) {
        fill(importStatus, ...lines).scrollIntoView({ block: "nearest" });
        imported();
        return;
      }
      choosePlayer(player);
      closeDialog();
      const dialog = openDialog(
        "Imported",
        ...lines,
        button("Play", closeDialog, "button primary"),
      );
      dialog.closest("dialog")?.addEventListener("close", () => location.reload());
    } catch (error) {
      fill(importStatus, errorLine(error));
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
    h("summary", {}, "Move to another device"),
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        {},
        "Export here, then import there. Importing adds to what is there and counts nothing twice.",
      ),
      holdsKeys() &&
        h(
          "p",
          { class: "warning" },
          "Keep the file or code private. It holds the keys to your clubs and decks.",
        ),
      h(
        "div",
        { class: "fields" },
        button("Save a file", save),
        button("Copy a code", () => copy(exportCode(), exportStatus)),
      ),
      exportStatus,
      field("Paste a code", code),
      h(
        "div",
        { class: "fields" },
        button("Import the code", () => bringIn(code.value)),
        filePicker("Import a file", (file) => bringIn(file.text())),
      ),
      importStatus,
    ),
  );
}
