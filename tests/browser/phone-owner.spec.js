// A deck's whole life on a small phone, with hasty fingers and a poor connection.
import { expect, test } from "./fixtures.js";
import { Owner } from "./owner.js";

test.use({ viewport: { width: 320, height: 568 } });

test("a double tap counts once, and what came of each step is in sight", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  await owner.pasted.fill("otter - swimmer\nheron - wader\nstoat - hunter");
  await player.button("Remove card 3").dblclick();
  await player.button("Swap the sides").dblclick();
  await owner.expectCards("swimmer/otter", "wader/heron");

  await page.context().setOffline(true);
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("the save will go on once you are back");
  await page.context().setOffline(false);
  await owner.saved();
  await expect(owner.news).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Players’ link")).toBeInViewport({ ratio: 1 });

  await owner.press("Edit cards");
  await owner.press("Pin card 1");
  const release = await player.hold("**/api/decks/*");
  await owner.press("Pin it");
  await expect(player.dialog).toContainText("Pinning…");
  release();
  await expect(page.locator("#editor")).toContainText("Pinned for");
  await owner.press("Remove card 1");
  await owner.saveChanges();
  await expect(page.locator("#editor")).not.toContainText("Pinned for");

  await owner.press("Delete");
  await owner.press("Really delete?");
  await expect(page.locator("#editor h2")).toHaveText("New deck");
  await expect(owner.news).toContainText("Deleted");
  await expect(owner.news).toBeInViewport();
});
