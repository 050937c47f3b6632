use message::Message;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cards::{Edition, Look, Part, Revision};
use crate::day::{Day, Moment};
use crate::deal::Mode;
use crate::games::{Game, Kind, Status, Summary};
use crate::results::Finish;
use crate::scores;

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
    /// Whether a deck's owner is playing it before its date has opened.
    pub is_early: bool,
    /// The date's games, where some were written for it. It doesn't travel in the token.
    pub games: Option<Vec<Kind>>,
    pub interrupted: Option<Interruption>,
    pub game: Game,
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
    /// Set if the game is on only some of a deck's groups.
    pub part: Option<Part>,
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
            summary.score = scores::cut_short(summary.score);
            summary.comparable = false;
        }
        Some(summary)
    }

    /// The first line of its share text.
    pub fn headline(&self, site: &str, score: Message) -> Message {
        let (game, Look { emoji, name, .. }) = (self.game.kind().title(), &self.look);
        match self.mode {
            Mode::Daily { number, .. } => {
                scores::share_daily(site, game, number, emoji, name, score)
            }
            Mode::Free { .. } => scores::share_free_play(site, game, emoji, name, score),
            Mode::Challenge => scores::share_challenge(site, game, emoji, name, score),
        }
    }

    pub fn share(&self, site: &str, Summary { score, grid, is_compact, .. }: &Summary) -> String {
        let gap = if *is_compact { "" } else { "\n" };
        format!("{}\n{gap}{grid}", self.headline(site, score.clone())).trim_end().into()
    }

    /// What to add to everyone's results: only a daily, over while its date is current somewhere.
    pub fn finish(&self, now: Moment) -> Option<Finish> {
        let summary = self.summary().filter(|summary| summary.comparable && !self.is_early)?;
        let counts = matches!(self.mode, Mode::Daily { .. }) && self.day >= now.oldest_day();
        let Origin { theme, revision, .. } = self.origin.clone().filter(|_| counts)?;
        let (id, kind, day) = (self.id, self.game.kind(), self.day);
        Some(Finish { id, kind, theme, revision, day, outcome: summary.outcome })
    }
}
