//! What an owner may say of a deck beside its cards. What is left out stays as it is.

use crate::cards::{Card, Guess, Outline, Side};
use crate::content::dictionary;
use crate::text::Language;

#[derive(Default)]
pub struct Choices {
    pub name: Option<String>,
    pub spelling: SpellChoice,
    pub study: Option<bool>,
}

/// The side to spell, and its language.
#[derive(Clone, Default)]
pub struct SpellChoice {
    pub side: Option<Side>,
    /// `Some(None)` takes the deck's language away.
    pub language: Option<Option<Language>>,
}

impl SpellChoice {
    /// `old` with these choices made.
    pub fn over(self, old: &Outline) -> Outline {
        let language = self.language.unwrap_or_else(|| old.language.clone());
        Outline {
            spell: self.side.unwrap_or(old.spell),
            is_side_guessed: old.is_side_guessed && self.side.is_none() && language.is_none(),
            language,
            ..old.clone()
        }
    }

    /// The same for new cards, whose side is guessed unless the owner has ever chosen it.
    pub fn for_cards(self, cards: &[Card], old: &Outline) -> Outline {
        let must_guess = old.is_side_guessed && self.side.is_none();
        let outline = self.over(old);
        let spell = match &outline.language {
            _ if !must_guess => outline.spell,
            Some(language) => Guess::side_in(language, cards, dictionary::contains),
            None => Guess::plain_side(cards),
        };
        Outline { spell, ..outline }
    }
}
