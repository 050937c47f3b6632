// Telling the site's host about a deck.
import { send } from "../api/client.ts";
import { LONGEST_REPORT } from "../api/limits.ts";
import { openDialog } from "../lib/dialog.ts";
import { fill, h, set } from "../lib/dom.ts";
import { errorLine, field, statusLine } from "../lib/forms.ts";

export function openReport(id: string): void {
  const reason = h("textarea", { required: true, maxlength: LONGEST_REPORT, rows: 3, dir: "auto" });
  const control = h("button", { class: "button primary" }, "Send the report");
  const status = statusLine();

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (control.hasAttribute("aria-disabled")) return;
    set(control, { "aria-disabled": "true" });
    fill(status, "Sending…");
    try {
      const body = JSON.stringify({ reason: reason.value });
      const init = { method: "POST", headers: { "content-type": "application/json" }, body };
      await send(`decks/${id}/reports`, init, (reply) => reply.text());
      form.remove();
      fill(status, "Thank you. The deck is now on the host’s list to look at.");
      set(status, { tabindex: -1 }).focus();
    } catch (error) {
      set(control, { "aria-disabled": false });
      fill(status, errorLine(error));
    }
  }

  const form = h(
    "form",
    { class: "stack", onsubmit },
    h(
      "p",
      {},
      "If this deck is abusive, shows private details or is copied without permission, tell the site’s host, who can remove it.",
    ),
    field("What is wrong with it?", reason),
    h("p", { class: "quiet" }, "Only these words are sent, so the host can’t reply."),
    control,
  );
  openDialog("Report this deck", form, status);
  reason.focus();
}
