use serde::{Deserialize, Serialize};

use super::token::{self, Nonce};
use crate::cards::{Card, Face, Hidden, Look, Side};
use crate::day::Moment;
use crate::dice::{Seed, Stream};
use crate::games::{Deal, Game, Kind, Setup};
use crate::keys::Keys;
use crate::problem::{Code, Result};
use crate::text::{self, Alphabet};

/// Text is padded to a multiple of this many bytes, which hides its length and keeps links short.
const WIDTH_STEP: usize = 48;
const VERSION: u8 = 1;
const DAMAGED: &str = "This challenge link is incomplete, or is for another game or site.";

/// A word of a player's own choosing, sealed into a link.
pub struct Challenge(Face);

#[derive(Serialize, Deserialize)]
struct ChallengeV1 {
    word: Hidden,
    clue: Hidden,
}

impl Challenge {
    pub const LONGEST_TEXT: usize = 200;

    /// Refuses a word that the game could not be played on.
    pub fn new(kind: Kind, word: &str, clue: &str) -> Result<Challenge> {
        let word = text::one_line("word", word, Challenge::LONGEST_TEXT)?;
        let clue = text::one_line("clue", clue, Challenge::LONGEST_TEXT)?;
        let widths = [&word, &clue].map(|text| text.len().next_multiple_of(WIDTH_STEP));
        let challenge = Challenge(Face::new(&Card::new(0, word, clue), Side::Front, widths));
        challenge.begin(kind, &Setup::default(), Moment(0))?;
        Ok(challenge)
    }

    pub fn look() -> Look {
        Look::new("Challenge", "🎯", 350)
    }

    pub fn begin(&self, kind: Kind, setup: &Setup, now: Moment) -> Result<Game> {
        let deal = Deal {
            faces: vec![self.0.clone()],
            hand_size: 1,
            alphabet: Alphabet::PLAIN,
            has_dictionary: true,
            daily: None,
            dice: Seed([0; 32]).dice(Stream::Game(0)),
        };
        kind.begin(deal, setup, now)
    }

    pub fn seal(&self, keys: &Keys, kind: Kind, nonce: Nonce) -> Result<String> {
        let stored = ChallengeV1 { word: self.0.answer.clone(), clue: self.0.clue.clone() };
        token::seal(keys, VERSION, &purpose(kind), &stored, nonce)
    }

    pub fn open(keys: &Keys, kind: Kind, sealed: &str) -> Result<Challenge> {
        let opened = token::open(keys, VERSION, &purpose(kind), sealed, DAMAGED)?;
        let ChallengeV1 { word, clue } =
            postcard::from_bytes(&opened.bytes).map_err(|_| Code::BadToken.because(DAMAGED))?;
        Ok(Challenge(Face {
            id: 0,
            answer: word,
            clue,
            side: Side::Front,
            level: None,
            options: Vec::new(),
        }))
    }
}

fn purpose(kind: Kind) -> String {
    format!("{} challenge", kind.id())
}
