//! The quiz: pick each clue's answer from four, scoring the seconds left on the clock.

use crate::problem::Result;

mod messages;
mod options;
mod stored;

pub use options::QuizOptions;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Abilities, Deal, Definition, Hand, LOST, Rules, Scorecard, State, Status, Summary, Turn,
};
use crate::cards::{Face, Hidden, Pool, Suit, WRONG_OPTIONS};
use crate::day::Moment;

pub const ROUND_SECONDS: i32 = 10;
pub const USUAL_ROUNDS: usize = 10;
/// How much of the time that the Worker saw pass may be put down to the network and the pause
/// between questions.
const ALLOWANCE_MS: i64 = 3_000;
/// Only this many rounds are remembered one by one, which keeps a whole-deck token small.
const SHARED_ROUNDS: usize = 20;
/// Of this many it is remembered whether they were missed.
pub const TRACKED_ROUNDS: usize = 100;

pub struct Quiz {
    timed: bool,
    reverse: bool,
    rounds: usize,
    played: usize,
    right: usize,
    score: i32,
    verdicts: Vec<Verdict>,
    /// A bit for each round.
    missed: u128,
    gave_up: bool,
    open: Option<OpenQuestion>,
    // These two are for the reply at hand, and don't travel in the token.
    question: Option<Question>,
    last: Option<LastRound>,
}

struct OpenQuestion {
    answer: Hidden,
    option: u8,
    asked: Moment,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Right,
    Wrong,
    Timeout,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(inline)]
struct Question {
    prompt: String,
    /// Four, unless the card has fewer of its own, or corrections or reversing have left a small deck too few that differ.
    #[schemars(length(max = WRONG_OPTIONS + 1), extend("uniqueItems" = true))]
    options: Vec<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(inline)]
struct LastRound {
    correct: bool,
    timeout: bool,
    /// The right option's text.
    answer: String,
    #[schemars(range(min = -ROUND_SECONDS, max = ROUND_SECONDS))]
    points: i32,
}

#[derive(Serialize, JsonSchema)]
pub struct Board {
    timed: bool,
    /// Whether it is asked the other way round.
    reverse: bool,
    round: usize,
    rounds: usize,
    score: i32,
    /// While playing. Its clock starts with this reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "playing"))]
    question: Option<Question>,
    /// The round that this move closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<LastRound>,
}

impl Definition for Quiz {
    type Options = QuizOptions;
    type Board = Board;

    const ABILITIES: Abilities =
        Abilities { pin: false, choose: true, write: true, task: true, challenge: false };
    const MOST_POINTS: u32 = USUAL_ROUNDS as u32;
    const REFUSALS: message::Catalog = messages::REFUSALS;
    const SCORES: message::Catalog = messages::MESSAGES;

    fn points(score: &message::Message) -> u32 {
        score.number("right").filter(|_| score.reason != "quiz_given_up").unwrap_or(0) as u32
    }

    /// It takes its cards one at a time, so that a token stays small even for a whole deck.
    fn hand(options: &QuizOptions) -> Hand {
        Hand {
            pool: Pool { is_reversed: options.reverse == Some(true), ..Suit::Questions.whole() },
            size: options.length(),
            opening: 1,
        }
    }

    fn begin(deal: Deal, options: &QuizOptions, now: Moment) -> Result<Quiz> {
        if deal.faces.iter().all(|face| face.options.is_empty()) {
            return Err(messages::quiz_unfit());
        }
        let mut quiz = Quiz {
            timed: options.timed != Some(false),
            reverse: options.reverse == Some(true),
            rounds: deal.hand_size,
            played: 0,
            right: 0,
            score: 0,
            verdicts: Vec::new(),
            missed: 0,
            gave_up: false,
            open: None,
            question: None,
            last: None,
        };
        quiz.receive(deal, now);
        Ok(quiz)
    }

    fn options(&self) -> QuizOptions {
        let Quiz { timed, rounds, reverse, .. } = *self;
        QuizOptions { timed: Some(timed), reverse: Some(reverse), rounds: Some(rounds.into()) }
    }

    fn board(&self) -> Board {
        Board {
            timed: self.timed,
            reverse: self.reverse,
            round: self.played + usize::from(self.open.is_some()),
            rounds: self.rounds,
            score: self.score,
            question: self.question.clone(),
            last: self.last.clone(),
        }
    }

    fn store(&self) -> impl Serialize {
        stored::write(self)
    }

    fn restore(state: State) -> Option<Quiz> {
        stored::read(state)
    }
}

