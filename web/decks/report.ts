// Telling the site's host about a deck.
import * as t from "#text/decks.ts";
import { send } from "../api/client.ts";
import { LONGEST_REPORT } from "../api/limits.ts";
import { openDialog } from "../ui/dialog.ts";
import { fill, h, set } from "../ui/dom.ts";
import { errorLine, field, statusLine } from "../ui/forms.ts";

export function openReport(id: string): void {
  const reason = h("textarea", { required: true, maxlength: LONGEST_REPORT, rows: 3, dir: "auto" });
  const control = h("button", { class: "button primary" }, t.sendTheReport);
  const status = statusLine();

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (control.hasAttribute("aria-disabled")) return;
    set(control, { "aria-disabled": "true" });
    fill(status, t.sending);
    try {
      const body = JSON.stringify({ reason: reason.value });
      const init = { method: "POST", headers: { "content-type": "application/json" }, body };
      await send(`decks/${id}/reports`, init, (reply) => reply.text());
      form.remove();
      fill(status, t.thankYouTheDeck);
      set(status, { tabindex: -1 }).focus();
    } catch (error) {
      set(control, { "aria-disabled": false });
      fill(status, errorLine(error));
    }
  }

  const form = h(
    "form",
    { class: "stack", onsubmit },
    h("p", {}, t.ifThisDeckIsAbusive),
    field(t.whatIsWrongWithIt, reason),
    h("p", { class: "quiet" }, t.onlyTheseWordsAreSent),
    control,
  );
  openDialog(t.reportThisDeck, form, status);
  reason.focus();
}
