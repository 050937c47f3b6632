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
    texts: Vec<&'a str>,
    tongue: Tongue,
    /// Most are questions, and the other side's are not.
    asks: bool,
}

impl Guess {
    /// The side that a learner is likely to be learning, unless `side` is given, and its language.
    /// The owner `speaks` the other side's, if either's.
    pub fn new(
        cards: &[Card],
        side: Option<Side>,
        speaks: Option<&Language>,
        is_english: fn(Word) -> bool,
    ) -> Guess {
        let [front, back] = [Side::Front, Side::Back].map(|it| Column::new(cards, it, is_english));
        let spell = side.unwrap_or_else(|| learned(&front, &back, speaks));
        let (own, other) = if spell == Side::Front { (front, back) } else { (back, front) };
        // Short answers say little, so they are in their questions' language unless they plainly aren't.
        let look =
            |it: &Column| (it.tongue.is_english(), Alphabet::of(it.tongue.language()).script());
        let is_alike = own.tongue.language().is_none() || look(&own) == look(&other);
        let asked_in = other.tongue.language().filter(|_| other.asks && is_alike);
        let language = asked_in.or(own.tongue.language());
        Guess { spell, language: language.cloned() }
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

/// The side that can be spelled and is not in the owner's own language, unless it only asks for or
/// explains the other's words. Failing that, the one that is not English, or has more to play.
fn learned(front: &Column, back: &Column, speaks: Option<&Language>) -> Side {
    let [of_front, of_back] = [front, back].map(|it| it.usable(Alphabet::of(it.tongue.language())));
    let merit = |own: &Column, other: &Column, (words, all), (other_words, _): (usize, usize)| {
        let explains = 2 * other_words > own.texts.len() && 4 * words < other_words;
        let is_clear = own.tongue != Tongue::Unclear;
        let is_spoken =
            own.tongue.language().zip(speaks).is_some_and(|(a, b)| a.code() == b.code());
        let has_keys = Alphabet::of(own.tongue.language()).script().is_some();
        let is_glossed = 5 * own.lists() >= own.texts.len() && other.lists() == 0;
        [
            all > 0 && !explains && !own.asks,
            is_clear,
            !is_spoken,
            has_keys && !is_glossed,
            !own.tongue.is_english(),
            own.tongue.language().is_some(),
            2 * words > own.texts.len(),
            2 * all > own.texts.len(),
        ]
    };
    let is_back = merit(back, front, of_back, of_front) > merit(front, back, of_front, of_back);
    if is_back { Side::Back } else { Side::Front }
}

impl<'a> Column<'a> {
    fn new(cards: &'a [Card], side: Side, is_english: fn(Word) -> bool) -> Column<'a> {
        let sample = cards.iter().step_by(cards.len().div_ceil(SAMPLE).max(1));
        let texts = sample.map(|card| card.answering(side).0).filter(|text| !text.is_empty());
        let texts =
            Vec::from_iter(texts.map(|text| &text[..text.floor_char_boundary(LONGEST_SAMPLED)]));
        let is_question = |text: &str| text.ends_with(['?', '？', '؟']);
        let asks = |card: &&Card| {
            is_question(card.answering(side).0) && !is_question(card.answering(side).1)
        };
        let asks = 2 * cards.iter().filter(asks).count() > cards.len();
        Column { tongue: Tongue::of(&texts, is_english), texts, asks }
    }

    /// How many give several meanings, as glosses do.
    fn lists(&self) -> usize {
        self.texts
            .iter()
            .filter(|text| {
                text.split_once([',', ';', '，', '；'])
                    .is_some_and(|it| it.1.trim_start().starts_with(char::is_alphabetic))
            })
            .count()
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
