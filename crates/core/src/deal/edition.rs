//! How each edition deals the themes' dailies. A released line never changes, since that would
//! change its dates' puzzles. Free play that has no stock is dealt from shuffles.

use super::stock::Stock;
use crate::cards::{Deck, Edition};
use crate::content::ready_made::{BOARDS, MINIS, Set};
use crate::games::{Frame, Kind};

/// One game's line. A game that gives way does so to those above it, and to every stock.
#[derive(Clone, Copy)]
pub struct Dealing {
    pub game: Kind,
    pub method: Method,
    pub frame: Frame,
    /// If it has one, the featured daily and free play come from it.
    pub stock: Option<Stock>,
}

#[derive(Clone, Copy)]
pub enum Method {
    /// From shuffles of its own, giving way to none.
    Shuffled,
    /// The same, less the cards that would give another away, unless that leaves too few.
    Sifted { fewest: usize },
    /// From lots, so that a featured card has a long rest. It always gives way.
    Rota(Rotation),
    /// From its stock alone, so a date has one daily whatever the theme.
    Stocked,
}

#[derive(Clone, Copy)]
pub struct Rotation {
    /// The fewest letters in an answer, where the theme has enough that long.
    pub shortest: usize,
    /// The days before a featured card may return. Edition 2 heeds it only for a hand of many.
    pub rest_days: i32,
    /// The fewest cards that will do. Rather than deal fewer, the rest is cut short.
    pub fewest: usize,
    /// Whether the hand runs from easy to hard.
    pub climbs: bool,
}

const ONE_CARD: Rotation = Rotation { shortest: 0, rest_days: 0, fewest: 1, climbs: false };

const FIRST: &[Dealing] = &[
    line(Kind::Word, Method::Shuffled),
    line(Kind::Hangman, Method::Shuffled),
    line(Kind::Quiz, Method::Shuffled),
    on_a_phone(Kind::Crossword, Method::Sifted { fewest: 30 }),
];

const SECOND: &[Dealing] = &[
    line(Kind::Word, Method::Rota(ONE_CARD)),
    // A short word is all luck, and the five-letter ones are the daily word's.
    line(Kind::Hangman, Method::Rota(Rotation { shortest: 6, ..ONE_CARD })),
    line(
        Kind::Quiz,
        Method::Rota(Rotation { rest_days: 365, fewest: 10, climbs: true, ..ONE_CARD }),
    ),
    on_a_phone(Kind::Crossword, Method::Rota(Rotation { rest_days: 90, fewest: 30, ..ONE_CARD })),
];

const THIRD: &[Dealing] = &[
    line(Kind::Word, Method::Rota(Rotation { rest_days: 1_000, ..ONE_CARD })),
    line(Kind::Hangman, Method::Rota(Rotation { shortest: 6, rest_days: 1_000, ..ONE_CARD })),
    SECOND[2],
    stocked(SECOND[3], MINIS, true),
    stocked(line(Kind::Groups, Method::Stocked), BOARDS, false),
];

/// A language other than English has fewer cards, and no stocks.
const TRANSLATED: &[Dealing] = &[
    line(Kind::Word, Method::Rota(Rotation { rest_days: 500, ..ONE_CARD })),
    line(Kind::Hangman, Method::Rota(Rotation { shortest: 6, rest_days: 500, ..ONE_CARD })),
    line(
        Kind::Quiz,
        Method::Rota(Rotation { rest_days: 200, fewest: 10, climbs: true, ..ONE_CARD }),
    ),
    on_a_phone(Kind::Crossword, Method::Rota(Rotation { rest_days: 48, fewest: 30, ..ONE_CARD })),
];

/// From this edition's first date on, a saved deck's dailies are spaced.
pub const FIRST_WITH_SPACING: Edition = 3;

/// Those of a theme.
pub fn dealings_of(deck: &Deck) -> &'static [Dealing] {
    if deck.cards.alphabet().is_plain() { dealings(deck.edition) } else { TRANSLATED }
}

/// A host's own later editions are dealt as the newest is.
pub fn dealings(edition: Edition) -> &'static [Dealing] {
    match edition {
        1 => FIRST,
        2 => SECOND,
        _ => THIRD,
    }
}

pub fn dealing(edition: Edition, game: Kind) -> Option<&'static Dealing> {
    dealings(edition).iter().find(|line| line.game == game)
}

const fn line(game: Kind, method: Method) -> Dealing {
    Dealing { game, method, frame: Frame::Any, stock: None }
}

/// With a grid that suits the smallest screen.
const fn on_a_phone(game: Kind, method: Method) -> Dealing {
    Dealing { frame: Frame::Within(9), ..line(game, method) }
}

const fn stocked(line: Dealing, sets: &'static [Set], is_in_lots: bool) -> Dealing {
    Dealing { stock: Some(Stock { game: line.game, sets, is_in_lots }), ..line }
}
