use crate::dice::{Seed, Stream};

/// No two of these look alike, and with no vowels they spell no words.
const SIGNS: &[u8] = b"CDFHJKMNPRTVWX34679";

/// What players type to find a room.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn new(random: [u8; 32]) -> RoomCode {
        let mut dice = Seed(random).dice(Stream::Game(0));
        let sign = |_| char::from(SIGNS[dice.below(SIGNS.len())]);
        RoomCode((0..RoomCode::LENGTH).map(sign).collect())
    }

    /// In either case.
    pub fn parse(typed: &str) -> Option<RoomCode> {
        let code = typed.to_ascii_uppercase();
        let fits = code.len() == RoomCode::LENGTH && code.bytes().all(|sign| SIGNS.contains(&sign));
        fits.then_some(RoomCode(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
