use schemars::JsonSchema;
use serde::Serialize;

use crate::cards::{Edition, Look, Revision};
use crate::day::{Day, Moment};
use crate::games::{Game, Status, Summary};
use crate::results::Finish;

/// One player's game of one puzzle: all that a game token carries.
pub struct Session {
    /// Random, minted at the start.
    pub id: [u8; 12],
    pub mode: Mode,
    /// `None` in a challenge.
    pub origin: Option<Origin>,
    pub look: Look,
    /// The date whose cards the game is dealt from, so that a later edit leaves it alone.
    pub day: Day,
    pub interrupted: Option<Interruption>,
    pub game: Game,
}

pub enum Mode {
    Daily {
        number: i32,
        /// Whether it was dealt as its date's featured daily. Tokens before version 3 don't say.
        is_featured: bool,
    },
    Free {
        seed: String,
        round: u32,
    },
    Challenge,
}

/// The cards that a game is dealt from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The theme's or deck's id.
    pub theme: String,
    /// Of the built-in words. 1 on a saved deck.
    pub edition: Edition,
    /// Counts the changes to the theme or deck, from 1.
    pub revision: Revision,
}

/// Why a game ended before it was played out. It then counts in no tally.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    DeckReplaced,
}

impl Session {
    pub fn status(&self) -> Status {
        if self.interrupted.is_some() { Status::Finished } else { self.game.rules().status() }
    }

    /// `None` until the game is over.
    pub fn summary(&self) -> Option<Summary> {
        let mut summary =
            (self.status() != Status::Playing).then(|| self.game.rules().summary())?;
        if self.interrupted.is_some() {
            summary.score += " (cut short)";
            summary.comparable = false;
        }
        Some(summary)
    }

    pub fn share(&self, site_name: &str, summary: &Summary) -> String {
        let which = match self.mode {
            Mode::Daily { number, .. } => format!(" #{number}"),
            Mode::Free { .. } => " free play".into(),
            Mode::Challenge => String::new(),
        };
        let (title, Look { emoji, name, .. }) = (self.game.kind().title(), &self.look);
        let Summary { score, grid, .. } = summary;
        format!("{site_name} {title}{which} {emoji} {name} {score}\n\n{grid}").trim_end().into()
    }

    /// What to add to everyone's results: only a daily, over while its date is current somewhere.
    pub fn finish(&self, now: Moment) -> Option<Finish> {
        let summary = self.summary().filter(|summary| summary.comparable)?;
        let counts = matches!(self.mode, Mode::Daily { .. }) && self.day >= now.oldest_day();
        let Origin { theme, revision, .. } = self.origin.clone().filter(|_| counts)?;
        let (id, kind, day) = (self.id, self.game.kind(), self.day);
        Some(Finish { id, kind, theme, revision, day, outcome: summary.outcome })
    }
}
