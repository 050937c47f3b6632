use crate::cards::{Cards, Deck, Look, Outline, Revision};
use crate::day::{Day, Span};
use crate::owner::{KeyHash, hex};
use crate::problem::{Code, Problem};

/// 128 random bits in hexadecimal. No theme's id is as long.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeckId(String);

impl DeckId {
    pub const LENGTH: usize = 32;

    pub fn new(random: [u8; DeckId::LENGTH / 2]) -> DeckId {
        DeckId(hex(&random))
    }

    pub fn parse(text: &str) -> Option<DeckId> {
        let fits = text.len() == DeckId::LENGTH && text.bytes().all(|b| b.is_ascii_hexdigit());
        fits.then(|| DeckId(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// All that is stored of a deck but its cards and their index.
#[derive(Clone, Debug)]
pub struct SavedDeck {
    pub id: DeckId,
    pub key_hash: KeyHash,
    pub name: String,
    pub first_day: Day,
    pub revision: Revision,
    pub cards_since: Revision,
    /// What it takes of the site's storage.
    pub bytes: usize,
    pub outline: Outline,
}

impl SavedDeck {
    pub fn look(&self) -> Look {
        let hue = u16::from_str_radix(&self.id.0[..3], 16).unwrap_or(0);
        Look::new(&self.name, "📚", hue % 360)
    }

    pub fn into_deck(self) -> Deck<'static> {
        Deck {
            look: self.look(),
            id: self.id.0,
            first_day: self.first_day,
            span: Span::default(),
            edition: 1,
            revision: self.revision,
            cards_since: self.cards_since,
            has_dictionary: false,
            rota: None,
            cards: Cards::Stored(self.outline),
        }
    }
}

pub fn unknown() -> Problem {
    Code::UnknownTheme
        .because("There is no such theme or deck. If it was a deck, its owner may have deleted it.")
}
