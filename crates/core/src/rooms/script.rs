//! A game's questions. They are dealt whole at the start, so no later edit of the deck reaches them.

use crate::problem::Result;
use serde::{Deserialize, Serialize};

use crate::cards::{Face, Look};
use crate::deal::Mode;
use crate::decks::Store;
use crate::games::quiz::QuizOptions;
use crate::games::{Kind, Setup};
use crate::owner;
use crate::play::{FreePlay, Table};

pub const MOST_QUESTIONS: usize = 100;
/// The times that a host may allow for a question.
pub const SECONDS: [u32; 3] = [10, 20, 30];

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub theme: String,
    /// How many questions to ask, if the deck has that many.
    pub rounds: usize,
    pub seconds: u32,
    pub reverse: bool,
    /// Empty for the whole deck.
    #[serde(default)]
    pub groups: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub plan: Plan,
    pub look: Look,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: String,
    pub options: Vec<String>,
    pub answer: u8,
}

impl Script {
    /// Deals a room's games as a run of the quiz's free play, so that no card returns until the deck
    /// is used up. Not even the host, who has the `key`, knows the run's seed.
    pub async fn deal<S: Store>(
        table: &Table<'_, S>,
        mut plan: Plan,
        key: &str,
        game: u32,
    ) -> Result<Script> {
        plan.rounds = plan.rounds.min(MOST_QUESTIONS);
        let (rounds, reverse) = (Some(plan.rounds.into()), Some(plan.reverse));
        let hand = Setup::Quiz(QuizOptions { rounds, reverse, timed: None }).hand();
        let free = FreePlay { theme: Some(&plan.theme), ..FreePlay::default() };
        let (mut deck, day) = table.free_deck(free).await?;
        deck.narrow((None, &plan.groups), hand.pool, day).await?;
        let seed = owner::hex(&table.keys.seed("room", &[key]).0);
        let mode = Mode::Free { seed, round: game };
        let deal = table.dealer(&deck, Kind::Quiz, &mode, day).deal(hand, 0..hand.size).await?;
        let questions = deal.faces.into_iter().map(Question::from).collect();
        Ok(Script { plan, look: deck.look, questions })
    }

    /// Rounds count from 1.
    pub fn question(&self, round: usize) -> Option<&Question> {
        self.questions.get(round.checked_sub(1)?)
    }

    pub fn limit_ms(&self) -> i64 {
        i64::from(self.plan.seconds) * 1000
    }
}

impl Question {
    pub fn answer_text(&self) -> &str {
        self.options.get(usize::from(self.answer)).map_or("", String::as_str)
    }
}

impl From<Face> for Question {
    fn from(face: Face) -> Question {
        let answer = face.right_option();
        Question { prompt: face.clue.text().into(), options: face.options, answer }
    }
}
