//! Guessing which side of a deck to spell, and its language.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Card, Side};
use crate::text::{Alphabet, Language, Spelling, Tongue, Word, is_one_word};

/// How many cards a guess looks at, spread over the deck.
const SAMPLE: usize = 50;
/// A longer side says no more of its language than its start does.
const LONGEST_SAMPLED: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Guess {
    /// The side that spelling games are played on.
    pub spell: Side,
    /// That side's language, or null if it is not known.
    pub language: Option<Language>,
}

/// One side of a sample of cards.
struct Column<'a> {
    side: Side,
    texts: Vec<&'a str>,
    tongue: Tongue,
}

impl Guess {
    /// The side that a learner is likely to be learning, unless `side` is given, and its language.
    pub fn new(cards: &[Card], side: Option<Side>, is_english: fn(Word) -> bool) -> Guess {
        let column = |side| Column::new(cards, side, is_english);
        let Column { side, tongue, .. } =
            side.map_or_else(|| learned(column(Side::Front), column(Side::Back)), column);
        Guess { spell: side, language: tongue.language().cloned() }
    }

    /// The side that is likelier to be in `language`.
    pub fn side_in(language: &Language, cards: &[Card], is_english: fn(Word) -> bool) -> Side {
        let merit = |side| {
            let column = Column::new(cards, side, is_english);
            let is_it = column.tongue.language().map(|found| found.code() == language.code());
            let is_foreign = column.tongue == Tongue::Foreign && language.code() != "en";
            let usable = column.usable(Alphabet::of(Some(language)));
            (is_it == Some(true), usable.1 > 0, is_foreign, !column.tongue.is_english(), usable)
        };
        if merit(Side::Back) > merit(Side::Front) { Side::Back } else { Side::Front }
    }

    /// For a deck with no language: the side with more answers that can be spelled in a to z. Single
    /// words decide it before phrases do, since a short definition is a playable phrase too. Programs
    /// that save decks rely on this choice, so it stays as it is.
    pub fn plain_side(cards: &[Card]) -> Side {
        let merit = |side| {
            let answers = cards.iter().map(|card| card.answering(side).0);
            let playable =
                answers.filter(|answer| Spelling::phrase(Alphabet::PLAIN, answer).is_some());
            playable.fold((0, 0), |(words, all), text| {
                (words + usize::from(!text.contains(' ')), all + 1)
            })
        };
        if merit(Side::Back) > merit(Side::Front) { Side::Back } else { Side::Front }
    }
}

/// The side that is not English, unless it only explains the other's words. Failing that, the one
/// with more to play.
fn learned<'a>(front: Column<'a>, back: Column<'a>) -> Column<'a> {
    let [of_front, of_back] =
        [&front, &back].map(|it| it.usable(Alphabet::of(it.tongue.language())));
    let merit = |own: &Column, (words, all): (usize, usize), (other_words, _): (usize, usize)| {
        let explains = 2 * other_words > own.texts.len() && 4 * words < other_words;
        let is_clear = own.tongue != Tongue::Unclear;
        let is_learned = is_clear && !own.tongue.is_english();
        (
            all > 0 && !explains,
            is_learned,
            is_clear,
            2 * words > own.texts.len(),
            2 * all > own.texts.len(),
        )
    };
    if merit(&back, of_back, of_front) > merit(&front, of_front, of_back) { back } else { front }
}

impl<'a> Column<'a> {
    fn new(cards: &'a [Card], side: Side, is_english: fn(Word) -> bool) -> Column<'a> {
        let sample = cards.iter().step_by(cards.len().div_ceil(SAMPLE).max(1));
        let texts = sample.map(|card| card.answering(side).0).filter(|text| !text.is_empty());
        let texts =
            Vec::from_iter(texts.map(|text| &text[..text.floor_char_boundary(LONGEST_SAMPLED)]));
        Column { side, tongue: Tongue::of(&texts, is_english), texts }
    }

    /// How many different single words it has in `alphabet`, and how many different answers in all.
    fn usable(&self, alphabet: Alphabet) -> (usize, usize) {
        let different = HashSet::<&str>::from_iter(self.texts.iter().copied());
        let can_play = |text: &&&str| match alphabet.script() {
            Some(_) => Spelling::phrase(alphabet, text).is_some(),
            None => !text.is_ascii(),
        };
        let playable = || different.iter().filter(can_play);
        (playable().filter(|text| is_one_word(alphabet, text)).count(), playable().count())
    }
}
