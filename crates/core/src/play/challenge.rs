use super::token::{self, Nonce};
use crate::cards::{Face, Hidden, Look};
use crate::day::Moment;
use crate::dice::{Seed, Stream};
use crate::games::{Deal, Frame, Game, Kind, Setup};
use crate::keys::Keys;
use crate::problem::Result;
use crate::refusal;
use crate::text::{self, Alphabet};

/// Text is padded to a multiple of this many bytes, which hides its length and keeps links short.
const WIDTH_STEP: usize = 48;
const VERSION: u8 = 2;

/// A hand of a player's own choosing, sealed into a link.
pub struct Challenge(Vec<Face>);

/// An answer and its clue. Version 1 holds one, and version 2 a list.
type StoredFace = (Hidden, Hidden);

impl Challenge {
    pub const LONGEST_TEXT: usize = 200;

    /// From each card's answer and clue. Refuses a hand that the game could not be played on.
    pub fn new(kind: Kind, cards: &[(&str, &str)]) -> Result<Challenge> {
        if !kind.abilities().challenge {
            return Err(refusal::no_challenges());
        }
        // The length of many words together tells nothing of any.
        let step = if cards.len() == 1 { WIDTH_STEP } else { 1 };
        let face = |&(word, clue): &(&str, &str)| {
            let word = text::one_line(word, Challenge::LONGEST_TEXT, refusal::word_too_long)?;
            let clue = text::one_line(clue, Challenge::LONGEST_TEXT, refusal::clue_too_long)?;
            let [word, clue] =
                [word, clue].map(|text| Hidden::new(&text, text.len().next_multiple_of(step)));
            Ok(Face::loose(word, clue))
        };
        let challenge = Challenge(cards.iter().map(face).collect::<Result<_>>()?);
        challenge.begin(&kind.setup(), Seed([0; 32]), Moment(0))?;
        Ok(challenge)
    }

    pub fn look() -> Look {
        Look::new("Challenge", "🎯", 350)
    }

    pub fn begin(&self, setup: &Setup, seed: Seed, now: Moment) -> Result<Game> {
        let deal = Deal {
            faces: self.0.clone(),
            hand_size: self.0.len(),
            frame: Frame::Any,
            alphabet: Alphabet::PLAIN,
            has_dictionary: true,
            daily: None,
            dice: seed.dice(Stream::Game(0)),
        };
        setup.begin(deal, now)
    }

    pub fn seal(&self, keys: &Keys, kind: Kind, nonce: Nonce) -> Result<String> {
        let stored = Vec::from_iter(self.0.iter().map(|face| (&face.answer, &face.clue)));
        token::seal(keys, VERSION, &purpose(kind), &stored, nonce)
    }

    pub fn open(keys: &Keys, kind: Kind, sealed: &str) -> Result<Challenge> {
        let opened =
            token::open(keys, VERSION, &purpose(kind), sealed, refusal::challenge_damaged)?;
        let faces = match opened.version {
            1 => postcard::from_bytes(&opened.bytes).map(|face| vec![face]),
            _ => postcard::from_bytes(&opened.bytes),
        };
        let faces: Vec<StoredFace> = faces.map_err(|_| refusal::challenge_damaged())?;
        Ok(Challenge(faces.into_iter().map(|(answer, clue)| Face::loose(answer, clue)).collect()))
    }
}

fn purpose(kind: Kind) -> String {
    format!("{} challenge", kind.id())
}
