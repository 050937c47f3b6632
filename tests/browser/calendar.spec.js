// A deck's coming dates, for its owner.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { Owner } from "./owner.js";

const WORDS = readFileSync("scripts/package/starter/words.txt", "utf8");
const MONDAY = "2026-12-28";

async function openCalendar(player) {
  await player.site.setEdition(3);
  const { id, key } = await (await Owner.at(player)).saveList(WORDS);
  await player.link("Calendar").click();
  const monday = player.page.getByRole("region", { name: "Monday, December 28" });
  const row = (game) =>
    monday.locator("details", { has: player.page.locator(`summary b:text-is("${game}")`) });
  return { id, key, row };
}

test("the owner chooses a date's word and plays it early, and players then get it", async ({
  player,
  newPlayer,
  page,
}) => {
  const { id, row } = await openCalendar(player);
  await expect(page.locator(".date")).toHaveCount(15);
  await expect(page.locator(".lasts")).toContainText("Hangman40 days");
  await row("Hangman").locator("summary").click();
  await row("Hangman").getByRole("button", { name: "Choose cards" }).click();
  await player.dialog.getByLabel("ladle").check();
  await player.button("Use for this date").click();
  await expect(row("Hangman").locator("summary")).toHaveText("HangmanChosenladle");

  await row("Hangman").getByRole("link", { name: "Play early" }).click();
  await player.ready();
  await player.tryLetters("lade");
  await expect(page.locator(".answer")).toHaveText("ladle");
  await expect(player.link("Calendar")).toBeVisible();
  await expect(player.button("Share")).toHaveCount(0);
  expect(Object.keys(await player.stored()).join()).not.toContain("history:");

  const reader = await newPlayer({ now: `${MONDAY}T12:00:00Z` });
  await reader.open(`/hangman?theme=${id}`);
  expect(await reader.answer()).toBe("ladle");
  await reader.page.goto(`/calendar?id=${id}`);
  await expect(reader.page.locator(".warning")).toContainText("Only this deck’s owner");
});

test("a written quiz outlasts a refusal and a closed dialog, and is discarded only when asked twice", async ({
  player,
}) => {
  const { row } = await openCalendar(player);
  const [quiz, box] = [
    row("Quiz"),
    (name) => player.dialog.getByLabel(name, { exact: true }).first(),
  ];
  const press = (name) => quiz.getByRole("button", { name }).click();
  await quiz.locator("summary").click();
  await press("Write your own");
  await box("Question 1").fill("<b>2 + 2</b>?");
  await box("Right answer").fill("4");
  await player.button("Save for this date").click();
  await expect(player.dialog).toContainText(/Question 1 \w/);
  await player.closePanel();
  await press("Write your own");
  await box("Wrong answer").fill("5");
  await player.button("Save for this date").click();
  await expect(quiz.locator("summary")).toHaveText("QuizWritten<b>2 + 2</b>?");

  await press("Reset");
  await expect(quiz.locator("summary")).toContainText("Written");
  await press("Discard what you wrote?");
  await expect(quiz.locator("summary")).not.toContainText("Written");
});

test("a stale tab doesn't erase what another wrote, and a lost reply leaves the true puzzle showing", async ({
  player,
  page,
  site,
}) => {
  const { id, key, row } = await openCalendar(player);
  const headers = { authorization: `Bearer ${key}` };
  await row("Quiz").locator("summary").click();
  const body = JSON.stringify({ questions: [{ prompt: "Ours?", answer: "Yes", wrong: ["No"] }] });
  await site.request(`/api/decks/${id}/calendar/${MONDAY}/quiz`, { method: "PUT", headers, body });
  await row("Quiz").getByRole("button", { name: "Deal again" }).click();
  await expect(page.getByText("written in another window")).toBeVisible();
  await expect(row("Quiz").locator("summary")).toHaveText("QuizWrittenOurs?");

  await new Owner(player).loseReplies("**/calendar/*/word", "PUT");
  await row("Word").locator("summary").click();
  await row("Word").getByRole("button", { name: "Deal again" }).click();
  await expect(row("Word").locator("summary")).toContainText("Dealt again");
});
