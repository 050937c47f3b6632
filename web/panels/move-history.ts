// The part of the statistics panel that exports and imports the history.
import { exportCode, exportFile, importHistory } from "../history/transfer.ts";
import { today } from "../lib/dates.ts";
import { button, fill, h } from "../lib/dom.ts";
import { download, errorLine, field, filePicker, statusLine } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import { copy } from "../lib/share.ts";
import { SITE_NAME } from "../lib/site.ts";
import { memberships } from "../store/clubs.ts";

export function moveHistory(imported: () => void): HTMLElement {
  const [exportStatus, importStatus] = [statusLine(), statusLine()];
  const code = h("textarea", { rows: 2, spellcheck: "false" });

  async function bringIn(text: string | Promise<string>): Promise<void> {
    try {
      const { added, corrected, studied = 0, clubs = 0 } = await importHistory(await text);
      fill(
        importStatus,
        added ? `Added ${count(added, "game")}.` : "All of those games were here already.",
        corrected > 0 && ` ${count(corrected, "game")} ended there first, and that ending counts.`,
        studied > 0 && ` Your progress on ${count(studied, "deck")} came too.`,
        clubs > 0 && ` You are in ${count(clubs, "club")} here now.`,
      );
      imported();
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
        memberships().length > 0 && " It holds your place in your clubs, so keep it private.",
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