impl Rules for Quiz {
    fn play(&mut self, turn: &Turn) -> Result<()> {
        let choice = match turn.text.as_bytes() {
            b"timeout" => None,
            [digit @ b'0'..=b'3'] => Some(digit - b'0'),
            _ => return Err(messages::quiz_bad_move()),
        };
        let Some(open) = self.open.take() else {
            return Err(messages::no_question_open());
        };
        let showing = ROUND_SECONDS - whole_seconds(open.asked, turn);
        let verdict = match choice.filter(|_| showing > 0 || !self.timed) {
            None => Verdict::Timeout,
            Some(option) if option == open.option => Verdict::Right,
            Some(_) => Verdict::Wrong,
        };
        let points = match verdict {
            _ if !self.timed => i32::from(verdict == Verdict::Right),
            Verdict::Right => showing,
            Verdict::Wrong => -showing,
            Verdict::Timeout => -ROUND_SECONDS,
        };
        self.close(open, verdict, points);
        Ok(())
    }

    fn give_up(&mut self, _turn: &Turn) {
        self.gave_up = true;
        if let Some(open) = self.open.take() {
            self.close(open, Verdict::Wrong, 0);
        }
    }

    fn wanted(&self) -> Option<(Hand, Vec<usize>)> {
        let hand = Quiz::hand(&self.options());
        let is_waiting = self.status() == Status::Playing && self.open.is_none();
        is_waiting.then_some((hand, vec![self.played]))
    }

    fn receive(&mut self, mut wanted: Deal, now: Moment) {
        // Removing cards can leave a deck too few for the quiz as it began.
        self.rounds = self.rounds.min(wanted.hand_size.max(self.played));
        let Some(face) = wanted.faces.pop() else { return };
        let (option, Face { answer, clue, options, .. }) = (face.right_option(), face);
        self.open = Some(OpenQuestion { answer, option, asked: now });
        self.question = Some(Question { prompt: clue.text().into(), options });
    }

    fn status(&self) -> Status {
        if self.gave_up || self.played >= self.rounds { Status::Finished } else { Status::Playing }
    }

    fn summary(&self) -> Summary {
        let Quiz { right, rounds, score, .. } = *self;
        let tally = match self.timed {
            true if score.abs() == 1 => messages::quiz_point(score, right, rounds),
            true => messages::quiz_points(score, right, rounds),
            false => messages::quiz_untimed(right, rounds),
        };
        let tally = if self.reverse { messages::quiz_reversed(tally) } else { tally };
        let emoji = |verdict: &Verdict| match verdict {
            Verdict::Right => '🟩',
            Verdict::Wrong => '⬛',
            Verdict::Timeout => '⏰',
        };
        // The question that was given up on got no answer.
        let answered = self.played.saturating_sub(self.gave_up.into());
        let verdicts = &self.verdicts[..answered.min(self.verdicts.len())];
        let lines = verdicts.chunks(USUAL_ROUNDS).map(|line| line.iter().map(emoji).collect());
        let more = if answered > SHARED_ROUNDS { "…" } else { "" };
        Summary {
            score: if self.gave_up { messages::quiz_given_up(tally) } else { tally },
            is_compact: false,
            gave_up: self.gave_up,
            grid: lines.collect::<Vec<String>>().join("\n") + more,
            outcome: if self.gave_up { LOST.into() } else { score.to_string() },
            comparable: self.timed && !self.reverse,
        }
    }

    fn scorecard(&self) -> Scorecard {
        Scorecard {
            merit: self.score,
            guesses: Vec::new(),
            missed: (0..TRACKED_ROUNDS).filter(|round| self.missed >> round & 1 == 1).collect(),
        }
    }
}

impl Quiz {
    fn close(&mut self, open: OpenQuestion, verdict: Verdict, points: i32) {
        let correct = verdict == Verdict::Right;
        if !correct && self.played < TRACKED_ROUNDS {
            self.missed |= 1 << self.played;
        }
        self.played += 1;
        self.right += usize::from(correct);
        self.score += points;
        if self.verdicts.len() < SHARED_ROUNDS {
            self.verdicts.push(verdict);
        }
        self.question = None;
        let timeout = verdict == Verdict::Timeout;
        self.last = Some(LastRound { correct, timeout, answer: open.answer.text().into(), points });
    }
}

/// The time that the player took, by their own clock as far as the Worker's allows.
fn whole_seconds(asked: Moment, turn: &Turn) -> i32 {
    let seen = (turn.now.0 - asked.0).max(0);
    let claimed = turn.elapsed_ms.map_or(seen, |ms| ms as i64);
    let elapsed = claimed.clamp((seen - ALLOWANCE_MS).max(0), seen);
    (elapsed / 1000).min(ROUND_SECONDS.into()) as i32
}
