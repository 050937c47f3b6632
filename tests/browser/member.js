import { expect } from "@playwright/test";

/** `answer` is to the question of who they are, where that is asked. */
export async function join(player, { id }, name, answer) {
  await player.page.goto(`/club?id=${id}`);
  await player.page.getByLabel(/nickname/).fill(name);
  await player.button("Join").dblclick();
  if (answer) await player.dialog.getByRole("button", { name: answer }).click();
  await expect(player.page.getByText("Playing as")).toContainText(name);
}
