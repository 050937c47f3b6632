import "./quiz.css";
import * as t from "#text/quiz.ts";
import { QUIZ_SECONDS } from "../../api/limits.ts";
import { announce } from "../../shell/notices.ts";
import type { Play } from "../../shell/play.ts";
import type { Game, Screen } from "../../shell/screen.ts";
import { isDeck } from "../../store/puzzle.ts";
import { type Move, savedBoards } from "../../store/saved-games.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { DELAYED, quizEnding, signed } from "./ending.ts";
import { habits, type LastRound, lastAnswered, type SavedQuiz } from "./habits.ts";
import { startCard } from "./start.ts";

const RETURN_CHECK_MS = 200;
/** Options are set smaller if one has more characters than this. */
const WORDY = 24;
const CLOCK_RUNS = t.theClockIsStill;

function quizScreen(play: Play<SavedQuiz>): Screen<SavedQuiz> {
  const { date, theme } = play.puzzle;
  // Another of the date's dailies tells the heading, which saves a request. A deck may have no quiz.
  if (date && !isDeck(theme))
    play.cover ??= savedBoards(date).find(({ view }) => view.theme === theme)?.view;
  const start = startCard(play);
  const element = h("div", { class: "game quiz" }, start);
  const clock = h("div", { class: "clock", role: "timer" });
  const verdict = h("p", { class: "verdict" });
  let options: HTMLButtonElement[] = [];
  /** When the question that is showing appeared. Undefined between questions. */
  let openSince: number | undefined;
  /** The one timer, so that a question's clock can never outlive it. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function after(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function ask({ view, notes }: SavedQuiz): void {
    const { question, round, rounds, score, timed } = view;
    options = (question?.options ?? []).map((text, number) =>
      h(
        "button",
        {
          class: "option",
          onclick: () => answer(number),
        },
        h("kbd", {}, `${number + 1}`),
        h("span", { dir: "auto" }, text),
      ),
    );
    const prompt = h("h2", { class: "prompt card", dir: "auto", tabindex: -1 }, question?.prompt);
    const progress = h("p", {}, ...t.roundOfRounds(h("b", {}, `${round}`), rounds));
    const total = h("p", {}, ...t.runningScore(h("b", {}, `${score}`)));
    fill(
      element,
      h("div", { class: "tally" }, progress, timed && clock, total),
      prompt,
      fill(verdict),
      ...options,
    );
    element.classList.toggle("wordy", !!question?.options.some((text) => text.length > WORDY));
    prompt.focus();
    openSince = Math.min(notes?.shownAt ?? 0, Date.now());
    drawUnsent();
  }

  /** An answer that is on its way, from any tab, stops the clock, unless it gets stuck. */
  function drawUnsent(): void {
    if (openSince === undefined) return;
    const chosen = play.pending[0]?.move;
    options.forEach((option, number) => {
      const mark = chosen === `${number}` && "waiting";
      set(option, { "aria-disabled": !!chosen && "true", "data-mark": mark });
    });
    tick();
  }

  function tick(): void {
    if (openSince === undefined || !play.saved?.view.timed) return;
    const [sent] = play.pending;
    const stoppedAt = play.failure ? undefined : sent?.elapsed_ms;
    const elapsed = stoppedAt ?? Math.max(0, Date.now() - openSince);
    const showing = Math.max(0, QUIZ_SECONDS - Math.floor(elapsed / 1000));
    fill(clock, `${showing}`).style.setProperty("--left", `${showing / QUIZ_SECONDS}`);
    fill(verdict, !navigator.onLine && !sent && t.offlineTheClockIsStill);
    if (sent && !(play.failure && showing > 0)) clearTimeout(timer);
    else if (showing > 0) after(1000 - (elapsed % 1000), tick);
    // The timeout waits for a player who is away, or every question would go the same way in turn.
    else if (document.hidden || document.querySelector("dialog")) after(RETURN_CHECK_MS, tick);
    else answer("timeout");
  }

  function answer(choice: number | "timeout"): void {
    // An answer belongs to its question, which another tab may have answered just now.
    if (play.isBehind || openSince === undefined) return;
    if (play.pending.length) play.retry();
    else play.move(`${choice}`, { elapsed_ms: Math.max(0, Date.now() - openSince) });
  }

  function showVerdict({ correct, timeout, answer, points }: LastRound, delayed = false): void {
    for (const option of options) {
      const isRight = option.lastChild?.textContent === answer;
      set(option, { "data-mark": isRight ? "correct" : option.dataset.mark && "absent" });
    }
    const word = correct ? t.right : !timeout ? t.wrong : delayed ? t.late : t.outOfTime;
    const excuse = delayed ? `. ${DELAYED}` : "";
    fill(verdict, `${word} ${signed(points)}${excuse}`);
    announce(
      [`${word}, ${points}${excuse || "."}`, !correct && t.theAnswerWas(answer)]
        .filter(Boolean)
        .join(" "),
    );
  }

  function draw(saved: SavedQuiz, move?: Move): number {
    const { view, notes } = saved;
    const answered = move && lastAnswered(view);
    const pause = answered ? (notes?.shownAt ?? 0) - Date.now() : 0;
    openSince = undefined;
    if (answered) showVerdict(answered, notes?.rounds.at(-1)?.delayed);
    const moveOn = () => (view.question ? ask(saved) : fill(element));
    clearTimeout(timer);
    if (pause > 0) after(pause, moveOn);
    else moveOn();
    return pause;
  }

  return {
    element,
    ...habits,
    draw,
    drawUnsent,
    press(key) {
      if (key === "Enter") play.retry();
      else options[Number(key) - 1]?.click();
    },
    whileStalled: () => !!play.saved?.view.timed && CLOCK_RUNS,
    ending: quizEnding,
    mode: () => !!play.saved?.view.reverse && t.reversed,
    close: () => clearTimeout(timer),
  };
}

export const game: Game<SavedQuiz> = { screen: quizScreen };
